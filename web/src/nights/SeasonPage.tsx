import { say, sayDate } from "../app/words";
import type { Season } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { RowLink } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { Download, Ranking } from "./Standings";

export function SeasonPage({ id }: { id: string }) {
  const { answer: season, refusal } = useRequest<Season>(`/api/nights/${id}/season`);
  const rows = season?.lines.map(({ wins, evenings, ...line }) => ({
    ...line,
    won: `${wins}/${evenings.filter((points) => points !== null).length}`,
  }));
  return (
    <Page title={say("night.season")} class="narrow night">
      {season && rows ? (
        <>
          <Paper>
            {rows.length > 0 && <Ranking rows={rows} />}
            <small>{say("night.season.about")}</small>
            <Download night={id} file="season" />
          </Paper>
          <ul class="paper rows">
            {season.evenings.toReversed().map(({ id, name, created, over }) => (
              <li key={id}>
                <RowLink to={`/n/${id}`}>
                  <b>{name}</b>
                  <small>
                    {sayDate(created * 1000, { dateStyle: "long" })}
                    {!over && ` · ${say("night.season.open")}`}
                  </small>
                </RowLink>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <Waiting refusal={refusal} />
      )}
    </Page>
  );
}
