import { useEffect, useRef, useState } from "preact/hooks";
import { useListener, useTimeout } from "../../app/hooks";
import { announce } from "../../app/notices";
import { go, setAddress } from "../../app/router";
import { stored } from "../../app/storage";
import { say } from "../../app/words";
import { moveOf } from "../../board/moves";
import { lastLevel, opening, openTable } from "../../net/http";
import type { Outline, Seat, Step } from "../../net/protocol";
import { Button, IconButton, into, Select, Switch } from "../../ui/controls";
import { openDialogs } from "../../ui/Dialog";
import { Paper } from "../../ui/Page";
import { Waiting } from "../../ui/Waiting";
import { Diagram } from "../Diagram";
import { reviewUrl } from "../links";
import { isMarked } from "./analysis";
import { Comment, sayStep } from "./Comment";
import { MoveList } from "./MoveList";
import { seatingIn } from "./players";
import type { ReviewProps } from "./ReviewPage";
import { isCardPlay, pictureAt, seenBy } from "./steps";
import { sayScorers } from "./verdicts";
import "./deal.css";

/** Safari refuses to change the address as fast as a held key steps. */
const ADDRESS_MS = 400;

/** On a lower screen the headings scroll away, so that the cards and the verdict are in sight together. */
const LOW_SCREEN = 720;

const allCards = stored("review_all_cards", false);

type Props = ReviewProps & { outline: Outline };

function ringsOf({ move, decision }: Step): Record<string, string> {
  const cardOf = (text?: string | null) => moveOf(text ?? "")?.card ?? "";
  const better = decision && !["best", "equal"].includes(decision.verdict) ? decision.advised : undefined;
  return { [cardOf(better)]: "advised", [cardOf(move)]: isMarked(decision) ? "marked" : "made" };
}

/** The step that the link names, or else the viewer's costliest mistake or first decision. */
function firstShown(steps: Step[], me: Seat | null): number {
  const linked = new URLSearchParams(location.search).get("step");
  if (linked && /^\d+$/.test(linked) && steps[Number(linked)]) return Number(linked);
  const own = steps.flatMap(({ seat, decision }) => (seat === me && decision ? [decision] : []));
  return (own.filter(isMarked).toSorted((a, b) => b.cost - a.cost)[0] ?? own[0])?.step ?? 0;
}

function Stepper({ review, player, outline, all }: Props & { all: Step[] }) {
  const seating = seatingIn(review, outline, player);
  const { me } = seating;
  const top = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(() => firstShown(all, me));
  // Someone who did not play this deal has no hand of his own to see.
  const open = allCards.value || me === null;
  const steps = open ? all : seenBy(all, me);
  const step = steps[index] as Step;
  const last = steps.length - 1;
  useListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || event.metaKey || (event.target as Element).matches("select") || openDialogs.peek();
    if (by && !taken) setIndex((from) => Math.max(0, Math.min(from + by, last)));
  });
  useEffect(() => {
    // A link to another's decision is of no use with that hand face down.
    if (all[index]?.decision && all[index].seat !== me && location.search.includes("step=")) allCards.value = true;
  }, []);
  useEffect(() => announce(sayStep({ seating, outline, step }).join(". ")), [index, player]);
  useTimeout(() => setAddress(reviewUrl(review.id, { player }, outline.number, index)), ADDRESS_MS, [index, player]);

  const isMine = ({ seat, decision }: Step) => seat === me && decision !== null;
  const earlier = Math.max(0, steps.slice(0, index).findLastIndex(isMine));
  const later = steps.findIndex((each, at) => at > index && (isMine(each) || at === last));
  const controls = [
    { icon: "first", name: "earlier", to: earlier },
    { icon: "back", name: "back", to: Math.max(0, index - 1) },
    { icon: "next", name: "forward", to: Math.min(index + 1, last) },
    { icon: "last", name: "later", to: later < 0 ? last : later },
  ] as const;
  const nextDeal = review.deals.find(({ number }) => number > outline.number);
  function playAgain() {
    const place = { level: lastLevel.value, deal: outline.number, step: index, seat: me ?? step.seat ?? 0 };
    openTable(place, `/api/reviews/${review.id}/again`);
  }
  function pick(picked: number) {
    setIndex(picked);
    if ((top.current?.getBoundingClientRect().top ?? 0) < -100) top.current?.scrollIntoView();
  }
  const saying =
    step.seat !== null && step.move && !isCardPlay(step) ? ([step.seat, step.move] as [number, string]) : undefined;
  return (
    <div ref={top} class="study" data-at-step={index}>
      <div class="stage">
        <Diagram
          {...pictureAt(steps, index)}
          {...{ seating, saying }}
          open={open}
          active={step.seat}
          score={seating.bySide(outline.score)}
          rings={ringsOf(step)}
        />
        <div class="transport">
          {controls.map(({ icon, name, to }) => (
            <IconButton
              key={name}
              icon={icon}
              label={say(`study.${name}`)}
              action={name}
              onClick={() => setIndex(to)}
            />
          ))}
          <Switch
            name="all_cards"
            label={say("study.all_cards")}
            on={open}
            disabled={me === null}
            onChange={into(allCards)}
          />
        </div>
      </div>
      <Paper class="comment">
        <Comment {...{ seating, outline, step }} />
        {step.again && (
          <Button icon="undo" action="again" disabled={opening.value} onClick={playAgain}>
            {say("study.again")}
          </Button>
        )}
        {index === last && nextDeal && (
          <Button
            look="primary"
            action="next-deal"
            onClick={() => go(reviewUrl(review.id, { player }, nextDeal.number, 0))}
          >
            {say("study.next_deal")}
          </Button>
        )}
      </Paper>
      <MoveList seating={seating} steps={steps} current={index} onPick={pick} />
    </div>
  );
}

export function DealReview(props: Props) {
  const { analysis, review, player, outline } = props;
  const { deals } = review;
  const steps = analysis.deals.value.get(outline.number);
  const open = (deal?: Outline) => go(reviewUrl(review.id, { player }, deal?.number));
  const [before, after] = [-1, 1].map((by) => deals[deals.indexOf(outline) + by]);
  const describe = (deal: Outline) => `${deal.number}. ${sayScorers(seatingIn(review, deal, player), deal)}`;
  const picker = useRef<HTMLDivElement>(null);
  const arrived = steps !== undefined;
  useEffect(() => {
    if (innerHeight < LOW_SCREEN) picker.current?.scrollIntoView();
  }, [outline, arrived]);
  return (
    <>
      <div ref={picker} class="deal-picker">
        <IconButton icon="back" label={say("study.previous_deal")} disabled={!before} onClick={() => open(before)} />
        <label>
          <span class="unseen">{say("term.deal")}</span>
          <Select
            name="deal"
            value={deals.indexOf(outline)}
            choices={[...deals.keys()]}
            show={(index) => describe(deals[index] as Outline)}
            onChange={(index) => open(deals[index])}
          />
        </label>
        <IconButton icon="next" label={say("study.next_deal")} disabled={!after} onClick={() => open(after)} />
      </div>
      {steps ? (
        <Stepper key={outline.number} {...props} all={steps} />
      ) : (
        <div class="paper pending">
          <Waiting refusal={analysis.refusal.value} message="tip.thinking" />
        </div>
      )}
    </>
  );
}
