import { say, sayDate } from "../app/words";
import { decimal, signed } from "../coach/format";
import type { Trend } from "../net/protocol";
import { type Figure, perDeal, reach, running, SPAN } from "./trend";
import "../ui/plot.css";

const sayDay = (match?: Trend) => sayDate((match?.ended ?? 0) * 1000, { dateStyle: "medium" });

/** Luck is several times as loud as play, so each has a scale of its own. */
function Panel({ matches, figure }: { matches: Trend[]; figure: Figure }) {
  const [dots, line] = [matches.map((match) => perDeal([match], figure)), running(matches, figure)];
  const top = reach(dots);
  const bottom = figure === "luck" ? -top : 0;
  const show = figure === "luck" ? signed : decimal;
  const x = (index: number) => (100 * (index + 0.5)) / matches.length;
  const y = (value: number) => (100 * (top - Math.max(bottom, value))) / (top - bottom);
  const [first, now] = [perDeal(matches.slice(0, SPAN), figure), line.at(-1) ?? 0];
  return (
    <figure class={`trend ${figure}`} data-trend={figure}>
      <figcaption>
        <b>{say(`trend.${figure}`)}</b> <b data-now>{show(now)}</b>
      </figcaption>
      <div class="scale" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((value) => (
          <small key={value}>{show(value, top < 1 || figure === "cost" ? 2 : 0)}</small>
        ))}
      </div>
      <div class="plot" role="img" aria-label={say("trend.from_to", { first: show(first), now: show(now) })}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 50H100" />
          <polyline points={line.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
        </svg>
        {dots.map((value, index) => (
          <i key={index} style={{ left: `${x(index)}%`, top: `${y(value)}%` }} />
        ))}
      </div>
      <div class="trend-days" aria-hidden="true">
        <small>{sayDay(matches[0])}</small>
        <small>{sayDay(matches.at(-1))}</small>
      </div>
    </figure>
  );
}

export function TrendPlot({ matches }: { matches: Trend[] }) {
  return (
    <>
      <div class="columns">
        <Panel matches={matches} figure="cost" />
        <Panel matches={matches} figure="luck" />
      </div>
      <small>{say("trend.about", { span: SPAN })}</small>
    </>
  );
}
