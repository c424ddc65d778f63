import { computed, signal } from "@preact/signals";
import { announce, fleetingLine, toast } from "../app/notices";
import { motion, settings, tempo } from "../app/settings";
import { say } from "../app/words";
import { Connection, type NewCommand } from "../net/connection";
import { shareFor, witness } from "../net/fairness";
import { complain } from "../net/http";
import type { Advance, ClaimedEvent, Hello, MakeMove, TableEvent, TableView } from "../net/protocol";
import type { OpenTransport } from "../net/transport";
import { openDialogs } from "../ui/Dialog";
import { type Frame, framesFor } from "./frames";
import { narrate, sayNews } from "./narration";

/** A watcher at a calm pace can fall behind. Past this many frames, the page catches up at once. */
const LONGEST_QUEUE = 80;

export type Action = Omit<MakeMove, "id" | "version"> | Pick<Advance, "type">;

/** A visit to one table: the server's latest state, and the frame that the player has been shown. */
export class Session {
  readonly connection: Connection;
  readonly frame = signal<Frame | null>(null);
  readonly unreadChat = signal(0);
  /** The latest line of chat or news, for a few seconds. */
  readonly news = fleetingLine();
  /** When the table's clock runs out, by this device's. */
  readonly deadline = signal<number | null>(null);
  /** How the deal in the frame ended, if someone took the rest. */
  claim: ClaimedEvent | null = null;
  private readonly acting = signal(false);
  private queue: Frame[] = [];
  private latest: TableView | null = null;
  private holding = 0;

  /** Whether the player sees the present, so that what they do now can count. */
  readonly current = computed(() => {
    const frame = this.frame.value;
    if (!frame || frame.moment) return false;
    const { version, stage, me } = this.live;
    return frame.state.version === version && frame.state.stage === stage && frame.state.me.seat === me.seat;
  });
  readonly canAct = computed(() => this.current.value && this.connection.online.value && !this.acting.value);

  constructor(
    openTransport: OpenTransport,
    private readonly hello: Hello,
  ) {
    this.connection = new Connection(openTransport, hello, {
      onState: (state, events) => this.receive(state, events),
      onRefusal: complain,
    });
  }

  /** The server's latest state. There is one as soon as there is a frame. */
  get live(): TableView {
    return this.connection.state.value as TableView;
  }

  /** Resolves with the answer, or with null if the command was refused; the player has then been told why. */
  send(command: NewCommand) {
    return this.connection.send(command);
  }

  /** Make a move, undo one, or go on: one at a time, and against the state that the player saw. */
  async act(action: Action): Promise<void> {
    if (!this.canAct.value) return;
    this.acting.value = true;
    this.advance();
    await this.send({ ...action, version: this.live.version });
    this.acting.value = false;
  }

  close(): void {
    clearTimeout(this.holding);
    this.connection.close();
  }

  private receive(state: TableView, events: TableEvent[] | null): void {
    const before = this.latest;
    this.latest = state;
    const { shuffle, clock, me } = state;
    if (!before && me.name && (this.hello.handover || !settings.name.peek())) settings.name.value = me.name;
    if (clock !== before?.clock) this.deadline.value = clock && Date.now() + 1000 * clock.seconds_left;
    if (shuffle?.wanted && (!events || !before?.shuffle?.wanted || before.shuffle.commitment !== shuffle.commitment)) {
      this.send({ type: "share", commitment: shuffle.commitment, share: shareFor(shuffle.commitment) });
    }
    witness(state, events?.some(({ kind }) => kind === "dealt") ?? false);
    for (const event of events ?? []) this.tell(event, state);

    if (!before || !events || document.hidden || this.queue.length > LONGEST_QUEUE) {
      this.claim = null;
      this.queue = [{ state, hold: 0, events: events ?? [] }];
      this.advance();
    } else {
      this.queue.push(...framesFor(before, state, events, motion.peek()));
      if (!this.holding) this.advance();
    }
  }

  private tell(event: TableEvent, state: TableView): void {
    if (event.kind === "chat" && event.person !== state.me.person && !settings.muteChat.peek()) {
      this.unreadChat.value += 1;
      this.show(`${event.name || say("seat.guest")}: ${event.text}`, state);
    }
    const news = sayNews(event, state);
    if (!news) return;
    // The lobby itself shows who came and went.
    if (state.stage === "lobby" && event.kind !== "unseated") announce(news);
    else this.show(news, state);
  }

  /** The board has a place for a line that covers no card. Elsewhere it is a toast. */
  private show(line: string, { stage }: TableView): void {
    if (stage === "lobby" || openDialogs.peek()) toast(line);
    else this.news.show(line);
  }

  /** Show frames until one must be held. */
  private advance(): void {
    clearTimeout(this.holding);
    this.holding = 0;
    for (let frame = this.queue.shift(); frame; frame = this.queue.shift()) {
      this.frame.value = frame;
      for (const event of frame.events) {
        if (event.kind === "claimed") this.claim = event;
        if (event.kind === "dealt") this.claim = null;
        const line = narrate(event, frame.state);
        if (line) announce(line);
      }
      const hold = frame.hold * tempo.peek();
      if (hold > 0) {
        this.holding = window.setTimeout(() => this.advance(), hold);
        return;
      }
    }
  }
}
