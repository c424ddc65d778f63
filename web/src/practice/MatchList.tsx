import { useState } from "preact/hooks";
import { say } from "../app/words";
import { reviewUrl } from "../coach/links";
import { complain, request } from "../net/http";
import type { PlayedMatch, PlayedMatches } from "../net/protocol";
import { sayVariantAndTime } from "../table/Score";
import { Button } from "../ui/controls";
import { RowLink } from "../ui/links";
import { Paper } from "../ui/Page";

export const sayPartner = (name: string, bot: boolean): string =>
  bot ? say("mygame.bot", { level: say(`level.${name}`) }) : name || say("mygame.nameless");

function Row({ match }: { match: PlayedMatch }) {
  const { table, number, seat, outcome, partner, mistakes } = match;
  return (
    <li data-outcome={outcome}>
      <RowLink to={reviewUrl(`${table}-${number}`, { seat })} icon="chart" action="review">
        <span>
          <b>
            {say(match.kind === "daily" ? "mygame.daily" : `mygame.outcome.${outcome}`)} {match.score.join(" : ")}
          </b>
          {mistakes !== null && <small> · {say("mygame.mistakes", { count: mistakes })}</small>}
        </span>
        <small>{sayVariantAndTime(match.variant, match.ended)}</small>
        {partner !== null && (
          <small>
            {say("term.partner")}: <bdi>{sayPartner(partner, match.partner_is_bot)}</bdi>
          </small>
        )}
      </RowLink>
    </li>
  );
}

/** `newest` is asked for again while the analysis goes on, and the earlier pages stay below it. */
export function MatchList({ newest }: { newest: PlayedMatches }) {
  const [kept, setKept] = useState<PlayedMatches>();
  const matches = [
    ...new Map([newest, kept, newest].flatMap((page) => page?.matches ?? []).map((each) => [each.id, each])).values(),
  ];
  const showEarlier = () =>
    request<PlayedMatches>(`/api/my-game/matches?before=${matches.at(-1)?.id}`).then(
      (page) => setKept({ matches: [...matches, ...page.matches], more: page.more }),
      complain,
    );
  return (
    <Paper title={say("home.past")} data-matches="mine">
      <ul class="rows">
        {matches.map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
      {(kept ?? newest).more && (
        <Button action="earlier" onClick={showEarlier}>
          {say("mygame.earlier")}
        </Button>
      )}
    </Paper>
  );
}
