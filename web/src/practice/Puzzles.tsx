import { useMemo } from "preact/hooks";
import { go, Link } from "../app/router";
import { site } from "../app/site";
import { has, say } from "../app/words";
import type { Mistakes, Puzzle, PuzzleIndex, Shelf } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { LinkButton } from "../ui/links";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { useWhileAnalysing } from "./analysing";
import { LEVELS, levelOf, nextPuzzle, noteAnswer, progressIn, startOf } from "./progress";
import { Solving } from "./Solving";

function OwnTile() {
  const { latest: own } = useWhileAnalysing<Mistakes>("/api/mistakes");
  if (!own) return null;
  return (
    <section class="paper own-mistakes" data-own-mistakes={own.count}>
      <div class="grow">
        <h2>{say("mistakes.title")}</h2>
        <p class="muted">{own.count ? say("mistakes.count", { count: own.count }) : say("mistakes.about")}</p>
        {own.waiting > 0 && <small>{say("mygame.analysing")}</small>}
      </div>
      {own.count > 0 && (
        <LinkButton to="/mistakes" look="primary" action="own-mistakes">
          {say("mistakes.open")}
        </LinkButton>
      )}
    </section>
  );
}

function ThemeRow({ theme, count }: Shelf) {
  const solved = progressIn(theme).solved.length;
  return (
    <li>
      <Link to={`/puzzles/${theme}/${nextPuzzle(theme, count)}`} class="paper row-link" action={`theme-${theme}`}>
        <span class="grow">
          <b>{say(`theme.${theme}`)}</b>
          <small>{say(`theme.${theme}.about`)}</small>
          <span class="share">
            <span class="meter" aria-hidden="true">
              <i style={{ width: `${Math.min(100, (100 * solved) / count)}%` }} />
            </span>
            <small>{say("puzzle.solved", { solved, count })}</small>
          </span>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}

export function Puzzles() {
  const { answer, refusal } = useRequest<PuzzleIndex>("/api/puzzles");
  return (
    <Page title={say("puzzles.title")}>
      <p class="muted">{say("puzzle.how")}</p>
      {!site && <OwnTile />}
      {answer ? (
        <ul class="themes">
          {answer.themes.map((shelf) => shelf.count > 0 && <ThemeRow key={shelf.theme} {...shelf} />)}
        </ul>
      ) : (
        <Waiting refusal={refusal} />
      )}
    </Page>
  );
}

export function BackToPuzzles() {
  return (
    <LinkButton to="/puzzles" look="quiet" icon="back" action="puzzles">
      {say("puzzle.all")}
    </LinkButton>
  );
}

/** With no number, it goes on from where this browser left the theme. */
export function FromTheStock({ theme, number: asked }: { theme: string; number?: string }) {
  const index = useRequest<PuzzleIndex>("/api/puzzles");
  const count = index.answer && (index.answer.themes.find((shelf) => shelf.theme === theme)?.count ?? 0);
  const number = useMemo(
    () => (asked ? Number(asked) : count === undefined ? count : nextPuzzle(theme, count)),
    [asked, count],
  );
  const { answer, refusal } = useRequest<Puzzle>(number === undefined ? null : `/api/puzzles/${theme}/${number}`);
  const after = (last: number) => go(`/puzzles/${theme}/${nextPuzzle(theme, count ?? 0, last)}`);
  return (
    <Page title={say(has(`theme.${theme}`) ? `theme.${theme}` : "puzzles.title")} class="solving">
      {answer && count && number ? (
        <Solving key={number} puzzle={answer} onAnswer={(_, right) => noteAnswer(theme, number, right)}>
          <Button look="primary" action="next-puzzle" onClick={() => after(number)}>
            {say("puzzle.next")}
          </Button>
        </Solving>
      ) : (
        <Waiting refusal={refusal ?? index.refusal} />
      )}
      <nav class="puzzle-foot" aria-label={say("puzzles.title")}>
        <BackToPuzzles />
        {answer && count && number && (
          <span class="levels">
            <small data-number>{say("puzzle.number", { number, count })}</small>
            {LEVELS.map((level) => (
              <button
                key={level}
                type="button"
                class="button"
                aria-current={level === levelOf(number, count)}
                data-action={level}
                onClick={() => after(startOf(level, count) - 1)}
              >
                {say(`puzzle.${level}`)}
              </button>
            ))}
          </span>
        )}
      </nav>
    </Page>
  );
}
