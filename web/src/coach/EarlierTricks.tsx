import { say } from "../app/words";
import type { Seating } from "../board/seating";
import { Card } from "../cards/Card";
import type { Position } from "../net/protocol";
import { Paper } from "../ui/Page";
import "./diagram.css";

export function EarlierTricks({ position, seating }: { position: Position; seating: Seating }) {
  if (!position.tricks.length) return null;
  return (
    <Paper title={say("setup.tricks")} class="earlier-tricks" data-earlier-tricks>
      {position.tricks.map(({ cards, winner }, index) => (
        <div key={index}>
          <h3 class="overline">
            {say("study.trick", { number: index + 1 })} · {seating.say("event.trick", winner)}
          </h3>
          <ol>
            {cards.map(([seat, card]) => (
              <li key={card} class={seat === winner ? "won" : ""}>
                <Card card={card} mark={position.picture.deal.marks[card]} />
                <small>{seating.called(seat)}</small>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </Paper>
  );
}
