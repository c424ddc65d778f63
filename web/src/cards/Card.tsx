import { settings } from "../app/settings";
import { say, sayCard, sentence } from "../app/words";
import type { Marks } from "../net/protocol";
import "./cards.css";

type Mark = Marks[string];

export function faceUrl(card: string, full = false): string {
  return `/cards/${settings.fourColours.value ? 4 : 2}color${full ? "" : "-bf"}/${card}.svg`;
}

export function cardLabel(card: string, mark?: Mark): string {
  return sentence(sayCard(card)) + (mark ? `, ${say(`card.${mark}`)}` : "");
}

interface Props {
  /** A card's text, such as "JS". Without one, the back is shown. */
  card?: string | null;
  mark?: Mark;
  /** The ordinary face, for large cards. The default has large indices, which read well when small. */
  full?: boolean;
}

/** Its width is the CSS variable `--card`. */
export function Card({ card, mark, full }: Props) {
  if (!card) return <span class="card back" />;
  return (
    <span class="card" role="img" aria-label={cardLabel(card, mark)}>
      <img src={faceUrl(card, full)} alt="" draggable={false} />
      {mark && <span class="card-mark">{say(`mark.${mark}`)}</span>}
    </span>
  );
}

export function CardRow({ cards, marks = {} }: { cards: readonly string[]; marks?: Marks }) {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <span key={card}>
          <Card card={card} mark={marks[card]} />
        </span>
      ))}
    </span>
  );
}
