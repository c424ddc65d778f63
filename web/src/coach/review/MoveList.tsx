import { say } from "../../app/words";
import type { Seating } from "../../board/seating";
import type { Step } from "../../net/protocol";
import { MoveName } from "../Advice";
import { decimal } from "../format";
import { isMarked } from "./analysis";
import { rounds } from "./steps";
import { Sign } from "./verdicts";

interface Props {
  seating: Seating;
  steps: Step[];
  current: number;
  onPick: (index: number) => void;
}

/** The whole deal at a glance, with what each decision cost. */
export function MoveList({ seating, steps, current, onPick }: Props) {
  function entry(index: number) {
    const { seat, move, decision } = steps[index] as Step;
    return (
      <li key={index}>
        <button
          type="button"
          class={`side-${seating.side(seat ?? 0)} ${isMarked(decision) ? "marked" : ""}`}
          aria-current={index === current && "step"}
          data-step={index}
          onClick={() => onPick(index)}
        >
          <bdi class="one-line">{seating.called(seat ?? 0)}</bdi> <MoveName move={move ?? ""} />{" "}
          {decision && (
            <small>
              <Sign verdict={decision.verdict} />
              {decision.cost >= 0.005 && decision.verdict !== "best" && decimal(-decision.cost)}
            </small>
          )}
        </button>
      </li>
    );
  }
  return (
    <section class="paper move-list" aria-label={say("study.moves")}>
      {rounds(steps).map((indexes, trick) => (
        <div key={trick}>
          <h3 class="overline">{trick ? say("study.trick", { number: trick }) : say("history.bidding")}</h3>
          <ol>{indexes.map(entry)}</ol>
        </div>
      ))}
    </section>
  );
}
