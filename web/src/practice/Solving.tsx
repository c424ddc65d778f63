import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../app/notices";
import { say, sayCard } from "../app/words";
import { moveOf, sayMove } from "../board/moves";
import { Seating } from "../board/seating";
import { Card } from "../cards/Card";
import { useJoker } from "../cards/joker";
import { AdviceTable, MoveName, Reason } from "../coach/Advice";
import { Diagram } from "../coach/Diagram";
import { EarlierTricks } from "../coach/EarlierTricks";
import { sayPhrases } from "../coach/format";
import type { Position, Puzzle } from "../net/protocol";
import { Paper } from "../ui/Page";
import "./practice.css";

/** By seat, so that a puzzle that returns in another seat has other neighbours. */
const NAMES = ["Aistė", "Mantas", "Rūta", "Tadas"];

function question({ picture: { play }, next }: Position): string {
  if (play.phase === "play" && !play.trick.length) return say("ask.lead");
  return say(play.phase === "round_two" && !next.includes("pass") ? "ask.stuck" : `ask.${play.phase}`);
}

/** What the diagram does not show, and the answer may turn on. */
function Circumstances({ puzzle, seating }: { puzzle: Puzzle; seating: Seating }) {
  const { rules, picture, seat } = puzzle.position;
  const { deal, play, known } = picture;
  const rubber = seating.standing(puzzle.rubber_points);
  const facts = [
    say(`variant.${puzzle.variant}`),
    say("cards", { count: rules.pack }),
    puzzle.deals_left
      ? say("puzzle.deals_left", { count: puzzle.deals_left })
      : say("puzzle.game", { points: rules.game_points }),
    rules.rubber_target && say("puzzle.rubber", { rubber, target: rules.rubber_target }),
    (play.trick.length || play.last_trick) && say(`puzzle.upcard.${deal.upcard_state}`, { card: sayCard(deal.upcard) }),
    ...(known[seat] ?? []).map(([by, move]) =>
      say(by === seat ? "puzzle.parted" : "puzzle.given", { card: sayCard(moveOf(move).card ?? "") }),
    ),
  ];
  return <small data-circumstances>{facts.filter(Boolean).join(" · ")}</small>;
}

function Choices({ position, onMove }: { position: Position; onMove: (move: string) => void }) {
  const { next, picture, seat } = position;
  const hand = picture.hands[seat] ?? [];
  const inOrder = next.toSorted((a, b) => hand.indexOf(moveOf(a).card ?? "") - hand.indexOf(moveOf(b).card ?? ""));
  return (
    <div class="actions puzzle-choices">
      {inOrder.map((move) => {
        const { card } = moveOf(move);
        return (
          <button
            key={move}
            type="button"
            class={card ? "as-card" : "button"}
            aria-label={card && sayMove(move)}
            data-move={move}
            onClick={() => onMove(move)}
          >
            {card ? <Card card={card} mark={picture.deal.marks[card]} /> : <MoveName move={move} />}
          </button>
        );
      })}
    </div>
  );
}

interface Props {
  puzzle: Puzzle;
  onAnswer: (move: string, right: boolean) => void;
  /** Said after a right answer, and after a wrong one. */
  remarks?: [string, string];
  /** The way on, shown once it is answered. */
  children: ComponentChildren;
}

/** One decision, one tap, and then the coach's reason and figures. */
export function Solving({ puzzle, onAnswer, remarks, children }: Props) {
  const { position, advice } = puzzle;
  const [made, setMade] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const seating = new Seating(
    NAMES.slice(0, position.rules.players).map((name) => ({ name, bot: false })),
    position.seat,
  );
  const answers = advice.moves.filter(({ equal }) => equal).map(({ move }) => move);
  const right = answers.includes(made ?? "");
  useJoker(position.rules.joker);
  // The tapped button has gone, so the keyboard goes on from the heading.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (made) announce(sayPhrases(advice.phrases));
    else scrollTo(0, 0);
  }, [made]);

  function answer(move: string) {
    if (made) return;
    setMade(move);
    onAnswer(move, answers.includes(move));
  }
  const ringed = made ? [[made, "marked"], ...answers.map((move) => [move, "advised"])] : [];
  const rings = Object.fromEntries(ringed.map(([move = "", ring]) => [moveOf(move).card, ring]));
  // A tap on a card in the hand is as good as one on its button.
  const tapped = (event: MouseEvent) => {
    const card = (event.target as Element).closest<HTMLElement>(".south [data-card]")?.dataset.card;
    const move = card && position.next.find((each) => moveOf(each).card === card);
    if (move) answer(move);
  };
  return (
    <div class="study puzzle" data-puzzle={puzzle.theme}>
      {/* biome-ignore lint/a11y: each card has a button of its own */}
      <div class="puzzle-stage" onClick={tapped}>
        <Diagram
          {...{ seating, rings }}
          picture={position.picture}
          active={position.seat}
          score={seating.bySide(puzzle.score)}
        />
        <Circumstances {...{ puzzle, seating }} />
      </div>
      <Paper class="puzzle-panel" data-verdict={made && (right ? "right" : "wrong")}>
        <div class="puzzle-heading">
          <h2 ref={heading} tabIndex={-1}>
            {made ? say(right ? "puzzle.right" : "puzzle.wrong") : question(position)}
          </h2>
          {made && children}
        </div>
        {made ? (
          <>
            <Reason advice={advice} />
            {remarks && <p class="muted">{remarks[right ? 0 : 1]}</p>}
            <AdviceTable advice={advice} made={made} />
          </>
        ) : (
          <Choices position={position} onMove={answer} />
        )}
      </Paper>
      <EarlierTricks {...{ position, seating }} />
    </div>
  );
}
