import { has, say, sayList, type Values } from "../app/words";
import type { Player, Seat, Table } from "../net/protocol";

/** Who sits where, as one viewer sees it. */
export class Seating {
  constructor(
    private readonly players: Pick<Player, "name" | "bot">[],
    readonly me: Seat | null,
  ) {}

  static at(table: Table, me: Seat | null): Seating {
    const players = table.seats.map((seat) => seat.player);
    return new Seating(players, me);
  }

  /** Those who played a finished deal or match, wherever they sit now. */
  static of(players: Player[], person: number | null): Seating {
    const seat = players.findIndex((player) => person !== null && player.person === person);
    return new Seating(players, seat < 0 ? null : seat);
  }

  get size(): number {
    return this.players.length;
  }

  get seats(): Seat[] {
    return [...this.players.keys()];
  }

  /** One seat of each side, the viewer's side first. */
  get sides(): Seat[] {
    return this.seats.slice(0, this.size === 4 ? 2 : this.size).map((place) => (place + (this.me ?? 0)) % this.size);
  }

  /** Of figures by seat, one for each of `sides`. */
  bySide(figures: number[]): number[] {
    return this.sides.map((seat) => figures[seat] ?? 0);
  }

  /** As in "7 : 9". */
  standing(figures: number[]): string {
    return this.bySide(figures).join(" : ");
  }

  /** How many places clockwise from the viewer a seat is. Watchers sit behind seat 0. */
  place(seat: Seat): number {
    return (seat - (this.me ?? 0) + this.size) % this.size;
  }

  /** The index of a seat's side in `sides`. */
  side(seat: Seat): number {
    return this.place(seat) % this.sides.length;
  }

  partner(seat: Seat): Seat | null {
    return this.size === 4 ? (seat + 2) % 4 : null;
  }

  isOurs(seat: Seat): boolean {
    return this.me !== null && this.side(seat) === 0;
  }

  isBot(seat: Seat): boolean {
    return this.players[seat]?.bot ?? false;
  }

  /** The first letter of a person's name, if it starts with one. */
  initial(seat: Seat): string | undefined {
    return this.isBot(seat) ? undefined : this.players[seat]?.name.match(/^\p{L}\p{M}*/u)?.[0];
  }

  name(seat: Seat): string {
    return (
      this.players[seat]?.name || (seat === this.me ? say("term.you") : say("seat.nameless", { number: seat + 1 }))
    );
  }

  /** The name, or "You". */
  called(seat: Seat): string {
    return seat === this.me ? say("term.you") : this.name(seat);
  }

  /** A seat and its partner's, if it has one. */
  team(seat: Seat): Seat[] {
    return this.seats.filter((other) => this.side(other) === this.side(seat));
  }

  members(seat: Seat): string {
    return sayList(this.team(seat).map((other) => this.name(other)));
  }

  sideName(seat: Seat): string {
    if (this.size < 4) return this.called(seat);
    return this.me === null ? this.members(seat) : say(this.isOurs(seat) ? "term.us" : "term.them");
  }

  /** A message about a seat. Where it is the viewer's, `KEY.you` is said if there is one. */
  say(key: string, seat: Seat, values: Values = {}): string {
    const own = seat === this.me && has(`${key}.you`);
    return say(own ? `${key}.you` : key, { name: this.called(seat), ...values });
  }

  /** `KEY.you` or `KEY.we` if the viewer is among these seats, else `KEY` with their names. */
  sayOfSides(key: string, seats: Seat[], values: Values = {}): string {
    if (this.me !== null && seats.includes(this.me)) return say(`${key}.${seats.length > 1 ? "we" : "you"}`, values);
    return say(key, { names: sayList(seats.map((seat) => this.name(seat))), count: seats.length, ...values });
  }
}
