import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../app/router";
import { settings, tempo } from "../app/settings";
import { say } from "../app/words";
import { Board } from "../board/Board";
import { Company } from "../board/company";
import type { Scene } from "../board/scene";
import { useHint } from "../coach/Hint";
import { IconButton } from "../ui/controls";
import { ChatButton } from "./Chat";
import { Countdown } from "./Countdown";
import { DealEnd } from "./DealEnd";
import type { Frame } from "./frames";
import { MatchEnd } from "./MatchEnd";
import { type Sheet, Sheets } from "./Menu";
import { Message } from "./Message";
import { keepAwake, nudge } from "./nudge";
import { Scoreboard } from "./Score";
import type { Session } from "./session";

const LAST_CARD_MS = 450;

export function Game({ session }: { session: Session }) {
  const { state, moment } = session.frame.value as Frame;
  const { live } = session;
  const [sheet, setSheet] = useState<Sheet | null>(live.me.person === null ? "name" : null);
  // A match that was over when the page opened goes straight to its result.
  const [lastDealSeen, setLastDealSeen] = useState(state.stage === "over" ? state.match?.number : 0);

  const company = Company.at(state.table, state.me.seat);
  const onTable = state.stage === "playing" ? state : { deal: null, play: null, hand: [], known: [] };
  const scene: Scene = { ...onTable, company, moment, presence: live.table.seats };
  const asked = session.current.value ? live.prompt : null;
  const automatic = asked?.last && settings.autoLastCard.value ? asked.moves[0] : undefined;
  const prompt = automatic ? null : asked;
  const canAct = session.canAct.value;
  const onMove = (move: string) => session.act({ type: "move", move });
  const hint = useHint(live, prompt !== null);

  useTitle(prompt ? say("prompt.play") : undefined);
  useEffect(() => (state.stage === "playing" ? keepAwake() : undefined), [state.stage]);
  useEffect(() => {
    if (prompt) nudge();
  }, [prompt]);
  useEffect(() => {
    if (!automatic) return;
    // A move that the server could not store is tried again.
    const play = () => session.act({ type: "move", move: automatic });
    let timer = setTimeout(function again() {
      play();
      timer = setTimeout(again, 4 * LAST_CARD_MS);
    }, LAST_CARD_MS * tempo.peek());
    return () => clearTimeout(timer);
  }, [automatic, session]);

  const ended = state.stage === "result" || state.stage === "over";
  const matchShown = state.stage === "over" && lastDealSeen === state.match?.number;
  const goOn = () => (state.stage === "over" ? setLastDealSeen(state.match?.number) : session.act({ type: "ready" }));
  return (
    <main class="game" data-stage={state.stage} data-moment={moment?.kind}>
      <h1 class="unseen">{say(`variant.${state.table.variant}`)}</h1>
      <Board
        {...{ scene, prompt, onMove }}
        locked={!canAct}
        clock={live.table.clock && session.askedAt && <Countdown until={session.askedAt + 1000 * live.table.clock} />}
        suggested={hint.move}
        message={!ended && <Message session={session} scene={scene} />}
        heading={
          <>
            <IconButton icon="menu" label={say("menu.menu")} action="menu" onClick={() => setSheet("menu")} />
            <Scoreboard state={state} company={company} onClick={() => setSheet("score")} />
          </>
        }
        tools={
          <>
            {hint.button}
            {live.table.solo && live.me.seat !== null && (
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
              onClick={() => setSheet("history")}
            />
            {(!live.table.solo || live.table.watchers.length > 0) && (
              <ChatButton session={session} onClick={() => setSheet("chat")} />
            )}
          </>
        }
      >
        {state.me.seat === null && !ended && <p class="watching">{say("table.watching")}</p>}
        {hint.panel}
        {matchShown ? (
          <MatchEnd session={session} onOpen={setSheet} />
        ) : (
          ended && <DealEnd session={session} state={state} onContinue={goOn} />
        )}
      </Board>
      <Sheets session={session} open={sheet} onOpen={setSheet} />
    </main>
  );
}
