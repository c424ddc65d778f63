import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { say } from "../../app/words";
import { moveOf, sayMove } from "../../board/moves";
import { Seating } from "../../board/seating";
import { ShareLink } from "../../lobby/Invitation";
import type { Advice, AdvisedPosition, Position, RuleChoice, RuleForm, Setup } from "../../net/protocol";
import { isPassing, useRequest } from "../../net/useRequest";
import { Button } from "../../ui/controls";
import { Paper } from "../../ui/Page";
import { Fault, Waiting } from "../../ui/Waiting";
import { AdviceTable, MoveName, Reason } from "../Advice";
import { Diagram } from "../Diagram";
import { EarlierTricks } from "../EarlierTricks";
import { sayPhrases } from "../format";
import { DrawnPicker } from "./CardPicker";
import { type Entered, positionQuery } from "./link";

/** A player who is still tapping does not set the coach to work at each tap. */
const SETTLE_MS = 250;

const NEIGHBOURS = [["term.opponent"], ["setup.left", "setup.right"], ["setup.left", "term.partner", "setup.right"]];

function seatingAt({ rules: { players }, seat }: Position): Seating {
  const others = NEIGHBOURS[players - 2] ?? [];
  const nameOf = (other: number) => say(others[(other - seat - 1 + players) % players] ?? "term.you");
  const sitters = Array.from({ length: players }, (_, other) => ({ name: nameOf(other), bot: false }));
  return new Seating(sitters, seat);
}

/** In round one, the answer to the page's question. */
function headline({ moves }: Advice, { picture }: Position): string {
  const best = moves[0]?.move ?? "pass";
  const { kind, alone } = moveOf(best);
  if (picture.play.phase !== "round_one" || (kind !== "pass" && kind !== "order")) return sayMove(best);
  const close = moves.some(({ move, equal }) => equal && moveOf(move).kind !== kind);
  return say(close ? "setup.close" : `setup.answer.${kind}${alone ? "_alone" : ""}`);
}

function Advised({ setup, position }: { setup: Setup; position: Position }) {
  const { answer, refusal } = useRequest<AdvisedPosition>("/api/advice", setup, SETTLE_MS);
  const advice = answer?.advice;
  useEffect(() => {
    if (advice) announce(`${headline(advice, position)}. ${sayPhrases(advice.phrases)}`);
  }, [advice]);
  if (!advice) return <Waiting refusal={refusal} message="tip.thinking" />;
  return (
    <>
      <h2 data-answer>{headline(advice, position)}</h2>
      <Reason advice={advice} />
      <AdviceTable advice={advice} />
    </>
  );
}

/** The rest of the deal can be tapped in, move by move, for advice on any later decision. */
function NextMove({ position, onMove }: { position: Position; onMove: (move: string) => void }) {
  const { turn, next, seat } = position;
  // Another player might go under with any three of the low cards, which is too many to show unasked.
  const folded = turn === seat ? [] : next.filter((move) => moveOf(move).kind === "under");
  const buttons = (moves: string[]) => (
    <div class="next-moves">
      {moves.map((move) => (
        <button key={move} type="button" class="button" data-next={move} onClick={() => onMove(move)}>
          <MoveName move={move} />
        </button>
      ))}
    </div>
  );
  return (
    <Paper class="next-move">
      <h2 aria-live="polite">{turn === null ? say("ask.over") : seatingAt(position).say("setup.next", turn)}</h2>
      {buttons(next.filter((move) => !folded.includes(move)))}
      {folded.length > 0 && (
        <details class="group" data-group="under">
          <summary>{say("rule.go_under")}</summary>
          {buttons(folded)}
        </details>
      )}
    </Paper>
  );
}

interface Props {
  choice: RuleChoice;
  form: RuleForm;
  entered: Entered;
  change: (changes: Partial<Entered>) => void;
  children: ComponentChildren;
}

export function PositionAdvice({ choice, form, entered, change, children }: Props) {
  const setup: Setup = { ...choice, ...entered, upcard: entered.upcard ?? "" };
  // The last position stays up until the next has come, so that the page does not jump at each tap.
  const { answer, latest: position, refusal } = useRequest<Position>("/api/position", setup);
  const fault = refusal && !isPassing(refusal) ? refusal : undefined;
  /** What each step back left, to step forward to. */
  const [ahead, setAhead] = useState<Pick<Entered, "moves" | "drawn">[]>([]);
  const moves = entered.moves ?? position?.moves.map(([, move]) => move) ?? [];

  function enter(move: string) {
    if (!answer) return;
    setAhead([]);
    change({ moves: [...moves, move] });
  }
  function backTo(count: number) {
    const kept = moves.slice(0, count);
    setAhead([...ahead, { moves, drawn: entered.drawn }]);
    change({ moves: kept, drawn: kept.some((move) => moveOf(move)?.kind === "under") ? entered.drawn : [] });
  }
  function forward() {
    change(ahead.at(-1) ?? {});
    setAhead(ahead.slice(0, -1));
  }

  function trouble() {
    if (fault?.code === "coach.drawn")
      return <DrawnPicker pack={form.pack} cards={entered} onDone={(drawn) => change({ drawn })} />;
    const wrong = Number(fault?.values?.number);
    return (
      <div class="paper stack">
        {fault ? <Fault refusal={fault} /> : <Waiting refusal={refusal} />}
        {wrong > 0 && (
          <Button action="drop-moves" onClick={() => backTo(wrong - 1)}>
            {say("setup.drop_moves")}
          </Button>
        )}
        {fault?.code === "coach.not_drawn" && (
          <Button onClick={() => change({ drawn: [] })}>{say("setup.drop_drawn")}</Button>
        )}
      </div>
    );
  }
  const shown = !refusal && position;
  return (
    <div class="study answered">
      <div class="stage">
        {shown ? (
          <Diagram seating={seatingAt(shown)} picture={shown.picture} active={shown.turn} score={entered.score} />
        ) : (
          trouble()
        )}
        <div class="steps">
          <Button icon="back" action="take-back" disabled={!moves.length} onClick={() => backTo(moves.length - 1)}>
            {say("setup.take_back")}
          </Button>
          <Button icon="next" action="forward" disabled={!ahead.length} onClick={forward}>
            {say("setup.forward")}
          </Button>
        </div>
      </div>
      {shown && shown.turn === shown.seat && (
        <Paper class="advised-move">
          {answer ? <Advised setup={setup} position={shown} /> : <Waiting message="tip.thinking" />}
        </Paper>
      )}
      {shown && <NextMove position={shown} onMove={enter} />}
      {shown && <EarlierTricks position={shown} seating={seatingAt(shown)} />}
      {children}
      <Paper title={say("setup.share")} class="sharing">
        <ShareLink link={`${location.origin}/advice?${positionQuery(choice, entered)}`} />
      </Paper>
    </div>
  );
}
