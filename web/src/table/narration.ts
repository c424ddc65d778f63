// Events in words: for screen readers, the bidding's log and the result of a deal.
import { label, parseMove, say, sayCard } from "../app/words";
import { Company } from "../board/company";
import type { DealResult, State, TableEvent, Turn } from "../net/protocol";

export function sayTurn(company: Company, [seat, move]: Turn): string {
  const parts = parseMove(move);
  return company.say(`did.${parts.kind}`, seat, parts);
}

export function sayReason(result: DealResult): string {
  return label(`outcome.${result.reason}`, { tricks: result.makers_tricks });
}

export function sayPoints(company: Company, result: DealResult): string {
  const scorers = company.seats.filter((seat) => result.points[seat]);
  if (!scorers.length) return say("result.nobody");
  return say("result.points", {
    who: company.sayOfSides("result.scores", scorers),
    points: Math.max(...result.points),
  });
}

/** A line for an event of the game, or nothing if it is not one. */
export function narrate(event: TableEvent, state: State): string | undefined {
  const company = Company.at(state.table, state.me.seat);
  const { deal, result, match } = state;
  switch (event.kind) {
    case "dealt":
      return [
        company.say(event.by_lot ? "event.lot" : "event.deals", event.dealer),
        say("event.upcard", { card: deal?.upcard }),
        state.hand.length ? say("event.hand", { cards: state.hand.map(sayCard).join(", ") }) : "",
      ].join(" ");
    case "move": {
      const trump = event.move.startsWith("order") ? ` ${say("event.trump", { suit: deal?.trump })}` : "";
      return `${sayTurn(company, [event.seat, event.move])}.${trump}`;
    }
    case "turned_down":
    case "undone":
      return say(`event.${event.kind}`);
    case "sits_out":
      return company.say("event.sits_out", event.seat);
    case "trick":
      return company.say("event.trick", event.winner);
    case "deal_over": {
      if (!result) return undefined;
      const score = company.sides.map((seat) => `${company.sideName(seat)} ${result.score[seat]}`).join(", ");
      return `${sayReason(result)}. ${sayPoints(company, result)}. ${say("term.points")}: ${score}.`;
    }
    case "game_over":
      return company.sayOfSides("result.game", result?.game?.winners ?? []);
    case "match_over":
      return company.sayOfSides("result.match", match?.winners ?? []);
  }
}

/** A line for something that happened among the people at the table. */
export function gossip(event: TableEvent, state: State): string | undefined {
  const nameOf = (who: { name: string }) => ({ name: who.name || say("seat.guest") });
  switch (event.kind) {
    case "host":
      return event.person === state.me.person ? say("event.host.you") : say("event.host", nameOf(event));
    case "joined":
    case "left":
    case "removed":
    case "away":
    case "back":
      return event.person === state.me.person ? undefined : say(`event.${event.kind}`, nameOf(event));
    case "seated":
      if (event.person === state.me.person) return undefined;
      return say(event.seat === null ? "event.stood_up" : "event.seated", nameOf(event));
    case "stand_in":
      return Company.at(state.table, state.me.seat).say("event.stand_in", event.seat);
    case "hints":
      return say(event.allowed ? "event.hints_on" : "event.hints_off");
    case "swapped":
    case "paused":
    case "resumed":
    case "options":
      return say(`event.${event.kind}`);
  }
}
