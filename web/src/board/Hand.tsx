import { useRef } from "preact/hooks";
import { say } from "../app/words";
import { Card, cardLabel } from "../cards/Card";
import type { Marks, Prompt } from "../net/protocol";
import type { Choice } from "./choice";
import { useFlight } from "./flight";
import type { Pose } from "./layout";
import { isFaceDown, sayMove } from "./moves";

interface HeldCard {
  card: string;
  pose: Pose;
  start?: Pose;
  full: boolean;
}

interface Props {
  marks: Marks;
  prompt: Prompt | null;
  /** Whether a click would reach the table now. */
  ready: boolean;
  /** The card just received, or the one that a coach points at. */
  stressed?: string;
  choice: Choice;
}

export function Hand({ cards, ...props }: Props & { cards: HeldCard[] }) {
  const touched = useRef(false);
  // A click from the keyboard or a screen reader has no detail, and needs no second one.
  const tap = (card: string, event: MouseEvent) => props.choice.tap(card, touched.current && event.detail > 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold cards that lie across the board
    <div
      class="hand"
      role="group"
      aria-label={say("board.hand")}
      data-hand
      onPointerDown={(event) => {
        touched.current = event.pointerType === "touch";
      }}
    >
      {cards.map((held, index) => (
        <HandCard key={held.card} {...props} {...held} index={index} onClick={(event) => tap(held.card, event)} />
      ))}
    </div>
  );
}

function HandCard(props: Props & HeldCard & { index: number; onClick: (event: MouseEvent) => void }) {
  const { card, marks, choice } = props;
  const move = choice.moveWith(card);
  const illegal = props.prompt?.illegal[card];
  const picked = choice.picked?.includes(card);
  const name = cardLabel(card, marks[card]);
  const states = {
    playable: move || choice.canPick(card),
    illegal: illegal || (choice.picked && !choice.canPick(card)),
    lifted: picked || choice.lifted === card,
    stressed: props.stressed === card,
  };
  const classes = Object.entries(states).flatMap(([state, on]) => (on ? [state] : []));
  return (
    <button
      type="button"
      class={`placed ${classes.join(" ")}`}
      data-card={card}
      data-move={props.ready ? move : undefined}
      aria-label={illegal ? say("board.illegal", { card: name }) : move && isFaceDown(move) ? sayMove(move) : name}
      aria-pressed={picked}
      aria-disabled={picked === false && states.illegal ? true : undefined}
      onClick={props.onClick}
      {...useFlight<HTMLButtonElement>(props.pose, props.start, 40 + props.index)}
    >
      <Card card={card} mark={marks[card]} full={props.full} />
    </button>
  );
}
