// What the server sends and accepts. Its side of this is in src/jukras/tables and src/jukras/server.
import type { Refusal } from "../app/words";

export type Seat = number;
/** A seat and its move, or its card. */
export type Turn = [Seat, string];
export type Marks = Partial<Record<string, "right_bower" | "left_bower" | "gaugaras">>;
export type RuleValue = number | string | boolean | null;

export interface Rules {
  players: number;
  game_points: number;
  rubber_target: number | null;
  [rule: string]: RuleValue;
}

export interface RuleInfo {
  name: string;
  kind: "flag" | "number" | "choice";
  choices?: (string | number)[];
  nullable: boolean;
  four_only: boolean;
}

export interface Config {
  variants: Record<string, Rules>;
  levels: string[];
  default_level: string;
  rules: RuleInfo[];
  limits: { name: number; chat: number; upload: number };
}

export interface Options {
  variant: string;
  /** Changes to the variant's own values. */
  rules: Record<string, RuleValue>;
  level: string;
  hints: boolean;
  clock: number | null;
}

export interface Person {
  id: number;
  name: string;
}

export interface SeatInfo {
  person: Person | null;
  connected: boolean;
  stand_in: boolean;
  absent: boolean;
}

export interface SheetLine {
  number: number;
  names: (string | null)[];
  games: number[][];
  rubber_points: number[];
  winners: Seat[];
}

export interface Table extends Options {
  id: string;
  code: string | null;
  link: string;
  friends: boolean;
  rules: Rules;
  paused: boolean;
  solo: boolean;
  warming: boolean;
  host: number | null;
  seats: SeatInfo[];
  watchers: Person[];
  sheet: SheetLine[];
}

export interface GameEnd {
  score: number[];
  winners: Seat[];
  rubber_points: number[];
  workings: { winner: Seat; loser: Seat; loser_score: number; points: number }[];
}

export interface Match {
  number: number;
  score: number[];
  rubber_points: number[];
  games: GameEnd[];
  winners: Seat[];
  deals: { dealer: Seat; maker: Seat | null; trump: string | null; alone: boolean; points: number[] }[];
}

export interface Deal {
  number: number;
  dealer: Seat;
  cutter: Seat;
  upcard: string;
  upcard_state: "up" | "taken" | "down";
  trump: string | null;
  maker: Seat | null;
  alone: boolean;
  lone_defender: Seat | null;
  sitting_out: Seat[];
  bids: Turn[];
  trumps: string[];
  marks: Marks;
}

export interface Trick {
  cards: Turn[];
  winner: Seat;
}

export interface Play {
  phase: string;
  turn: Seat | null;
  trick: Turn[];
  last_trick: Trick | null;
  tricks_won: number[];
  counts: number[];
}

export interface Prompt {
  moves: string[];
  illegal: Record<string, Refusal>;
  last: boolean;
}

export interface Proof {
  commitment: string;
  secret: string;
  shares: (string | null)[];
  pack: string[];
}

export interface DealResult {
  /** Who sat where when it ended. Null is a bot. */
  people: (Person | null)[];
  number: number;
  dealer: Seat;
  upcard: string;
  hands: string[][];
  moves: Turn[];
  trump: string | null;
  maker: Seat | null;
  alone: boolean;
  makers_tricks: number;
  points: number[];
  reason: string;
  score: number[];
  game: GameEnd | null;
  proof: Proof | null;
}

export interface ChatLine {
  person: number;
  name: string;
  text: string;
}

export interface State {
  version: number;
  stage: "lobby" | "shuffling" | "playing" | "result" | "over";
  table: Table;
  me: { person: number | null; seat: Seat | null; host: boolean };
  match: Match | null;
  shuffle: { commitment: string; wanted: boolean } | null;
  deal: Deal | null;
  play: Play | null;
  hand: string[];
  known: Turn[];
  prompt: Prompt | null;
  can_undo: boolean;
  result: DealResult | null;
  waiting: Seat[];
  chat: ChatLine[];
}

export type TableEvent =
  | { kind: "started" | "turned_down" | "deal_over" | "game_over" | "match_over" | "undone" }
  | { kind: "dealt"; dealer: Seat; cutter: Seat; by_lot: boolean }
  | { kind: "move"; seat: Seat; move: string }
  | { kind: "sits_out" | "stand_in"; seat: Seat }
  | ({ kind: "trick" } & Trick)
  | ({ kind: "chat" } & ChatLine)
  | { kind: "joined" | "left" | "removed" | "host" | "away" | "back"; person: number; name: string }
  | { kind: "seated"; person: number; name: string; seat: Seat | null }
  | { kind: "swapped" | "paused" | "resumed" | "options" }
  | { kind: "hints"; allowed: boolean };

export interface Answer {
  handover?: { code: string; link: string; seconds: number };
}

export type FromServer =
  | ({ type: "snapshot" } & State)
  | ({ type: "update"; events: TableEvent[]; ack?: string } & Partial<State>)
  | ({ type: "ack"; id: string } & Answer)
  | ({ type: "refused"; id: string | null } & Refusal)
  | ({ type: "bye" } & Refusal)
  | { type: "pong" };

export type Command =
  | { type: "move"; version: number; move: string }
  | { type: "undo" | "ready" | "start"; version: number }
  | { type: "share"; commitment: string; share: string }
  | { type: "join"; name: string; seat?: Seat | null }
  | { type: "sit"; seat: Seat | null }
  | { type: "chat"; text: string }
  | { type: "leave" | "forget" | "back" | "handover" }
  | { type: "stand_in"; seat: Seat }
  | ({ type: "options" } & Partial<Options>)
  | { type: "swap"; seats: [Seat, Seat] }
  | { type: "seat"; person: number; seat: Seat }
  | { type: "remove"; person: number }
  | { type: "pause"; paused: boolean };

export interface Summary {
  id: string;
  variant: string;
  friends: boolean;
  stage: "lobby" | "playing" | "over";
  updated: number;
  seat: Seat | null;
  names: (string | null)[];
  match: number;
  score: number[];
  rubber_points: number[];
  rubber: boolean;
  winners: Seat[];
  sheet: SheetLine[];
}
