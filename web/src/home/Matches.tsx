import { site } from "../app/site";
import { say } from "../app/words";
import { Seating } from "../board/seating";
import { reviewUrl } from "../coach/links";
import { complain, request } from "../net/http";
import type { SheetLine, Summary } from "../net/protocol";
import { tokens } from "../net/tokens";
import { RecordIcon, SheetLineText, sayVariantAndTime } from "../table/Score";
import { Button, IconButton } from "../ui/controls";
import { question, useConfirm } from "../ui/Dialog";
import { RowLink } from "../ui/links";
import { Paper } from "../ui/Page";
import { isUnfinished } from "./tables";

interface Props {
  tables: Summary[];
  onChange: () => void;
}

export function sayStanding(table: Summary): string {
  if (table.stage === "lobby") return say("home.not_started");
  const seating = new Seating(table.players, table.seat);
  const points = `${say("term.points")} ${seating.standing(table.score)}`;
  return table.rubber ? `${points} · ${say("term.rubber_points")} ${seating.standing(table.rubber_points)}` : points;
}

function About({ table }: { table: Summary }) {
  return (
    <>
      <small>{sayVariantAndTime(table.variant, table.updated)}</small>
      {table.fixture?.kind === "daily" && <small>{say("daily.title")}</small>}
      {table.fixture?.kind === "night" && <small>{say("nights.title")}</small>}
      {table.friends && <small>{table.names.filter(Boolean).join(", ")}</small>}
    </>
  );
}

const tell = (table: Summary, wish: "leave" | "forget") =>
  request(`/api/tables/${table.id}/${wish}`, { token: tokens.get(table.id) }).catch(complain);

export function UnfinishedMatches({ tables, onChange }: Props) {
  const [confirm, ask] = useConfirm();
  const remove = (table: Summary) =>
    ask(question("home.remove", () => tell(table, "leave").then(onChange), { friends: table.friends }));
  const unfinished = tables.filter(isUnfinished);
  if (!unfinished.length) return null;
  return (
    <Paper title={say("home.unfinished")} data-matches="unfinished">
      <ul class="rows">
        {unfinished.map((table) => (
          <li key={table.id}>
            <RowLink to={`/t/${table.id}`}>
              <b>{sayStanding(table)}</b>
              <About table={table} />
            </RowLink>
            {!table.fixture && (
              <IconButton icon="close" action="remove" label={say("home.remove")} onClick={() => remove(table)} />
            )}
          </li>
        ))}
      </ul>
      {confirm}
    </Paper>
  );
}

function PastMatch({ table, line }: { table: string; line: SheetLine }) {
  const text = (
    <>
      <SheetLineText line={line} />
      <small>{sayVariantAndTime(line.variant, line.ended)}</small>
    </>
  );
  if (site) return <span class="grow">{text}</span>;
  return (
    <RowLink to={reviewUrl(`${table}-${line.number}`, { seat: line.seat })} icon="chart" action="review">
      {text}
    </RowLink>
  );
}

export function PastMatches({ tables }: Pick<Props, "tables">) {
  const past = tables.flatMap(({ id, sheet }) => sheet.toReversed().map((line) => ({ id, line })));
  if (!past.length) return null;
  return (
    <Paper title={say("home.past")} data-matches="past">
      <ul class="rows">
        {past
          .toSorted((a, b) => b.line.ended - a.line.ended)
          .map(({ id, line }) => (
            <li key={`${id} ${line.number}`}>
              <PastMatch table={id} line={line} />
              <RecordIcon table={id} match={line.number} />
            </li>
          ))}
      </ul>
    </Paper>
  );
}

/** Friends' tables that hold the name of someone who is no longer there. */
export function LeftTables({ tables, onChange }: Props) {
  const left = tables.filter((table) => table.left && table.friends && table.name);
  if (!left.length) return null;
  return (
    <Paper title={say("home.left")} data-matches="left">
      <p class="muted">{say("home.left.about")}</p>
      <ul class="rows">
        {left.map((table) => (
          <li key={table.id}>
            <span class="grow">
              <About table={table} />
            </span>
            <Button action="forget" onClick={() => tell(table, "forget").then(onChange)}>
              {say("home.erase")}
            </Button>
          </li>
        ))}
      </ul>
    </Paper>
  );
}
