import { say, saySuit } from "../app/words";
import { isFaceDown } from "../board/moves";
import { tricksOf } from "../board/scene";
import type { Seating } from "../board/seating";
import { Card } from "../cards/Card";
import { Suit } from "../cards/Suit";
import type { Marks, Picture, Seat, Turn } from "../net/protocol";
import { MoveName } from "./Advice";
import "./diagram.css";

const EDGES = [
  ["south", "north"],
  ["south", "west", "east"],
  ["south", "west", "north", "east"],
];

interface Props {
  seating: Seating;
  picture: Picture;
  /** The points of each side before the deal, the viewer's first. */
  score: number[];
  /** Whether the other seats' cards are face up, where they are known. */
  open?: boolean;
  /** The seat to light up. */
  active: Seat | null;
  /** A bid to show as said, beside those of the picture. */
  saying?: Turn;
  /** A CSS class for each card to ring. */
  rings?: Record<string, string>;
  /** Who takes the trick on the table. */
  winner?: Seat;
}

/** What each seat has said in the round of bidding at hand. */
function bidsShown({ seating, picture: { deal, play }, saying }: Props): Map<Seat, string> {
  if (play.trick.length || play.last_trick) return new Map();
  const bids = [...deal.bids, ...(saying ? [saying] : [])].filter(([, move]) => !isFaceDown(move));
  // Round one ends with its last pass, which going under does not bring nearer.
  const passes = [...bids.keys()].filter((index) => bids[index]?.[1] === "pass");
  return new Map(bids.slice(deal.upcard_state === "down" ? (passes[seating.size - 1] ?? -1) + 1 : 0));
}

function Ringed({ card, marks, ring }: { card?: string; marks: Marks; ring?: string }) {
  const face = card === "?" ? undefined : card;
  return (
    <span class={ring ? `ring ${ring}` : ""} data-card={face}>
      <Card card={face} mark={face ? marks[face] : undefined} />
    </span>
  );
}

function Place(props: Props & { seat: Seat; edge: string; said?: string }) {
  const { seating, picture, seat, said, rings = {} } = props;
  const { deal, play } = picture;
  const faces = props.open || seat === seating.me ? (picture.hands[seat] ?? []) : [];
  const cards = Array.from({ length: play.counts[seat] ?? 0 }, (_, index) => faces[index]);
  const resting = deal.sitting_out.includes(seat);
  const bubble = said && (
    <span class={`said ${said === "pass" ? "" : "bold"}`}>
      <MoveName move={said} />
    </span>
  );
  return (
    <li
      class={`place ${props.edge} side-${seating.side(seat)} ${resting && seat !== props.active ? "resting" : ""}`}
      data-seat={seat}
    >
      <span class="who">
        <bdi class="one-line" aria-current={seat === props.active}>
          {seating.called(seat)}
        </bdi>
        {deal.dealer === seat && <span class="badge dealer">{say("term.dealer")}</span>}
        {deal.maker === seat && <span class="badge maker">{say(deal.alone ? "badge.lone_maker" : "term.maker")}</span>}
        {resting && <span class="badge out">{say("term.sits_out")}</span>}
        {props.edge === "south" && bubble}
      </span>
      <span class="card-row">
        {cards.map((card, index) => (
          <Ringed key={card ?? index} card={card} marks={deal.marks} ring={card && rings[card]} />
        ))}
      </span>
      {props.edge !== "south" && bubble}
    </li>
  );
}

function Tally({ seating, name, figures }: { seating: Seating; name: "tricks" | "points"; figures: number[] }) {
  return (
    <p class={`corner-note ${name === "tricks" ? "right" : "low"}`} data-tally={name}>
      <small>{say(`term.${name}`)}</small>
      <span class="tally">
        {seating.sides.map((seat, side) => (
          <b key={seat} class={`side-${side}`}>
            <span class="unseen">{seating.sideName(seat)} </span>
            {figures[side]}
          </b>
        ))}
      </span>
    </p>
  );
}

/** A position at a glance. Unlike the board it can show every hand, and leaves room on a phone for the advice. */
export function Diagram(props: Props) {
  const { seating, picture, rings = {}, winner } = props;
  const { deal, play } = picture;
  const edgeOf = (seat: Seat) => EDGES[seating.size - 2]?.[seating.place(seat)] ?? "south";
  const bids = bidsShown(props);
  const playing = play.trick.length > 0 || play.last_trick !== null;
  const tricks = seating.sides.map((seat) => tricksOf({ seating, play }, seat));
  return (
    <div class="diagram-frame">
      <div class="diagram" data-diagram>
        {deal.trump && (
          <p class="corner-note">
            <small>{say("term.trump")}</small> <Suit suit={deal.trump} />
            <span class="unseen">{saySuit(deal.trump)}</span>
          </p>
        )}
        {playing && <Tally seating={seating} name="tricks" figures={tricks} />}
        <Tally seating={seating} name="points" figures={props.score} />
        <ul aria-label={say("board.players")}>
          {seating.seats.map((seat) => (
            <Place key={seat} {...props} seat={seat} edge={edgeOf(seat)} said={bids.get(seat)} />
          ))}
        </ul>
        {playing ? (
          <ol class="middle" aria-label={say("term.trick")}>
            {play.trick.map(([seat, card]) => (
              <li key={`${seat} ${card}`} class={`${edgeOf(seat)} ${seat === winner ? "takes" : ""}`}>
                <span class="unseen">{seating.called(seat)}</span>
                <Ringed card={card} marks={deal.marks} ring={rings[card]} />
              </li>
            ))}
          </ol>
        ) : (
          <p class={`middle turned ${deal.upcard_state}`}>
            <Card card={deal.upcard} />
            <span>{say(`odds.upcard.${deal.upcard_state}`)}</span>
          </p>
        )}
      </div>
    </div>
  );
}
