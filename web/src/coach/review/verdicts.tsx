import { label, say } from "../../app/words";
import type { Seating } from "../../board/seating";
import type { Decision, Outline } from "../../net/protocol";
import { decimal, percent } from "../format";
import { isMarked } from "./analysis";

const SIGNS = { best: "✓", equal: "=", unclear: "≈", mistake: "?", blunder: "??" };

/** A sign as well as a colour, as in a chess book. */
export function Sign({ verdict }: Pick<Decision, "verdict">) {
  return (
    <span class={`sign ${verdict}`} role="img" aria-label={label(`coach.verdict.${verdict}`)}>
      {SIGNS[verdict]}
    </span>
  );
}

/** Moves are chosen for the match, so a move may cost chances and no points. */
export function sayCost(decision: Decision): string {
  const { cost, cost_margin, win_cost } = decision;
  const points = say("study.cost", { points: decimal(Math.max(0, cost)), margin: decimal(cost_margin) });
  if (win_cost === null) return points;
  const win = percent(Math.max(0, win_cost), 1);
  if (isMarked(decision) && cost <= cost_margin) return label("coach.review.score_cost", { win });
  return say("study.win_cost", { cost: points, win });
}

export function sayScorers(seating: Seating, { points, finished }: Outline): string {
  const scorers = seating.seats.filter((seat) => points[seat]);
  if (!scorers.length) return say(finished ? "result.nobody" : "study.unfinished_deal");
  const theirs = seating.size === 4 && !scorers.some((seat) => seating.isOurs(seat));
  const who = theirs ? say("study.they_score") : seating.sayOfSides("result.scores", scorers);
  return say("result.points", { who, points: Math.max(...points) });
}

export const sayOutcome = ({ reason, makers_tricks: tricks }: Outline): string =>
  reason ? label(reason === "thrown_in" ? "score.thrown_in" : `outcome.${reason}`, { tricks }) : "";
