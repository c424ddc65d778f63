import { go } from "../app/router";
import { settings } from "../app/settings";
import { say } from "../app/words";
import { complain, request } from "../net/http";
import type { NightId } from "../net/protocol";
import { Button } from "../ui/controls";
import { LinkButton } from "../ui/links";
import { Paper } from "../ui/Page";
import { known } from "./entry";
import type { Night } from "./evening";
import { figure, Names, namesOf, type Shown, sayBye } from "./parts";

export interface Row {
  place: number;
  name: string;
  won: string;
  lone: number;
  points: number;
  own?: boolean;
}

export function Ranking({ rows }: { rows: Row[] }) {
  return (
    <table class="night-ranking">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{say("night.column.place")}</span>
          </th>
          <th scope="col">{say("night.column.name")}</th>
          <th scope="col">{say("night.standings.won")}</th>
          <th scope="col">{say("night.standings.lone")}</th>
          <th scope="col">{say("night.column.points")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, won, lone, points, own }) => (
          <tr key={name} class={own ? "own" : ""}>
            <td>{place}</td>
            <th scope="row">{name}</th>
            <td>{won}</td>
            <td>{lone}</td>
            <td>
              <b>{figure(points)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const hasScores = (night: Night): boolean => night.standings.some(({ played }) => played > 0);

export const rowsOf = (night: Night): Row[] =>
  night.standings.map(({ people, won, played, ...line }) => ({
    ...line,
    name: namesOf(night, people),
    won: `${won}/${played}`,
    own: people.includes(night.me.person ?? 0),
  }));

export function Prizes({ night }: { night: Night }) {
  const { prizes } = night;
  if (!prizes?.winners.length) return null;
  return (
    <dl class="paper night-prizes">
      <dt class="overline">{say("night.winners")}</dt>
      <dd data-winners>
        <Names night={night} ids={prizes.winners} />
      </dd>
      {prizes.lone > 0 && (
        <>
          <dt class="overline">{say("night.loners", { lone: prizes.lone })}</dt>
          <dd data-loners>
            <Names night={night} ids={prizes.loners} />
          </dd>
        </>
      )}
    </dl>
  );
}

export function Download({ night, file }: { night: string; file: string }) {
  const to = `/api/nights/${night}/${file}.csv?lang=${settings.language.value}`;
  return (
    <LinkButton to={to} download icon="download" action="csv">
      {say("night.csv")}
    </LinkButton>
  );
}

export function Standings({ evening, night }: Shown) {
  const { progress, me } = night;
  const repeat = () =>
    request<NightId>(`/api/nights/${evening.id}/repeat`, { key: evening.key }).then(({ id }) => {
      known.set(id, { name: night.settings.name, key: evening.key });
      go(`/n/${id}`);
    }, complain);
  return (
    <Paper title={say("night.tab.standings")}>
      {hasScores(night) ? <Ranking rows={rowsOf(night)} /> : <p class="muted">{say("night.standings.none")}</p>}
      <small>
        {night.settings.same_deals && `${say("night.standings.same_deals")} `}
        {say("night.standings.ties")} {!night.settings.online && sayBye(night)}
      </small>
      <div class="actions">
        {me.organiser && progress.stage === "over" ? (
          <Button look="primary" action="repeat" onClick={repeat}>
            {say(progress.sequel ? "night.sequel" : "night.repeat")}
          </Button>
        ) : (
          progress.sequel && (
            <LinkButton to={`/n/${progress.sequel}`} look="primary" action="sequel">
              {say("night.sequel")}
            </LinkButton>
          )
        )}
        {!me.organiser && (
          <LinkButton to={`/n/${evening.id}/screen`} action="everyone">
            {say("night.everyone")}
          </LinkButton>
        )}
        {hasScores(night) && (me.organiser || progress.stage === "over") && (
          <Download night={evening.id} file="standings" />
        )}
        {progress.in_season && (
          <LinkButton to={`/n/${evening.id}/season`} action="season">
            {say("night.season")}
          </LinkButton>
        )}
      </div>
    </Paper>
  );
}
