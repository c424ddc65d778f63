import { say } from "../app/words";
import { sayMove } from "../board/moves";
import { percent, signed } from "../coach/format";
import { reviewUrl } from "../coach/links";
import { ShareLink } from "../lobby/Invitation";
import type { Daily, DailyDeal, DailyResult } from "../net/protocol";
import { BoardName } from "../player/BoardName";
import { IconLink } from "../ui/links";
import { Paper } from "../ui/Page";
import { expertsPoints, shareLine } from "./share";

interface Props {
  daily: Daily;
  result: DailyResult;
}

const figure = (points: number | null | undefined, digits = 0) =>
  points === null || points === undefined ? "–" : signed(points, digits);

function sayBids({ own, expert, bids }: DailyDeal): string[] {
  if (!own.bid) return [say("daily.no_bid")];
  const all = bids.reduce((sum, { tries }) => sum + tries, 0);
  const others = bids.map(({ bid, tries }) => `${sayMove(bid)} ${percent(tries / all)}`).join(", ");
  return [
    `${say("term.you")}: ${sayMove(own.bid)}`,
    expert ? `${say("level.expert")}: ${sayMove(expert.bid)}` : "",
    others && `${say("daily.field")}: ${others}`,
  ].filter(Boolean);
}

function Deals({ result: { deals, table, others } }: Pick<Props, "result">) {
  return (
    <table class="daily-deals">
      <thead>
        <tr>
          <th scope="col">{say("daily.number")}</th>
          <th scope="col">{say("term.you")}</th>
          <th scope="col">{say("level.expert")}</th>
          {others > 0 && <th scope="col">{say("daily.field")}</th>}
          <th scope="col">
            <span class="unseen">{say("study.open")}</span>
          </th>
        </tr>
      </thead>
      {deals.map((deal, index) => (
        <tbody key={index} data-daily-deal={index + 1}>
          <tr>
            <th scope="rowgroup" rowSpan={2}>
              {index + 1}
            </th>
            <td>
              <b class={`mark-${Math.sign(deal.own.points - (deal.expert ?? deal.own).points) + 1}`}>
                {figure(deal.own.points)}
              </b>
            </td>
            <td>{figure(deal.expert?.points)}</td>
            {others > 0 && <td>{figure(deal.field, 1)}</td>}
            <td rowSpan={2}>
              <IconLink
                to={reviewUrl(`${table}-1`, { seat: 0 }, index + 1)}
                icon="chart"
                label={say("daily.review", { number: index + 1 })}
                action="review"
              />
            </td>
          </tr>
          <tr>
            <td colSpan={others > 0 ? 3 : 2}>
              <small>{sayBids(deal).join(" · ")}</small>
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

export function Result({ daily, result, onChange }: Props & { onChange: () => void }) {
  const expert = expertsPoints(result);
  const totals = [
    [say("term.you"), figure(result.points)],
    [say("level.expert"), figure(expert)],
    ...(result.others ? [[say("daily.field"), figure(result.field, 1)]] : []),
  ];
  return (
    <>
      <Paper title={say("daily.result")} data-daily="result" aria-busy={expert === null}>
        <dl class="daily-totals">
          {totals.map(([name, points]) => (
            <div key={name}>
              <dt class="overline">{name}</dt>
              <dd class="big-figure">{points}</dd>
            </div>
          ))}
        </dl>
        <p role="status">
          {expert === null
            ? say("daily.expert_plays")
            : say("daily.margin", { points: signed(result.points - expert, 0) })}{" "}
          {!result.ranked
            ? say("daily.unranked")
            : result.others > 0 && say("daily.place", { place: result.place, of: result.others + 1 })}
        </p>
        {expert !== null && <ShareLink link={shareLine(daily, result)} label={say("daily.share")} />}
        <small>{say("daily.share.about")}</small>
      </Paper>
      <Paper title={say("daily.deals")}>
        <Deals result={result} />
      </Paper>
      <Paper title={say("daily.board")} data-daily="board">
        {result.board.length ? (
          <ol class="ladder">
            {result.board.map(({ place, name, points, own }, index) => (
              <li key={index} class={own ? "own" : ""}>
                {place}. <bdi class="grow">{name}</bdi> {figure(points)}
              </li>
            ))}
          </ol>
        ) : (
          <p class="muted">{say("daily.board.empty")}</p>
        )}
        <BoardName name={daily.name ?? ""} onSaved={onChange} />
      </Paper>
    </>
  );
}
