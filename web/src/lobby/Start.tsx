import { useEffect, useState } from "preact/hooks";
import { useTimeout } from "../app/hooks";
import { say } from "../app/words";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";

const WAIT_FOR_PLAYERS_MS = 10_000;

/** The host can deal at any time. At a listed table, every player is offered bots after a short wait. */
export function Start({ session }: { session: Session }) {
  const { table, me } = session.live;
  const waiting = table.listed && me.seat !== null;
  const [offered, setOffered] = useState(false);
  useEffect(() => setOffered(false), [waiting]);
  useTimeout(() => setOffered(true), waiting ? WAIT_FOR_PLAYERS_MS : null, [waiting]);
  if (!waiting && !me.host) return null;
  const short = waiting && table.seats.some(({ player }) => player.bot);
  return (
    <div class="form-end">
      {short && (
        <p class="lobby-wait" role="status">
          {say(offered ? "open.offer" : "open.waiting")}
        </p>
      )}
      {(me.host || offered) && (
        <Button
          look={short && !offered ? undefined : "primary"}
          icon="play"
          action={short && offered ? "start-with-bots" : "start"}
          onClick={() => session.act({ type: "start" })}
        >
          {say(short && offered ? "open.with_bots" : "lobby.start")}
        </Button>
      )}
    </div>
  );
}
