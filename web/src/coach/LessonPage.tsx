import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTimeout } from "../app/hooks";
import { announce } from "../app/notices";
import { address, setAddress, useTitle } from "../app/router";
import { tempo } from "../app/settings";
import { say } from "../app/words";
import { Board } from "../board/Board";
import type { Scene } from "../board/scene";
import { Seating } from "../board/seating";
import { CardRow } from "../cards/Card";
import { opening, openTable } from "../net/http";
import type { LessonScript, LessonStep } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { choiceOf, remember } from "../rules/choice";
import { Button, IconButton } from "../ui/controls";
import { IconLink } from "../ui/links";
import { Page } from "../ui/Page";
import { SettingsDialog } from "../ui/SettingsDialog";
import { Waiting } from "../ui/Waiting";
import { sayPhrases } from "./format";
import "./lesson.css";

const BEAT_MS = 850;
const SEATING = new Seating(
  ["", "Mantas", "Rūta", "Tadas"].map((name) => ({ name, bot: name !== "" })),
  0,
);

function sceneOf({ picture, trick_done, topic }: LessonStep): Scene {
  const { deal, play, hands, known } = picture;
  const scene = { seating: SEATING, deal, play, hand: hands[0] ?? [], known: known[0] ?? [] };
  const last = play.last_trick;
  if (!trick_done || topic === "score" || !last) return scene;
  const tricks_won = play.tricks_won.map((count, seat) => count - Number(seat === last.winner));
  const lingering = { ...play, turn: null, trick: last.cards, last_trick: null, tricks_won };
  return { ...scene, play: lingering, moment: { kind: "trick", winner: last.winner } };
}

function Score({ score }: { score: number[] }) {
  return (
    <p class="prompt panel lesson-score">
      {SEATING.sides.map((seat) => (
        <span key={seat} class={`side-${seat}`}>
          {SEATING.sideName(seat)} <b data-points>{score[seat]}</b>
        </span>
      ))}
    </p>
  );
}

function Topics({ steps, topic }: { steps: LessonStep[]; topic: string }) {
  const topics = [...new Set(steps.map((step) => step.topic))];
  return (
    <ol class="topics" aria-label={say("tutor.title")}>
      {topics.map((name, index) => (
        <li key={name} class={index < topics.indexOf(topic) ? "done" : ""} aria-current={name === topic && "step"}>
          <span>{say(`lesson.topic.${name}`)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The step that the address names, so that a reload goes on from it. */
function linkedStep(steps: LessonStep[]): number {
  const step = Number(new URLSearchParams(address().search).get("step"));
  return step in steps ? step : 0;
}

function Guided({ steps, variant, rules }: LessonScript) {
  const [{ index, missed }, setPlace] = useState(() => ({ index: linkedStep(steps), missed: false }));
  const [showSettings, setShowSettings] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  const goTo = (to: number) => setPlace({ index: to, missed: false });
  const step = steps[index] as LessonStep;
  const silent = !step.text.length;
  // What was last said stays up while the others move.
  const told = steps.findLastIndex((each, at) => at <= index && each.text.length);
  const earlier = steps.findLastIndex((each, at) => at < told && each.text.length);
  const text = sayPhrases(missed && step.retry ? [step.retry] : (steps[told]?.text ?? []));
  const last = index === steps.length - 1;

  useEffect(() => announce(text), [text]);
  useLayoutEffect(() => setAddress(`/lesson?step=${told}`), [told]);
  useTimeout(() => goTo(index + 1), silent && !last ? BEAT_MS * tempo.peek() : null, [index]);
  useLayoutEffect(() => {
    const idle = document.activeElement === document.body || document.activeElement?.closest(".hand, .prompt");
    if (idle) buttons.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [index]);

  async function playTheSameGame() {
    const choice = choiceOf({ variant, rules });
    if (await openTable({ ...choice, level: "novice" })) remember(choice);
  }
  const onMove = (move: string) => (move === step.expect ? goTo(index + 1) : setPlace({ index, missed: true }));
  return (
    <main class="game lesson" data-topic={step.topic}>
      <section class="tutor" aria-labelledby="topic">
        <Topics steps={steps} topic={step.topic} />
        <h1 id="topic">{say(`lesson.topic.${step.topic}`)}</h1>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <p key={text} class={missed ? "missed" : silent ? "muted" : ""} tabIndex={0} data-told>
          {text}
        </p>
        <div ref={buttons} class="tutor-buttons">
          {earlier >= 0 && (
            <IconButton icon="back" label={say("tutor.back")} action="back" onClick={() => goTo(earlier)} />
          )}
          {last ? (
            <Button look="primary" action="play-now" disabled={opening.value} onClick={playTheSameGame}>
              {say("home.play_now")}
            </Button>
          ) : (
            !silent &&
            !step.prompt && (
              <Button look="primary" action="continue" onClick={() => goTo(index + 1)}>
                {say("tutor.continue")}
              </Button>
            )
          )}
        </div>
      </section>
      <Board
        scene={sceneOf(step)}
        prompt={step.prompt}
        suggested={step.expect ?? undefined}
        onMove={onMove}
        message={
          step.topic === "score" ? (
            <Score score={step.score} />
          ) : (
            step.show.length > 0 && (
              <figure class="prompt panel laid-out">
                <CardRow cards={step.show} marks={step.topic === "bowers" ? trumpMarks(steps) : {}} />
                <figcaption>{say("tutor.high_to_low")}</figcaption>
              </figure>
            )
          )
        }
        heading={
          <>
            <IconLink to="/" icon="home" label={say("page.home")} action="home" />
            <IconButton icon="settings" label={say("settings.title")} onClick={() => setShowSettings(true)} />
          </>
        }
      />
      {showSettings && <SettingsDialog onClose={() => setShowSettings(false)} />}
    </main>
  );
}

/** The bowers are taught before trump is made, so their marks come from the end of the deal. */
const trumpMarks = (steps: LessonStep[]) => steps.at(-1)?.picture.deal.marks;

export function LessonPage() {
  const { answer, refusal } = useRequest<LessonScript>("/api/lesson");
  useTitle(say("tutor.title"));
  if (answer) return <Guided {...answer} />;
  return (
    <Page title={say("tutor.title")} class="notice">
      <Waiting refusal={refusal} />
    </Page>
  );
}
