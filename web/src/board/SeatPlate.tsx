import type { ComponentChildren } from "preact";
import { say } from "../app/words";
import { CardName } from "../cards/Card";
import { Suit } from "../cards/Suit";
import type { Deal, Seat } from "../net/protocol";
import { Icon } from "../ui/Icon";
import type { Edge, Point } from "./layout";
import { cardsUnder, moveKey, moveOf, sayMove } from "./moves";
import { isDealt, lastWords, type Scene } from "./scene";
import type { Seating } from "./seating";

export function Avatar({ seating, seat }: { seating: Seating; seat: Seat }) {
  return (
    <span class={`avatar side-${seating.side(seat)}`} aria-hidden="true">
      {seating.initial(seat) ?? <Icon name={seating.isBot(seat) ? "bot" : "person"} />}
    </span>
  );
}

function Bid({ move }: { move: string }) {
  const [{ suit }, cards] = [moveOf(move), cardsUnder(move)];
  if (!suit && !cards) return <>{sayMove(move)}</>;
  return (
    <>
      {suit && <Suit suit={suit} />} {say(`bid.${moveKey(move)}`, { suit })}{" "}
      {cards && (
        <span class="card-names">
          {cards.map((card) => (
            <CardName key={card} card={card} />
          ))}
        </span>
      )}
    </>
  );
}

type Contract = Pick<Deal, "maker" | "trump" | "alone" | "lone_defender">;

/** Marks whoever made trump, or defends alone. */
export function ContractBadge({ deal, seat }: { deal: Contract; seat: Seat }) {
  if (deal.lone_defender === seat) return <span class="badge maker">{say("badge.lone_defender")}</span>;
  if (deal.maker !== seat || !deal.trump) return null;
  return (
    <span class="badge maker">
      <Suit suit={deal.trump} />
      {say(deal.alone ? "badge.lone_maker" : "term.maker")}
    </span>
  );
}

function Badges({ scene, seat }: { scene: Scene; seat: Seat }) {
  const { deal, seating, moment } = scene;
  const presence = seating.isBot(seat) ? undefined : scene.presence?.[seat];
  const dealer = moment?.kind === "lot" ? moment.drawn && moment.seat === seat : deal?.dealer === seat;
  const away = presence && (presence.stand_in ? "stand_in" : !presence.connected && "away");
  return (
    <span class="badges">
      {dealer && <span class="badge dealer">{say("term.dealer")}</span>}
      {deal && <ContractBadge deal={deal} seat={seat} />}
      {deal?.sitting_out.includes(seat) && <span class="badge out">{say("term.sits_out")}</span>}
      {away && <span class="badge away">{say(`badge.${away}`)}</span>}
    </span>
  );
}

interface Props {
  scene: Scene;
  seat: Seat;
  edge: Edge;
  at: Point;
  clock: ComponentChildren;
}

export function SeatPlate({ scene, seat, edge, at, clock }: Props) {
  const { seating, play, moment } = scene;
  const onTurn = moment?.kind === "lot" ? moment.seat === seat : isDealt(scene) && play?.turn === seat;
  const partner = seating.me !== null && seating.partner(seating.me) === seat;
  const said = edge === "bottom" ? [] : lastWords(scene, seat);
  const passed = said.every((move) => moveOf(move).kind === "pass");
  return (
    <li
      class={`plate at-${edge} side-${seating.side(seat)}`}
      style={edge === "bottom" ? undefined : { left: `${at.x}px`, top: `${at.y}px` }}
      data-seat={seat}
      aria-current={onTurn}
    >
      <Avatar seating={seating} seat={seat} />
      <span class="who">
        <bdi class="name one-line" title={seating.name(seat)}>
          {seating.name(seat)}
        </bdi>
        {(partner || seating.isBot(seat)) && <span class="role">{say(partner ? "term.partner" : "seat.bot")}</span>}
      </span>
      <Badges scene={scene} seat={seat} />
      {clock}
      {said.length > 0 && (
        <span key={said.join()} class={`bubble ${passed ? "" : "bold"}`}>
          {said.map((move) => (
            <span key={move}>
              <Bid move={move} />
            </span>
          ))}
        </span>
      )}
    </li>
  );
}
