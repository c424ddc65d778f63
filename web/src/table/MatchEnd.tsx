import { useEffect } from "preact/hooks";
import { matchIsOver, ROOT } from "../app/site";
import { say } from "../app/words";
import { ReviewLink } from "../coach/links";
import { NightLink, nightOf } from "../nights/entry";
import { Button } from "../ui/controls";
import { LinkButton } from "../ui/links";
import { SitButton } from "./buttons";
import { ResultPanel } from "./DealEnd";
import type { DialogName } from "./Dialogs";
import { sayWinners } from "./narration";
import { GamesTable, matchSeating, RecordLink } from "./Score";
import type { Session } from "./session";

export function MatchEnd({ session, onOpen }: { session: Session; onOpen: (dialog: DialogName) => void }) {
  const { table, me, match } = session.live;
  useEffect(() => {
    matchIsOver.value = true;
    return () => {
      matchIsOver.value = false;
    };
  }, []);
  if (!match) return null;
  const seating = matchSeating(session.live);
  const won = seating.me !== null && match.winners.includes(seating.me) && match.winners.length < seating.size;
  const mayStart = me.host || (table.listed && me.seat !== null);
  const night = nightOf(table.fixture);
  return (
    <ResultPanel name="match" ready={mayStart || Boolean(night)}>
      <div class="verdict">
        <img src={`${ROOT}icon.svg`} alt="" class={won ? "laurel" : ""} />
        <h2 id="result-title" class={won ? "ours" : ""}>
          {sayWinners(seating, "match", match.winners)}
        </h2>
      </div>
      <GamesTable seating={seating} match={match} rubber={table.rules.rubber_target !== null} />
      <div class="result-actions">
        {table.fixture?.kind === "daily" ? (
          <LinkButton to={`/daily/${table.fixture.name}`} look="primary" action="daily-result">
            {say("daily.to_result")}
          </LinkButton>
        ) : night ? (
          <NightLink night={night} />
        ) : mayStart ? (
          <Button look="primary" action="rematch" onClick={() => session.act({ type: "start" })}>
            {say("result.rematch")}
          </Button>
        ) : (
          <p class="muted">{say("result.host_decides")}</p>
        )}
        <SitButton session={session} />
        {table.friends && (
          <Button icon="people" action="players" onClick={() => onOpen("players")}>
            {say("menu.players")}
          </Button>
        )}
        <ReviewLink state={session.live} />
        <RecordLink table={table} match={match.number} />
        <LinkButton to="/">{say("page.home")}</LinkButton>
      </div>
    </ResultPanel>
  );
}
