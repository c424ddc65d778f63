import type { ComponentChildren } from "preact";
import { site } from "../app/site";
import { label, say, sayDate } from "../app/words";
import { Seating } from "../board/seating";
import { Suit } from "../cards/Suit";
import { ReviewLink, reviewUrl } from "../coach/links";
import { recordLink } from "../net/http";
import type { FinishedDeal, Match, Rules, Seat, SheetLine, Table, TableView } from "../net/protocol";
import { mayBeSealed } from "../nights/entry";
import { Icon } from "../ui/Icon";
import { IconLink } from "../ui/links";

/** What wins a game and the match, in a sentence or two. */
export function sayGoal(rules: Rules): string {
  const { game_points: points, rubber_target: target, game_deals: deals } = rules;
  if (deals) return say("score.goal.deals", { deals });
  const goal = say(target === null ? "score.goal.one_game" : "score.goal", { points, target });
  return rules.win_by_two ? `${goal} ${say("score.goal.win_by_two")}` : goal;
}

export const sayVariantAndTime = (variant: string, seconds: number): string =>
  `${say(`variant.${variant}`)} · ${sayDate(seconds * 1000, { dateStyle: "medium", timeStyle: "short" })}`;

/** Those who are playing the match, or who ended it: the seats may have changed since, for the rematch. */
export function matchSeating({ table, match, me }: TableView): Seating {
  const line = table.sheet.find(({ number }) => number === match?.number);
  return line && match?.winners.length ? Seating.of(line.players, me.person) : Seating.at(table, me.seat);
}

export function Scoreboard({ state, seating, onClick }: { state: TableView; seating: Seating; onClick: () => void }) {
  const { match, result, stage, table } = state;
  // The score that won a game stays up until the next one starts.
  const score = stage === "result" && result ? result.score : match?.score;
  const { rules } = table;
  const dealsLeft = match?.deals_left ?? null;
  return (
    <button type="button" class="scoreboard" data-action="score" title={say("menu.score")} onClick={onClick}>
      {seating.sides.map((seat, side) => (
        <span key={seat} class={`side-${side}`}>
          <bdi>{seating.sideName(seat)}</bdi>{" "}
          <b key={score?.[seat]} data-points>
            {score?.[seat] ?? 0}
          </b>{" "}
          {dealsLeft === null && (
            <small>
              {rules.rubber_target === null
                ? say(rules.win_by_two ? "score.of.win_by_two" : "score.of", { target: rules.game_points })
                : say("score.rubber", { count: match?.rubber_points[seat] ?? 0 })}
            </small>
          )}
        </span>
      ))}
      {dealsLeft !== null && (
        <small class="deals-left" data-deals-left={dealsLeft}>
          {say("score.deals_left", { count: dealsLeft })}
        </small>
      )}
    </button>
  );
}

export function RecordLink({ table, match }: { table: Table; match: number }) {
  if (mayBeSealed(table.fixture)) return null;
  return (
    <a class="button" {...recordLink(table.id, match)} data-action="record">
      <Icon name="download" />
      {say("score.record")}
    </a>
  );
}

export function RecordIcon({ table, match }: { table: string; match: number }) {
  return (
    <a class="icon-button" {...recordLink(table, match)}>
      <Icon name="download" />
      <span class="unseen">{say("score.record")}</span>
    </a>
  );
}

interface Row {
  title: ComponentChildren;
  cell: (seat: Seat) => ComponentChildren;
}

