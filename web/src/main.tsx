import "./ui/theme.css";
import "./ui/page.css";
import "./ui/controls.css";
import { type ComponentChildren, render } from "preact";
import { lazy } from "./app/lazy";
import { Notices } from "./app/notices";
import { path } from "./app/router";
import { isHere, site } from "./app/site";
import { loadWords, say } from "./app/words";
import { Home } from "./home/Home";
import { NewTable } from "./lobby/NewTable";
import { loadConfig } from "./net/http";
import { RulesPage } from "./rules/HowToPlay";
import { TableScreen } from "./table/TableScreen";
import { HomeLink } from "./ui/links";
import { Page } from "./ui/Page";

const NIGHT_WORDS = ["nights", "nights.shared"];

const DailyScreen = lazy(async () => (await import("./daily/DailyPage")).DailyPage, "daily", "player");
const PlayerScreen = lazy(async () => (await import("./player/PlayerPage")).PlayerPage, "player");
const LessonScreen = lazy(async () => (await import("./coach/LessonPage")).LessonPage);
const PositionScreen = lazy(async () => (await import("./coach/position/PositionPage")).PositionPage);
const UploadScreen = lazy(async () => (await import("./coach/review/Upload")).Upload);
const ReviewScreen = lazy(async () => (await import("./coach/review/ReviewPage")).ReviewPage);
const PuzzlesScreen = lazy(async () => (await import("./practice/Puzzles")).Puzzles, "practice");
const StockScreen = lazy(async () => (await import("./practice/Puzzles")).FromTheStock, "practice");
const MistakesScreen = lazy(async () => (await import("./practice/Mistakes")).OwnMistakes, "practice");
const MyGameScreen = lazy(async () => (await import("./practice/MyGame")).MyGamePage, "practice", "player");
const RotationScreen = lazy(
  async () => (await import("./rotation/RotationPage")).RotationPage,
  "rotation",
  "rotation.shared",
);
const NightsScreen = lazy(async () => (await import("./nights/NightsPage")).NightsPage, ...NIGHT_WORDS);
const NightScreen = lazy(async () => (await import("./nights/NightPage")).NightPage, ...NIGHT_WORDS, "rotation");
const RoomScreen = lazy(async () => (await import("./nights/BigScreen")).BigScreen, ...NIGHT_WORDS);
const SeasonScreen = lazy(async () => (await import("./nights/SeasonPage")).SeasonPage, ...NIGHT_WORDS);
const HouseRulesScreen = lazy(async () => (await import("./local/HouseRules")).HouseRules);

/** Each screen, by a pattern whose groups are handed to it. */
const ROUTES: [RegExp, (...parts: string[]) => ComponentChildren][] = [
  [/^\/$/, () => <Home />],
  [/^\/new\/?$/, () => <NewTable />],
  [/^\/house-rules\/?$/, () => <HouseRulesScreen />],
  [/^\/rules\/?$/, () => <RulesPage />],
  [/^\/t\/([\w-]+)\/?$/, (table) => <TableScreen key={table} table={table} />],
  [/^\/daily(?:\/(\w+))?(?:\/([\d-]+))?\/?$/, (variant, day) => <DailyScreen variant={variant} day={day} />],
  [/^\/player\/?$/, () => <PlayerScreen />],
  [/^\/nights\/?$/, () => <NightsScreen />],
  [/^\/n\/(\w+)\/?$/, (id) => <NightScreen key={id} id={id} />],
  [/^\/n\/(\w+)\/screen\/?$/, (id) => <RoomScreen key={id} id={id} />],
  [/^\/n\/(\w+)\/season\/?$/, (id) => <SeasonScreen key={id} id={id} />],
  [/^\/lesson\/?$/, () => <LessonScreen />],
  [/^\/advice\/?$/, () => <PositionScreen />],
  [/^\/review\/?$/, () => <UploadScreen />],
  [/^\/review\/([\w-]+)(?:\/(\d+))?\/?$/, (id, deal) => <ReviewScreen key={id} id={id} deal={Number(deal)} />],
  [/^\/puzzles\/?$/, () => <PuzzlesScreen />],
  [/^\/puzzles\/(\w+)(?:\/(\d+))?\/?$/, (theme, number) => <StockScreen key={theme} {...{ theme, number }} />],
  [/^\/mistakes(?:\/(\w+))?\/?$/, (theme) => <MistakesScreen key={theme} theme={theme} />],
  [/^\/rotation\/?$/, () => <RotationScreen />],
  [/^\/my-game\/?$/, () => <MyGameScreen />],
];

function Screen() {
  for (const [pattern, screen] of ROUTES) {
    const found = pattern.exec(path.value);
    if (found && isHere(path.value)) return screen(...found.slice(1));
  }
  return (
    <Page title={say("page.not_found")} class="notice">
      <HomeLink />
    </Page>
  );
}

async function start(): Promise<void> {
  const [local] = site ? await Promise.all([import("./local/Site"), loadWords("site")]) : [];
  loadConfig();
  render(
    <>
      <Screen />
      {local && <local.Readiness />}
      <Notices />
    </>,
    document.getElementById("app") as HTMLElement,
  );
}

start();
