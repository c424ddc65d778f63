import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../app/router";
import { settings, tempo } from "../app/settings";
import { say } from "../app/words";
import { Board } from "../board/Board";
import type { Scene } from "../board/scene";
import { Seating } from "../board/seating";
import { useHint } from "../coach/Hint";
import type { Prompt, TableView } from "../net/protocol";
import { IconButton } from "../ui/controls";
import { alertTurn, keepAwake } from "./alerts";
import { SitButton } from "./buttons";
import { ChatButton } from "./Chat";
import { Countdown } from "./Countdown";
import { DealEnd } from "./DealEnd";
import { type DialogName, Dialogs } from "./Dialogs";
import type { Frame } from "./frames";
import { MatchEnd } from "./MatchEnd";
import { Scoreboard } from "./Score";
import { Status } from "./Status";
import type { Action, Session } from "./session";

const AUTOMATIC_MS = 450;

/** What the player's settings do without asking. */
function automaticAction(prompt: Prompt | null): Action | null {
  const [move] = prompt?.moves ?? [];
  if (prompt?.claim && settings.autoClaim.value) return { type: "claim" };
  return prompt?.last && move && settings.autoLastCard.value ? { type: "move", move, auto: true } : null;
}

function sayWatching({ table, me }: TableView): string {
  if (!me.queued) return say("table.watching");
  return say(table.seats.some(({ player }) => player.bot) ? "open.queued" : "open.queued.full");
}

export function Game({ session }: { session: Session }) {
  const { state, moment } = session.frame.value as Frame;
  const { live } = session;
  const [dialog, setDialog] = useState<DialogName | null>(
    live.me.person === null && !live.table.listed ? "name" : null,
  );
  // A match that was over when the page opened goes straight to its result.
  const [lastDealSeen, setLastDealSeen] = useState(state.stage === "over" ? state.match?.number : 0);

  const seating = Seating.at(state.table, state.me.seat);
  const onTable = state.stage === "playing" ? state : { deal: null, play: null, hand: [], known: [] };
  const scene: Scene = { ...onTable, seating, moment, rules: state.table.rules, presence: live.table.seats };
  const asked = session.current.value ? live.prompt : null;
  const automatic = automaticAction(asked);
  const prompt = automatic ? null : asked;
  const news = session.news.line.value;
  const canAct = session.canAct.value;
  const onMove = (move: string) => session.act({ type: "move", move });
  const hint = useHint(live, prompt !== null);

  useTitle(prompt ? say("prompt.play") : undefined);
  useEffect(() => (state.stage === "playing" ? keepAwake() : undefined), [state.stage]);
  useEffect(() => {
    if (prompt) alertTurn();
  }, [prompt]);
  useEffect(() => {
    if (!automatic) return;
    // A move that the server could not store is tried again.
    let timer = setTimeout(function again() {
      session.act(automatic);
      timer = setTimeout(again, 4 * AUTOMATIC_MS);
    }, AUTOMATIC_MS * tempo.peek());
    return () => clearTimeout(timer);
  }, [asked, automatic?.type, session]);

  const ended = state.stage === "result" || state.stage === "over";
  const matchShown = state.stage === "over" && lastDealSeen === state.match?.number;
  const goOn = () => (state.stage === "over" ? setLastDealSeen(state.match?.number) : session.act({ type: "ready" }));
  return (
    <main class="game" data-stage={state.stage} data-moment={moment?.kind}>
      <h1 class="unseen">{say(`variant.${state.table.variant}`)}</h1>
      <Board
        {...{ scene, prompt, onMove }}
        locked={!canAct}
        onClaim={() => session.act({ type: "claim" })}
        clock={<Countdown session={session} />}
        note={hint.panel}
        suggested={hint.move}
        message={!ended && <Status session={session} scene={scene} />}
        heading={
          <>
            <IconButton icon="menu" label={say("menu.menu")} action="menu" onClick={() => setDialog("menu")} />
            <Scoreboard state={state} seating={seating} onClick={() => setDialog("score")} />
          </>
        }
        tools={
          <>
            {hint.button}
            {live.table.solo && !live.table.fixture && live.me.seat !== null && (
              <IconButton
                icon="undo"
                label={say("table.undo")}
                action="undo"
                disabled={!live.can_undo || !canAct}
                onClick={() => session.act({ type: "undo" })}
              />
            )}
            <IconButton
              icon="history"
              label={say("menu.history")}
              action="history"
              onClick={() => setDialog("history")}
            />
            {(!live.table.solo || live.table.watchers.length > 0) && (
              <ChatButton session={session} onClick={() => setDialog("chat")} />
            )}
          </>
        }
      >
        {state.me.seat === null && !ended && (
          <div class="watching">
            <p role="status">{sayWatching(live)}</p>
            <SitButton session={session} />
          </div>
        )}
        {news && (
          <p key={news} class="news" aria-hidden="true">
            <span>{news}</span>
          </p>
        )}
        {matchShown ? (
          <MatchEnd session={session} onOpen={setDialog} />
        ) : (
          ended && <DealEnd session={session} onContinue={goOn} />
        )}
      </Board>
      <Dialogs session={session} open={dialog} onOpen={setDialog} />
    </main>
  );
}
