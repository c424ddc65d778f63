// A review follows a player, who may change seats from deal to deal or miss some.
import { say } from "../../app/words";
import { Seating } from "../../board/seating";
import type { Outline, Player, Review, Seat } from "../../net/protocol";

export const isOnlyPerson = ({ players }: Review, player: number): boolean =>
  players.every(({ bot }, each) => bot === (each !== player));

/** Someone who gave no name needs a number only among other people. */
export const nameOf = (review: Review, player: number): string =>
  review.players[player]?.name ||
  (isOnlyPerson(review, player) ? say("study.player") : say("seat.nameless", { number: player + 1 }));

/** Those who played a deal, as one of the review's players sees them. */
export function seatingIn(review: Review, deal: Outline | undefined, player: number): Seating {
  const { players = [] } = deal ?? {};
  const named = (each: number) => {
    const found = review.players[each] as Player;
    return each === player ? found : { ...found, name: nameOf(review, each) };
  };
  return new Seating(players.map(named), players.includes(player) ? players.indexOf(player) : null);
}

export const dealNumbered = ({ deals }: Review, number?: number): Outline | undefined =>
  deals.find((deal) => deal.number === number);

export const lastDealOf = ({ deals }: Review, player: number): Outline | undefined =>
  deals.findLast(({ players }) => players.includes(player));

/** A player's seat in a deal. In one that he missed, the seat that he last had, or would have first. */
export function seatIn({ deals }: Review, index: number, player: number): Seat {
  const sits = ({ players }: Outline) => players.includes(player);
  return (deals.slice(0, index + 1).findLast(sits) ?? deals.find(sits))?.players.indexOf(player) ?? 0;
}

/** The player whom a link names. For a seat: who sat there in the deal, or else the last person who did. */
export function linkedPlayer(review: Review, search: string, deal?: Outline): number {
  const query = new URLSearchParams(search);
  const named = Number(query.get("player") ?? -1);
  if (named in review.players) return named;
  const sitters = (deal ? [deal] : review.deals).map(({ players }) => players[Number(query.get("seat"))] ?? 0);
  return sitters.findLast((player) => !review.players[player]?.bot) ?? sitters.at(-1) ?? 0;
}
