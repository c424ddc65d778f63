// For the room. It never holds the organiser's key.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "../app/hooks";
import { useTitle } from "../app/router";
import { settings } from "../app/settings";
import { say } from "../app/words";
import type { NightRound } from "../net/protocol";
import { keepAwake } from "../table/alerts";
import { NightLink } from "./entry";
import { type Night, useEvening } from "./evening";
import { onWall, Pages, split } from "./Pages";
import { Code, nameOf, Progress, type Shown, Unheard } from "./parts";
import { hasScores, Prizes, Ranking, rowsOf } from "./Standings";
import { Byes, Tables } from "./Tables";

const SMALLEST_PX = 7;
/** What a screen holds at a size that a room can read. */
const MOST = { tables: 12, seats: 100, arrivals: 70, players: 20, pairs: 12 };

const fits = (screen: HTMLElement) =>
  screen.scrollHeight <= screen.clientHeight && screen.scrollWidth <= screen.clientWidth;

/** The text takes the largest size that fits. A phone's screen grows instead. */
function fit(screen: HTMLElement): void {
  const fitsAt = (size: number) => {
    screen.style.setProperty("--size", `${size}px`);
    return fits(screen);
  };
  let [small, large] = [SMALLEST_PX, Math.max(16, innerHeight / 26)];
  if (fitsAt(large)) return;
  while (large - small > 0.5) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

const byName = (one: { name: string }, other: { name: string }) =>
  one.name.localeCompare(other.name, settings.language.value, { numeric: true });

function Welcome({ evening, night }: Shown) {
  const here = night.people.filter(({ present }) => present).toSorted(byName);
  return (
    <>
      <section class="night-welcome">
        <h2>{say("night.invite")}</h2>
        <Code evening={evening} />
        <b>{night.link.replace(/^https?:\/\//, "")}</b>
      </section>
      {here.length > 0 && (
        <section class="night-arrivals" aria-label={say("night.tab.people")}>
          <Pages items={here} most={MOST.arrivals}>
            {(page) => (
              <ul>
                {page.map(({ id, name }) => (
                  <li key={id}>{name}</li>
                ))}
              </ul>
            )}
          </Pages>
        </section>
      )}
    </>
  );
}

/** In a large hall nobody finds his name among the tables, so the names come in order, each with its table. */
function Directory({ night, round }: { night: Night; round: NightRound }) {
  const entries = round.tables.flatMap(({ seats, number, done }) =>
    seats.flatMap((id, seat) =>
      id < 0 ? [] : { id, name: nameOf(night, id), seat: `${number}${"AB"[seat % 2]}`, done },
    ),
  );
  return (
    <>
      <small>{say("night.directory")}</small>
      <Pages items={entries.toSorted(byName)} most={MOST.seats}>
        {(page) => (
          <ul class="night-directory">
            {page.map(({ id, name, seat, done }) => (
              <li key={id} class={done ? "" : "out"}>
                <b>{seat}</b> <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
      </Pages>
      <Byes night={night} round={round} />
    </>
  );
}

function Ranks({ night, columns }: { night: Night; columns: number }) {
  const length = night.settings.pairs ? MOST.pairs : MOST.players;
  return (
    <section class="paper night-ranks" aria-label={say("night.tab.standings")}>
      <Pages items={rowsOf(night)} most={columns * length}>
        {(page) => (
          <div class="night-columns">
            {(onWall.value ? split(page, length) : [page]).map((rows, at) => (
              <Ranking key={at} rows={rows} />
            ))}
          </div>
        )}
      </Pages>
    </section>
  );
}

function Room({ evening, night }: Shown) {
  const screen = useRef<HTMLElement>(null);
  const { round, progress, settings } = night;
  const ranked = hasScores(night);
  const crowded = onWall.value && round !== null && round.tables.length > MOST.tables;
  const seating = round && (progress.stage === "playing" || (progress.stage === "between" && !crowded));
  useTitle(settings.name);
  const refit = () => screen.current && fit(screen.current);
  // The size stays while it can, so that a new score does not shake the whole screen.
  useLayoutEffect(() => void refit(), [round?.number, progress.stage, ranked]);
  useEffect(() => {
    const changes = new MutationObserver(() => screen.current && !fits(screen.current) && refit());
    changes.observe(screen.current as HTMLElement, { childList: true, subtree: true });
    document.fonts.ready.then(refit);
    return () => changes.disconnect();
  }, []);
  useListener("resize", refit);
  useEffect(keepAwake, []);
  return (
    <main ref={screen} class="night night-room">
      <header>
        <h1>{settings.name}</h1>
        <Progress evening={evening} night={night} />
        {round && progress.stage !== "over" && settings.joining && <Code evening={evening} />}
      </header>
      <div key={progress.stage} class="night-halves">
        {!round && <Welcome evening={evening} night={night} />}
        <Prizes night={night} />
        {seating && (
          <section class="night-seating">
            <h2 class="unseen">{say("night.tab.tables")}</h2>
            {crowded ? <Directory night={night} round={round} /> : <Tables night={night} round={round} />}
          </section>
        )}
        {ranked && <Ranks night={night} columns={seating ? 1 : night.prizes ? 2 : 3} />}
      </div>
      <NightLink night={evening.id} />
    </main>
  );
}

export function BigScreen({ id }: { id: string }) {
  const evening = useEvening(id, "", true);
  const night = evening.night.value;
  if (!night || evening.connection.dismissal.value) return <Unheard evening={evening} />;
  return <Room {...{ evening, night }} />;
}
