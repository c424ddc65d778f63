import { useState } from "preact/hooks";
import { say } from "../../app/words";
import { Card, cardLabel } from "../../cards/Card";
import { type Entered, HAND_SIZE, SMALL } from "./link";

type Cards = Pick<Entered, "hand" | "upcard">;
type Props = { pack: string[]; cards: Cards };

const CARDS_DRAWN = 3;

/** A tap puts a card back if it is out. Otherwise it fills the hand, and then is the upcard. */
function tapped({ hand, upcard }: Cards, card: string): Cards {
  if (card === upcard) return { hand, upcard: undefined };
  if (hand.includes(card)) return { hand: hand.toSpliced(hand.lastIndexOf(card), 1), upcard };
  return hand.length < HAND_SIZE ? { hand: [...hand, card], upcard } : { hand, upcard: card };
}

function Slot({ card, next, onTap }: { card?: string; next: boolean; onTap: (card: string) => void }) {
  if (!card) return <span class={`slot empty ${next ? "next" : ""}`} />;
  const name = card === SMALL ? say("setup.put_back_small") : say("setup.put_back", { card });
  return (
    <button type="button" class="slot" aria-label={name} title={name} data-card={card} onClick={() => onTap(card)}>
      {card === SMALL ? <span class="small-card">{SMALL}</span> : <Card card={card} />}
    </button>
  );
}

interface PackProps {
  pack: string[];
  picked: (string | undefined)[];
  /** Cards that are elsewhere. */
  gone?: (string | undefined)[];
  onTap: (card: string) => void;
}

function Pack({ pack, picked, gone = [], onTap }: PackProps) {
  const button = (card: string) => (
    <button
      key={card}
      type="button"
      aria-label={cardLabel(card)}
      aria-pressed={picked.includes(card)}
      disabled={gone.includes(card)}
      data-pick={card}
      onClick={() => onTap(card)}
    >
      <Card card={card} />
    </button>
  );
  return (
    <fieldset class="pack" aria-label={say("setup.pack")}>
      {[..."CDSH"].map((suit) => (
        <div key={suit}>
          {pack
            .filter((card) => card[1] === suit)
            .toReversed()
            .map(button)}
        </div>
      ))}
    </fieldset>
  );
}

/** The three cards that the player took by going under. */
export function DrawnPicker({ pack, cards, onDone }: Props & { onDone: (drawn: string[]) => void }) {
  const [drawn, setDrawn] = useState<string[]>([]);
  function onTap(card: string) {
    const picked = drawn.includes(card) ? drawn.filter((other) => other !== card) : [...drawn, card];
    setDrawn(picked);
    if (picked.length === CARDS_DRAWN) onDone(picked);
  }
  return (
    <div class="picker" data-drawn>
      <p role="status">{say("setup.tap_drawn", { count: CARDS_DRAWN - drawn.length })}</p>
      <Pack pack={pack} picked={drawn} gone={[...cards.hand, cards.upcard]} onTap={onTap} />
    </div>
  );
}

export function CardPicker({ pack, cards, onChange }: Props & { onChange: (cards: Cards) => void }) {
  const { hand, upcard } = cards;
  const onTap = (card: string) => onChange(tapped(cards, card));
  const missing = HAND_SIZE - hand.length;
  return (
    <div class="picker">
      <div class="slots">
        <fieldset data-hand>
          <legend>{say("board.hand")}</legend>
          {Array.from({ length: HAND_SIZE }, (_, index) => (
            <Slot key={index} card={hand[index]} next={index === hand.length} onTap={onTap} />
          ))}
        </fieldset>
        <fieldset data-upcard>
          <legend>{say("odds.upcard.up")}</legend>
          <Slot card={upcard} next={!missing} onTap={onTap} />
        </fieldset>
      </div>
      <p role="status">
        {missing ? say("setup.tap_hand", { count: missing }) : say(upcard ? "setup.tap_again" : "setup.tap_upcard")}
      </p>
      <Pack pack={pack} picked={[...hand, upcard]} onTap={onTap} />
      <button
        type="button"
        class="any-small"
        data-action="small-card"
        disabled={!missing}
        onClick={() => onChange({ hand: [...hand, SMALL], upcard })}
      >
        <b>{SMALL}</b> {say("setup.small")}
      </button>
    </div>
  );
}
