import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { site } from "../app/site";
import { label, say, sayList } from "../app/words";
import { useOfferedFocus } from "../board/focus";
import { cardsUnder, isFaceDown } from "../board/moves";
import { ContractBadge } from "../board/SeatPlate";
import { Seating } from "../board/seating";
import { CardRow } from "../cards/Card";
import { ReviewLink } from "../coach/links";
import type { ClaimedEvent, DealResult, GameEnd } from "../net/protocol";
import { Button } from "../ui/controls";
import { openDialogs } from "../ui/Dialog";
import { ResumeButton, SitButton, StandInButton } from "./buttons";
import { Countdown } from "./Countdown";
import type { Frame } from "./frames";
import { sayClaim, sayPoints, sayReason, sayTurn, sayWinners } from "./narration";
import { ShuffleCheck } from "./ShuffleCheck";
import type { Session } from "./session";
import "./results.css";

/** A card laid over the table. It is not modal, so the menu and the chat stay within reach. */
export function ResultPanel({ name, ready, children }: { name: string; ready: boolean; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const target = ready ? ".primary" : ".result";
  useOfferedFocus(ref, target, openDialogs.value ? null : target);
  return (
    <div ref={ref} class="result-layer">
      <section class={`result ${name}`} aria-labelledby="result-title" data-result={name} tabIndex={-1}>
        {children}
      </section>
    </div>
  );
}

function Hands({ seating, result, claim }: { seating: Seating; result: DealResult; claim: ClaimedEvent | null }) {
  const exchanges = result.moves.filter(([, move]) => isFaceDown(move) || cardsUnder(move));
  const seats = seating.seats.toSorted(
    (a, b) => seating.side(a) - seating.side(b) || seating.place(a) - seating.place(b),
  );
  return (
    <div class="shown-hands">
      <ul aria-label={say("result.hands")}>
        {seats.map((seat) => (
          <li key={seat} class={`side-${seating.side(seat)}`}>
            <span class="owner">
              <bdi class="one-line">{seating.called(seat)}</bdi>
              <ContractBadge deal={result} seat={seat} />
            </span>
            <CardRow cards={result.hands[seat] ?? []} marks={result.marks} />
          </li>
        ))}
      </ul>
      <small>
        {say("event.upcard", { card: result.upcard })} {exchanges.map((turn) => `${sayTurn(seating, turn)}. `)}
        {claim && sayClaim(seating, claim)}
      </small>
    </div>
  );
}

function GameWon({ seating, game, rubber }: { seating: Seating; game: GameEnd; rubber: boolean }) {
  // Two winners of a three-handed game earn the same, so one's workings serve for both.
  const workings = game.workings.filter(({ winner }) => winner === game.workings[0]?.winner);
  const earned = say("rubber_points", { count: Math.max(...game.rubber_points) });
  return (
    <div class="game-won">
      <h3>
        {sayWinners(seating, "game", game.winners)}
        {rubber && <span>+{earned}</span>}
      </h3>
      {rubber &&
        workings.map(({ loser, loser_score, points }) => (
          <small key={loser}>
            {seating.size === 3
              ? seating.say("result.loser", loser, { points: loser_score })
              : label(`rubber.why.${points}`, { points: loser_score })}{" "}
            → {say("rubber_points", { count: points })}
          </small>
        ))}
    </div>
  );
}

export function DealEnd({ session, onContinue }: { session: Session; onContinue: () => void }) {
  const { state } = session.frame.value as Frame;
  const { result } = state;
  if (!result) return null;
  const seating = Seating.of(result.players, state.me.person);
  const { waiting, me, table } = session.live;
  const over = state.stage === "over";
  const mine = over || (me.seat !== null && waiting.includes(me.seat) && !table.paused);
  const names = sayList(waiting.map((seat) => Seating.at(table, me.seat).name(seat)));
  const absent = waiting.find((seat) => seat !== me.seat && table.seats[seat]?.absent);
  const { rules } = state.table;
  const ready = over || (mine ? session.canAct.value : table.paused && me.host);
  const cheer = seating.me !== null && result.points[seating.me];
  return (
    <ResultPanel name="deal" ready={ready}>
      <div class="verdict" data-deal={result.number}>
        <h2 id="result-title" class={cheer ? "ours" : ""}>
          {sayPoints(seating, result)}
        </h2>
        <p>{sayReason(seating, result)}.</p>
        {rules.win_by_two && !result.game && Math.max(...result.score) >= rules.game_points && (
          <p>{say("result.win_by_two")}</p>
        )}
        {result.game && <GameWon seating={seating} game={result.game} rubber={rules.rubber_target !== null} />}
      </div>
      <Hands seating={seating} result={result} claim={session.claim} />
      {result.proof && !site && <ShuffleCheck state={state} result={result} proof={result.proof} />}
      <div class="result-actions">
        {mine ? (
          <Button look="primary" action="continue" disabled={!ready} onClick={onContinue}>
            {say(over ? "result.to_match" : result.game ? "result.next_game" : "result.next_deal")}{" "}
            <Countdown session={session} />
          </Button>
        ) : table.paused && me.host ? (
          <ResumeButton session={session} />
        ) : (
          <p class="muted">
            {table.paused ? say("event.paused") : names && say("result.waiting", { names })}{" "}
            <Countdown session={session} />
          </p>
        )}
        <ReviewLink state={state} deal={result.number} />
        {!mine && absent !== undefined && <StandInButton session={session} seat={absent} />}
        <SitButton session={session} />
      </div>
    </ResultPanel>
  );
}
