import { say } from "../app/words";
import { isFaceDown, moveOf } from "../board/moves";
import { Seating } from "../board/seating";
import { Card, CardRow } from "../cards/Card";
import type { TableView } from "../net/protocol";
import { sayTurn } from "./narration";

/** The last trick, the bidding and the order of trumps. */
export function History({ state }: { state: TableView }) {
  const { deal, play, known } = state;
  if (!deal || !play) return <p class="muted">{say("history.nothing")}</p>;
  const seating = Seating.at(state.table, state.me.seat);
  const last = play.last_trick;
  // Discards and gifts come masked for all; those that the viewer saw follow in the same order.
  const unmasked = [...known];
  const bids = deal.bids.map((turn) => {
    const [seat, move] = unmasked[0] ?? [];
    return turn[0] === seat && isFaceDown(turn[1]) && move && moveOf(move).kind === moveOf(turn[1]).kind
      ? (unmasked.shift() ?? turn)
      : turn;
  });
  return (
    <>
      {last && (
        <section>
          <h3>{say("history.last_trick")}</h3>
          <ol class="last-trick">
            {last.cards.map(([seat, card]) => (
              <li key={card} class={seat === last.winner ? "won" : ""}>
                <Card card={card} mark={deal.marks[card]} />
                <bdi class="one-line">{seating.called(seat)}</bdi>
              </li>
            ))}
          </ol>
          <small>{seating.say("event.trick", last.winner)}</small>
        </section>
      )}
      <section>
        <h3>{say("history.bidding")}</h3>
        <div class="bidding">
          <Card card={deal.upcard} />
          <ol>
            <li>{seating.say("event.deals", deal.dealer)}</li>
            {bids.map((turn, index) => (
              <li key={index} class={moveOf(turn[1]).kind === "pass" ? "muted" : ""}>
                {sayTurn(seating, turn)}.
              </li>
            ))}
          </ol>
        </div>
      </section>
      {deal.trumps.length > 0 && (
        <section>
          <h3>{say("history.trumps")}</h3>
          <CardRow cards={deal.trumps} marks={deal.marks} />
        </section>
      )}
    </>
  );
}
