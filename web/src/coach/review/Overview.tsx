import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import { say, sayRefusal } from "../../app/words";
import { Suit } from "../../cards/Suit";
import { WordChoice } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { LinkButton } from "../../ui/links";
import { Paper } from "../../ui/Page";
import { Waiting } from "../../ui/Waiting";
import { MoveName } from "../Advice";
import { percent } from "../format";
import { reviewUrl } from "../links";
import { isMarked } from "./analysis";
import { Chart } from "./Chart";
import { CardsReceived, LuckAndPlay } from "./Luck";
import { dealNumbered, seatIn, seatingIn } from "./players";
import type { ReviewProps } from "./ReviewPage";
import { Sign, sayCost, sayScorers } from "./verdicts";

function Result({ review, player }: ReviewProps) {
  const { rules, winners, deals } = review;
  const seating = seatingIn(review, deals.at(-1), player);
  const facts = [
    say(`variant.${review.variant}`),
    say("deals", { count: deals.length }),
    `${say("term.points")} ${seating.standing(review.score)}`,
    rules.rubber_target !== null && `${say("term.rubber_points")} ${seating.standing(review.rubber_points)}`,
  ];
  return (
    <div class="grow">
      <h2>{winners.length ? seating.sayOfSides("result.match", winners) : say("study.so_far")}</h2>
      <small>{facts.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : [])).join(" · ")}</small>
    </div>
  );
}

function Costliest({ analysis, review, player }: ReviewProps) {
  const [whose, setWhose] = useState("mine");
  const totals = analysis.totals.value;
  const seatingOf = (deal: number) => seatingIn(review, dealNumbered(review, deal), player);
  if (!totals) return analysis.refusal.value ? null : <Waiting message="tip.thinking" />;
  const decisions = (whose === "mine" ? totals.players[player]?.costliest : totals.costliest) ?? [];
  const counted = totals.players.filter((_, each) => whose !== "mine" || each === player);
  const sum = (name: "decisions" | "mistakes") => counted.reduce((total, each) => total + each[name], 0);
  const clean =
    analysis.deals.value.size < review.deals.length ? "none_yet" : sum("decisions") ? "none" : "none_judged";

  return (
    <>
      <WordChoice words="study.whose" value={whose} choices={["mine", "all"]} onChange={setWhose} />
      {decisions.length ? (
        <ol class="rows" data-costliest>
          {decisions.map((decision) => (
            <li key={`${decision.deal} ${decision.step}`}>
              <Link to={reviewUrl(review.id, { player }, decision.deal, decision.step)} class="row-link">
                <Sign verdict={decision.verdict} />
                <span class="grow">
                  <small>
                    {say("study.deal", { number: decision.deal })} ·{" "}
                    <bdi>{seatingOf(decision.deal).called(decision.seat)}</bdi>
                  </small>
                  <b>
                    <MoveName move={decision.move} /> <span class="instead">{say("study.better")}</span>{" "}
                    <MoveName move={decision.advised} />
                  </b>
                  <small>{sayCost(decision)}</small>
                </span>
                <Icon name="next" />
              </Link>
            </li>
          ))}
        </ol>
      ) : (
        <p class="flawless">{say(`study.${clean}`)}</p>
      )}
      <small>{say("study.counted", { decisions: sum("decisions"), mistakes: sum("mistakes") })}</small>
    </>
  );
}

function Deals({ analysis, review, player }: ReviewProps) {
  return (
    <ol class="deal-list" data-deals>
      {review.deals.map((deal, index) => {
        const { number, maker, trump } = deal;
        const seating = seatingIn(review, deal, player);
        const steps = analysis.deals.value.get(number);
        const slips = steps?.filter(({ seat, decision }) => seat === seating.me && isMarked(decision));
        const chance = review.chances[index + 1]?.[seatIn(review, index, player)];
        return (
          <li key={number} data-analysed={Boolean(steps)}>
            <Link to={reviewUrl(review.id, { player }, number)} class="row-link">
              <span class="number">{number}</span>
              <span class="grow">
                <b>{sayScorers(seating, deal)}</b>
                <small>
                  {trump && <Suit suit={trump} />}{" "}
                  {maker === null ? deal.finished && say(`score.${deal.reason}`) : <bdi>{seating.called(maker)}</bdi>}
                  {deal.alone && ` · ${say("term.alone")}`}
                  {chance !== undefined && ` · ${say("study.chance_after", { chance: percent(chance) })}`}
                </small>
              </span>
              {slips?.map(({ decision }) => decision && <Sign key={decision.step} verdict={decision.verdict} />)}
              <Icon name="next" />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

function Downloads({ review: { id, egn } }: ReviewProps) {
  return (
    <Paper title={say("study.egn")}>
      <p class="muted">{say("study.egn.about")}</p>
      <ul class="downloads">
        {egn.map(({ game, error }) => (
          <li key={game}>
            {error ? (
              <small>
                <b>{say("study.game", { number: game })}.</b> {sayRefusal(error)}
              </small>
            ) : (
              <LinkButton to={`/api/reviews/${id}/games/${game}.egn`} download icon="download" action="egn">
                {say("study.game", { number: game })}
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </Paper>
  );
}

export function Overview(props: ReviewProps) {
  const { review } = props;
  return (
    <>
      <Paper>
        <Result {...props} />
        {review.chances.length > 1 && (
          <>
            <h3 class="overline">{say("study.chart")}</h3>
            <Chart {...props} />
          </>
        )}
      </Paper>
      <div class="findings">
        <Paper title={say("study.costliest")} class="costliest">
          <Costliest {...props} />
        </Paper>
        <Paper title={say("study.split")}>
          <LuckAndPlay {...props} />
        </Paper>
        <Paper title={say("study.received")}>
          <CardsReceived {...props} />
        </Paper>
      </div>
      <Paper title={say("study.deals")}>
        <Deals {...props} />
      </Paper>
      {review.egn.length > 0 && <Downloads {...props} />}
    </>
  );
}
