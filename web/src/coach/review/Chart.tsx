import { useState } from "preact/hooks";
import { go } from "../../app/router";
import { say } from "../../app/words";
import type { Outline } from "../../net/protocol";
import { percent } from "../format";
import { reviewUrl } from "../links";
import { isMarked } from "./analysis";
import { seatIn, seatingIn } from "./players";
import type { ReviewProps } from "./ReviewPage";
import { sayScorers } from "./verdicts";
import "../../ui/plot.css";
import "./chart.css";

const MOST_TICKS = 12;

/** The viewer's chance of winning, deal by deal. The list of deals holds the same figures for keyboards. */
export function Chart({ analysis, review, player }: ReviewProps) {
  const [pointed, setPointed] = useState<number | null>(null);
  const { deals } = review;
  const chances = review.chances.map((each, index) => each[seatIn(review, Math.max(0, index - 1), player)] ?? 0);
  const x = (index: number) => (100 * index) / deals.length;
  const y = (chance = 0) => 100 * (1 - chance);
  const line = chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ");
  const even = y(1 / seatingIn(review, deals[0], player).sides.length);
  const area = `0,${even} ${line} 100,${even}`;
  const newGames = [...deals.keys()].filter(
    (index) => index && String(deals[index]?.rubber_points) !== String(deals[index - 1]?.rubber_points),
  );
  const erred = (deal?: Outline) =>
    analysis.deals.value
      .get(deal?.number ?? 0)
      ?.some(({ decision }) => isMarked(decision) && deal?.players[decision?.seat ?? 0] === player);

  function indexAt(event: MouseEvent): number {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return Math.max(0, Math.min(Math.floor((deals.length * (event.clientX - box.left)) / box.width), deals.length - 1));
  }
  const deal = pointed === null ? undefined : deals[pointed];
  const swing = chances.slice(pointed ?? 0).slice(0, 2);
  return (
    <figure class="chart">
      <div class="scale" aria-hidden="true">
        {[1, 0.5, 0].map((chance) => (
          <small key={chance}>{percent(chance)}</small>
        ))}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of deals has the same links */}
      <div
        class="plot"
        role="img"
        aria-label={`${say("study.chart")}: ${chances.map((chance) => percent(chance)).join(", ")}`}
        data-chart
        onPointerMove={(event) => setPointed(indexAt(event))}
        onPointerLeave={() => setPointed(null)}
        onClick={(event) => go(reviewUrl(review.id, { player }, deals[indexAt(event)]?.number))}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <clipPath id="ahead">
            <rect width="100" height={even} />
          </clipPath>
          <clipPath id="behind">
            <rect width="100" y={even} height={100 - even} />
          </clipPath>
          {pointed !== null && <rect class="pointed" x={x(pointed)} width={x(1)} height="100" />}
          <polygon class="side-0" points={area} clip-path="url(#ahead)" />
          <polygon class="side-1" points={area} clip-path="url(#behind)" />
          <path d={`M0 ${even}H100`} />
          {newGames.map((index) => (
            <path key={index} class="new-game" d={`M${x(index)} 0V100`} />
          ))}
          <polyline points={line} />
        </svg>
        {chances.map((chance, index) => (
          <i
            key={index}
            class={erred(deals[index - 1]) ? "erred" : ""}
            style={{ left: `${x(index)}%`, top: `${y(chance)}%` }}
          />
        ))}
      </div>
      <div class="ticks" aria-hidden="true">
        {deals.map(({ number }, index) => (
          <small key={number}>{index % Math.ceil(deals.length / MOST_TICKS) === 0 && number}</small>
        ))}
      </div>
      <figcaption>
        {deal ? (
          <small>
            <b>{say("study.deal", { number: deal.number })}</b> · {sayScorers(seatingIn(review, deal, player), deal)} ·{" "}
            {swing.map((chance) => percent(chance)).join(" → ")}
          </small>
        ) : (
          <small>{say("study.chart.about")}</small>
        )}
      </figcaption>
    </figure>
  );
}
