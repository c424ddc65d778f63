import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useListener } from "../app/hooks";
import { toast } from "../app/notices";
import { setAddress } from "../app/router";
import { say, sayRefusal } from "../app/words";
import { useJoker } from "../cards/joker";
import { Lobby } from "../lobby/Lobby";
import { backend, complain, request } from "../net/http";
import type { Bye } from "../net/protocol";
import { tokenAt, tokens } from "../net/tokens";
import { FollowNight, nightOf } from "../nights/entry";
import { claimSeat } from "../player/seats";
import { Button } from "../ui/controls";
import { HomeLink } from "../ui/links";
import { Page } from "../ui/Page";
import { Game } from "./Game";
import { Session } from "./session";
import "./table.css";

/** After these, the token is of no more use, and the table leaves this browser's list. */
const TOKEN_SPENT = ["table.not_found", "table.moved", "table.signed_out", "table.closed"];

const handoverInAddress = () => new URLSearchParams(location.hash.slice(1)).get("handover");

function openSession(table: string): Session {
  const handover = handoverInAddress();
  setAddress(`/t/${table}`);
  return new Session(backend.transportTo(table), { type: "hello", token: tokenAt(table), handover });
}

function Dismissed({ table, dismissal }: { table: string; dismissal: Bye }) {
  const [erased, setErased] = useState(false);
  useEffect(() => {
    if (TOKEN_SPENT.includes(dismissal.code)) tokens.delete(table);
  }, [dismissal, table]);
  const erase = () =>
    request(`/api/tables/${table}/forget`, { token: tokenAt(table) }).then(() => {
      setErased(true);
      toast(say("leave.erased"));
    }, complain);
  return (
    <Page title={sayRefusal(dismissal)} class="notice">
      <HomeLink />
      {dismissal.code === "table.removed" && !erased && (
        <Button look="quiet" action="forget" onClick={erase}>
          {say("name.erase")}
        </Button>
      )}
    </Page>
  );
}

export function TableScreen({ table }: { table: string }) {
  const [session, setSession] = useState(() => openSession(table));
  useLayoutEffect(() => () => session.close(), [session]);
  // A link that differs only after its # loads no new page.
  useListener("hashchange", () => handoverInAddress() && setSession(openSession(table)));
  const dismissal = session.connection.dismissal.value;
  const state = session.frame.value?.state;
  const joined = Boolean(state?.table.friends) && state?.me.person !== null;
  useEffect(() => {
    if (joined) claimSeat(table);
  }, [joined, table]);
  useJoker(state?.table.rules.joker === true);

  if (dismissal) return <Dismissed table={table} dismissal={dismissal} />;
  if (!state) {
    return (
      <main class="connecting">
        <h1>{say("table.connecting")}</h1>
      </main>
    );
  }
  const night = nightOf(state.table.fixture);
  return (
    <>
      {night && <FollowNight id={night} />}
      {state.stage === "lobby" ? <Lobby session={session} /> : <Game session={session} />}
      <div role="status">{!session.connection.online.value && <p class="offline">{say("table.offline")}</p>}</div>
    </>
  );
}
