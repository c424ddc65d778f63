import type { Deal, Play, Rules, Seat, SeatInfo, Turn } from "../net/protocol";
import { cardsUnder, isFaceDown, moveOf } from "./moves";
import type { Seating } from "./seating";

/** A passing step of the ritual, which no state of the server stands for. */
export type Moment =
  | { kind: "lot"; seat: Seat; drawn: boolean }
  | { kind: "cut" | "dealing" | "turned_down" }
  | { kind: "trick"; winner: Seat }
  | { kind: "under" | "claim"; seat: Seat; cards: string[] };

/** All that the board draws. It holds no rules, and may come from a live table or from a record. */
export interface Scene {
  seating: Seating;
  deal: Deal | null;
  play: Play | null;
  /** The viewer's cards, in the order to show them. */
  hand: string[];
  /** The discards and gifts that the viewer saw. */
  known: Turn[];
  moment?: Moment;
  /** Only to explain what a move will lead to. */
  rules?: Rules;
  /** Who is away, at a live table. */
  presence?: SeatInfo[];
}

export const isDealt = ({ moment }: Scene): boolean => !["lot", "cut", "dealing"].includes(moment?.kind ?? "");

/** A partner who sits out may have a card to give or discard before the hand goes face down. */
export function isLaidDown({ deal, play }: Scene, seat: Seat): boolean {
  if (!deal?.sitting_out.includes(seat) || !play) return false;
  const gave = deal.bids.some(([by, move]) => by === seat && moveOf(move).kind === "give");
  return gave || play.phase === "play" || play.phase === "over";
}

/** The viewer's cards, when they are face up. */
export function heldCards(scene: Scene): string[] {
  const { me } = scene.seating;
  return me === null || !isDealt(scene) || isLaidDown(scene, me) ? [] : scene.hand;
}

export function tricksOf({ seating, play }: Pick<Scene, "seating" | "play">, seat: Seat): number {
  return seating.team(seat).reduce((sum, member) => sum + (play?.tricks_won[member] ?? 0), 0);
}

/** What each seat last said, after any cards that it showed, for as long as that is news. */
export function lastWords(scene: Scene, seat: Seat): string[] {
  const { deal, play, seating, moment } = scene;
  if (!deal || !play || play.trick.length || play.last_trick || !isDealt(scene)) return [];
  const shown = deal.bids.filter(([, move]) => cardsUnder(move));
  const spoken = deal.bids.filter((turn) => !isFaceDown(turn[1]) && !shown.includes(turn));
  const bid = spoken.findIndex(([, move]) => moveOf(move).kind !== "pass");
  const secondRound = deal.upcard_state === "down" && moment?.kind !== "turned_down";
  const recent = spoken.slice(bid >= 0 ? bid : secondRound ? seating.size : 0);
  return [shown, recent].flatMap((turns) => turns.findLast(([by]) => by === seat)?.[1] ?? []);
}
