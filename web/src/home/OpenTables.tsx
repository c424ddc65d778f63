import { useEffect } from "preact/hooks";
import { say } from "../app/words";
import { config, lastLevel, opening, openTable } from "../net/http";
import type { OpenTables as Listed, OpenTable, RuleChoice } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { RuleChips } from "../rules/RuleChooser";
import { sayClock } from "../rules/TableRules";
import { Button } from "../ui/controls";
import { Paper } from "../ui/Page";

const ADDRESS = "/api/open-tables";
const REFRESH_MS = 5000;

/** The rules are a wish: they are those of the table that is opened if no other has a seat. */
export function PlayWithAnyone({ choice }: { choice: RuleChoice }) {
  if (!config.value?.open_tables) return null;
  const play = () => openTable({ ...choice, level: lastLevel.value }, ADDRESS);
  return (
    <Button icon="globe" action="play-with-anyone" disabled={opening.value} onClick={play}>
      {say("open.anyone")}
    </Button>
  );
}

function Row({ table, onRefused }: { table: OpenTable; onRefused: () => void }) {
  const join = async () => (await openTable({}, `${ADDRESS}/${table.handle}`)) || onRefused();
  const about = [
    say(`variant.${table.variant}`),
    say("open.vacancies", { count: table.vacancies }),
    table.clock && `${say("options.clock")}: ${sayClock(table.clock)}`,
  ];
  return (
    <li>
      <div class="grow">
        <b>
          {table.names.map((name, place) => (
            <>
              {place > 0 && ", "}
              <bdi>{name || say("seat.guest")}</bdi>
            </>
          ))}
        </b>
        <small>{about.filter(Boolean).join(" · ")}</small>
        <small>{say(table.in_match ? "open.in_match" : "open.starting")}</small>
        <div class="differences">
          <RuleChips rules={Object.entries(table.rules)} />
        </div>
      </div>
      <Button action="join-open-table" disabled={opening.value} onClick={join}>
        {say("open.join")}
      </Button>
    </li>
  );
}

export function OpenTables() {
  const offered = config.value?.open_tables;
  const { latest, retry } = useRequest<Listed>(offered ? ADDRESS : null);
  useEffect(() => {
    if (!offered) return;
    const refresh = setInterval(() => document.hidden || retry(), REFRESH_MS);
    return () => clearInterval(refresh);
  });
  if (!latest?.tables.length) return null;
  return (
    <Paper title={say("open.title")}>
      <ul class="rows" data-open-tables>
        {latest.tables.map((table) => (
          <Row key={table.handle} table={table} onRefused={retry} />
        ))}
      </ul>
    </Paper>
  );
}
