import { useState } from "preact/hooks";
import { settings } from "../app/settings";
import { say } from "../app/words";
import { Button, Choice } from "../ui/controls";
import "./printout.css";

interface Round {
  tables: readonly (readonly number[])[];
  byes: readonly number[];
}

interface Props {
  title?: string;
  rounds: readonly Round[];
  /** By player. Without them, players go by their numbers. */
  names?: Record<number, string>;
  firstRound?: number;
}

type Sheet = Props & { title: string; firstRound: number };

const PARTS = ["both", "chart", "cards"] as const;

const nameOf = (player: number, names: Props["names"]): string => names?.[player] ?? String(player);

function Pair({ players, names }: { players: readonly number[]; names: Props["names"] }) {
  const [one, other] = players.map((player) => <bdi key={player}>{nameOf(player, names)}</bdi>);
  return (
    <span class="sheet-pair">
      {one} & {other}
    </span>
  );
}

function Chart({ title, rounds, names, firstRound }: Sheet) {
  return (
    <section class="sheet-chart">
      <h2>{title}</h2>
      <p>{say("printout.key")}</p>
      {rounds.map(({ tables, byes }, round) => (
        <div key={round} class="sheet-round">
          <h3>{say("printout.round_number", { number: firstRound + round })}</h3>
          <ol>
            {tables.map((table, index) => (
              <li key={index}>
                <b aria-hidden="true">{index + 1}</b>
                <span class="unseen">{say("printout.table_number", { number: index + 1 })}</span>
                <Pair players={table.filter((_, chair) => chair % 2 === 0)} names={names} />
                <span class="unseen">{say("printout.against")}</span>
                <Pair players={table.filter((_, chair) => chair % 2 === 1)} names={names} />
              </li>
            ))}
            {byes.length > 0 && (
              <li class="sheet-byes">{say("printout.byes", { names: byes.map((each) => nameOf(each, names)) })}</li>
            )}
          </ol>
        </div>
      ))}
    </section>
  );
}

function ScoreCard({ player, title, rounds, names, firstRound }: Sheet & { player: number }) {
  return (
    <table class="sheet-card">
      <caption>
        <b>
          <bdi>{names ? names[player] : say("printout.player", { number: player })}</bdi>
        </b>
        <span>{title}</span>
        {!names && <span class="sheet-blank">{say("printout.name")}</span>}
      </caption>
      <thead>
        <tr>
          {["round", "table", "partner", "points", "lone"].map((column) => (
            <th key={column}>{say(`printout.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ tables }, round) => {
          const table = tables.findIndex((each) => each.includes(player));
          const partner = tables[table]?.[tables[table].indexOf(player) ^ 2];
          return (
            <tr key={round}>
              <th scope="row">{firstRound + round}</th>
              <td>{partner === undefined ? "–" : table + 1}</td>
              <td>{partner === undefined ? <i>{say("printout.bye")}</i> : nameOf(partner, names)}</td>
              <td />
              <td />
            </tr>
          );
        })}
        <tr>
          <th scope="row" colSpan={3}>
            {say("printout.total")}
          </th>
          <td />
          <td />
        </tr>
      </tbody>
    </table>
  );
}

/** While it is shown, the page prints as these sheets alone. Its words are the screen catalogue `rotation`. */
export function Printout({ title, rounds, names, firstRound = 1 }: Props) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("both");
  const sheet = { title: title?.trim() || say("printout.untitled"), rounds, names, firstRound };
  const { compare } = new Intl.Collator(settings.language.value, { numeric: true });
  const players = [...new Set(rounds.flatMap(({ tables, byes }) => [...tables.flat(), ...byes]))];
  players.sort((one, other) => compare(nameOf(one, names), nameOf(other, names)));
  const showPart = (each: string) => say(`printout.${each}`);
  return (
    <div class="stack">
      <Choice label={say("printout.what")} value={part} choices={PARTS} show={showPart} onChange={setPart} />
      <Button look="primary" icon="sheet" action="print" onClick={() => print()}>
        {say("printout.print")}
      </Button>
      <small>{say("printout.paper")}</small>
      <div class={`sheets ${names ? "named" : ""}`}>
        {part !== "cards" && <Chart {...sheet} />}
        {part !== "chart" && (
          <div class="sheet-cards">
            {players.map((player) => (
              <ScoreCard key={player} player={player} {...sheet} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
