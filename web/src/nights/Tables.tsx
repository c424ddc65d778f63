import type { ComponentChildren } from "preact";
import { say, sayList } from "../app/words";
import type { NightRound, NightTable } from "../net/protocol";
import type { Night } from "./evening";
import { Names, nameOf, namesOf, sideOf } from "./parts";

interface Props {
  night: Night;
  table: NightTable;
}

function sayState({ night, table: { score, done, deals } }: Props): string | null {
  if (score?.by) return say("night.table.entered", { name: nameOf(night, score.by) });
  if (score) return score.points ? null : say("night.table.no_result");
  if (done) return say("night.table.done");
  return night.settings.online ? say("night.table.deals", { count: deals }) : say("night.table.out");
}

/** A table's two sides, each with its points once there are any. */
export function Sides({ night, table }: Props) {
  const { seats, score } = table;
  const state = sayState({ night, table });
  const lone = seats.flatMap((id, seat) => (score?.lone[seat] ? [`${nameOf(night, id)} ${score.lone[seat]}`] : []));
  return (
    <>
      {[0, 1].map((side) => (
        <p key={side} class={`night-side side-${side}`}>
          {side === 1 && <span class="unseen">{say("night.against")}</span>}
          <span>
            <Names night={night} ids={sideOf(seats, side)} />
          </span>{" "}
          <b data-points>{score?.points?.[side]}</b>
        </p>
      ))}
      {lone.length > 0 && <small>{say("night.table.lone", { names: sayList(lone) })}</small>}
      {state && <small data-state>{state}</small>}
      {score?.doubted && <small class="fault">{say("night.table.doubted")}</small>}
    </>
  );
}

interface TablesProps {
  night: Night;
  round: NightRound;
  actions?: (table: NightTable) => ComponentChildren;
}

export function Tables({ night, round, actions }: TablesProps) {
  return (
    <>
      <ul class="night-tables">
        {round.tables.map((table) => (
          <li key={table.number} class={table.done ? "" : "out"} data-table={table.number}>
            <h3>{say("night.table", { number: table.number })}</h3>
            <Sides night={night} table={table} />
            {actions && <div class="actions">{actions(table)}</div>}
          </li>
        ))}
      </ul>
      <Byes night={night} round={round} />
    </>
  );
}

export function Byes({ night, round: { byes } }: TablesProps) {
  return byes.length ? <p data-byes>{say("night.byes", { names: namesOf(night, byes) })}</p> : null;
}
