import { settings } from "../app/settings";
import { say, sayCard, sentence } from "../app/words";
import type { Marks } from "../net/protocol";
import "./cards.css";

type Mark = Marks[string];

/** From this width in pixels, the ordinary face reads well. Below it, the one with large indices is used. */
const FULL_FACE = 120;

export function faceUrl(card: string, width = 0): string {
  return `/cards/${settings.fourColours.value ? 4 : 2}color${width >= FULL_FACE ? "" : "-bf"}/${card}.svg`;
}

export function cardLabel(card: string, mark?: Mark): string {
  return sentence(sayCard(card)) + (mark ? `, ${say(`card.${mark}`)}` : "");
}

interface Props {
  /** A card's text, such as "JS". Without one, the back is shown. */
  card?: string | null;
  mark?: Mark;
  /** In pixels. Without it, the CSS variable `--card` sets the width. */
  width?: number;
  /** The ordinary face, whatever the width. */
  full?: boolean;
}

export function Card({ card, mark, width, full }: Props) {
  const style = width ? { "--card": `${width}px` } : undefined;
  if (!card) return <span class="card back" style={style} />;
  return (
    <span class="card" style={style} role="img" aria-label={cardLabel(card, mark)}>
      <img src={faceUrl(card, full ? FULL_FACE : width)} alt="" draggable={false} />
      {mark && <span class="card-mark">{say(`mark.${mark}`)}</span>}
    </span>
  );
}

export function CardRow({ cards, marks = {} }: { cards: readonly string[]; marks?: Marks }) {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <Card key={card} card={card} mark={marks[card]} />
      ))}
    </span>
  );
}