function SidesTable({ seating, corner, rows, total }: { seating: Seating; corner: string; rows: Row[]; total?: Row }) {
  const line = ({ title, cell }: Row, key: number) => (
    <tr key={key}>
      <th scope="row">{title}</th>
      {seating.sides.map((seat) => (
        <td key={seat}>{cell(seat)}</td>
      ))}
    </tr>
  );
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {seating.sides.map((seat, side) => (
            <th key={seat} scope="col" class={`side-${side}`}>
              <bdi>{seating.sideName(seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
      {total && <tfoot>{line(total, 0)}</tfoot>}
    </table>
  );
}

export function GamesTable({ seating, match, rubber }: { seating: Seating; match: Match; rubber: boolean }) {
  const rows = match.games.map((game, index) => ({
    title: index + 1,
    cell: (seat: Seat) => (
      <>
        {game.score[seat]}
        {rubber && game.winners.includes(seat) && <span class="earned">+{game.rubber_points[seat]}</span>}
      </>
    ),
  }));
  const total = { title: say("term.rubber_points"), cell: (seat: Seat) => match.rubber_points[seat] };
  return <SidesTable seating={seating} corner={say("term.game")} rows={rows} total={rubber ? total : undefined} />;
}

/** One finished match in a line: each side, with its rubber points or the score of its one game. */
export function SheetLineText({ line }: { line: SheetLine }) {
  const seating = new Seating(line.players, line.seat);
  const totals = line.rules.rubber_target === null ? line.games[0] : line.rubber_points;
  return (
    <span class="sheet-line">
      {seating.sides.map((seat) => (
        <span key={seat} class={line.winners.includes(seat) ? "won" : ""}>
          <bdi>{seating.members(seat)}</bdi> <b>{totals?.[seat]}</b>
        </span>
      ))}
    </span>
  );
}

/** The table's finished matches, each as it was played. */
export function EarlierMatches({ state: { table } }: { state: TableView }) {
  return (
    <ol class="rows" data-evening>
      {table.sheet.map((line) => (
        <li key={line.number}>
          <div class="grow">
            <SheetLineText line={line} />
            <small>{sayVariantAndTime(line.variant, line.ended)}</small>
          </div>
          {!site && (
            <IconLink
              to={reviewUrl(`${table.id}-${line.number}`, { seat: line.seat })}
              icon="chart"
              label={say("study.title")}
              action="review"
            />
          )}
          <RecordIcon table={table.id} match={line.number} />
        </li>
      ))}
    </ol>
  );
}

function DealTitle({ deal, person }: { deal: FinishedDeal; person: number | null }) {
  const { maker, trump, alone, lone_defender, reason } = deal;
  if (maker === null || trump === null) return <>{say(`score.${reason}`)}</>;
  const seating = Seating.of(deal.players, person);
  return (
    <>
      <span role="img" aria-label={label(`suit.${trump}`)}>
        <Suit suit={trump} />
      </span>{" "}
      <bdi>{seating.called(maker)}</bdi>
      {alone && ` · ${say("term.alone")}`}
      {lone_defender !== null && <small>{seating.say("result.lone_defender", lone_defender)}</small>}
    </>
  );
}

function MatchSheet({ state, match }: { state: TableView; match: Match }) {
  const { table, me } = state;
  const seating = matchSeating(state);
  const deals = match.deals.map((deal, index) => ({
    title: (
      <>
        {index + 1}. <DealTitle deal={deal} person={me.person} />
      </>
    ),
    cell: (seat: Seat) => (deal.points[seat] ? `+${deal.points[seat]}` : "–"),
  }));
  return (
    <>
      {match.games.length > 0 && <GamesTable {...{ seating, match }} rubber={table.rules.rubber_target !== null} />}
      <SidesTable seating={seating} corner={say("term.deal")} rows={deals} />
      <ReviewLink state={state} />
      <RecordLink table={table} match={match.number} />
    </>
  );
}

export function ScoreSheet({ state }: { state: TableView }) {
  const { match, table } = state;
  return (
    <>
      <p>{sayGoal(table.rules)}</p>
      {match?.deals.length ? <MatchSheet state={state} match={match} /> : <p class="muted">{say("score.nothing")}</p>}
      {table.sheet.length > 0 && (
        <>
          <h3>{say("score.evening")}</h3>
          <EarlierMatches state={state} />
        </>
      )}
    </>
  );
}
