import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Link, setAddress } from "../../app/router";
import { say } from "../../app/words";
import { useJoker } from "../../cards/joker";
import type { Review } from "../../net/protocol";
import { tokens } from "../../net/tokens";
import { Select } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { LinkButton } from "../../ui/links";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/Waiting";
import { reviewUrl } from "../links";
import { Analysis } from "./analysis";
import { DealReview } from "./DealReview";
import { Overview } from "./Overview";
import { dealNumbered, isOnlyPerson, linkedPlayer, nameOf } from "./players";
import "./overview.css";

export interface ReviewProps {
  analysis: Analysis;
  review: Review;
  /** Whose view it is: a place in `review.players`. */
  player: number;
}

/** Until every deal is analysed. */
function Progress({ analysis, review }: ReviewProps) {
  const [done, total] = [analysis.deals.value.size, review.deals.length];
  const refusal = analysis.refusal.value;
  if (refusal) return <Waiting refusal={refusal} />;
  if (done === total) return null;
  return (
    <label class="filling">
      <small>{say("study.progress", { done, total })}</small>
      <progress value={done} max={total} />
    </label>
  );
}

/** The table that the match was played at, if this browser has been there. */
function BackToTable({ id }: { id: string }) {
  const table = id.replace(/-\d+$/, "");
  if (!tokens.get(table)) return null;
  return (
    <LinkButton to={`/t/${table}`} icon="back" action="to-table">
      {say("study.to_table")}
    </LinkButton>
  );
}

export function ReviewPage({ id, deal }: { id: string; deal?: number }) {
  const analysis = useMemo(() => new Analysis(id), [id]);
  const followed = useRef<number | null>(null);
  const [chosen, setChosen] = useState<number>();
  analysis.wanted = deal;
  useEffect(() => analysis.start(), [analysis]);
  useEffect(() => {
    // The link that led here from the overview is gone, and the focus with it.
    if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
  }, [deal]);

  const review = analysis.review.value;
  useJoker(review?.rules.joker);
  if (!review) {
    return (
      <Page title={say("study.title")} class="notice">
        <Waiting refusal={analysis.refusal.value} />
        {analysis.refusal.value && <LinkButton to="/review">{say("upload.open")}</LinkButton>}
      </Page>
    );
  }
  const outline = dealNumbered(review, deal);
  // A link may name a seat, which stands for a player only in the deal that it opened.
  followed.current ??= linkedPlayer(review, location.search, outline);
  const player = chosen ?? followed.current;
  const props = { analysis, review, player };
  function follow(other: number) {
    setAddress(reviewUrl(id, { player: other }, deal));
    setChosen(other);
  }
  return (
    <Page title={say("study.title")} class="review">
      <div class="review-head">
        <BackToTable id={id} />
      </div>
      <div class="review-bar">
        <nav class="tabs" aria-label={say("study.title")}>
          <Link to={reviewUrl(id, { player })} aria-current={!outline} action="overview">
            {say("study.overview")}
          </Link>
          <Link
            to={reviewUrl(id, { player }, (outline ?? review.deals[0])?.number)}
            aria-current={Boolean(outline)}
            action="deals"
          >
            {say("study.move_by_move")}
          </Link>
        </nav>
        <label class="viewpoint">
          <Icon name="person" />
          <span class="unseen">{say("study.viewpoint")}</span>
          <Select
            name="player"
            value={player}
            choices={[...review.players.keys()]}
            show={(each) =>
              isOnlyPerson(review, each) && !review.players[each]?.name ? say("term.you") : nameOf(review, each)
            }
            onChange={follow}
          />
        </label>
      </div>
      {outline ? (
        <DealReview {...props} outline={outline} />
      ) : (
        <>
          <Progress {...props} />
          <Overview {...props} />
        </>
      )}
    </Page>
  );
}
