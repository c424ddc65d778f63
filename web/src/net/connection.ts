import { signal } from "@preact/signals";
import type { Ack, Bye, Command, FromServer, Hello, Refusal, TableEvent, TableView } from "./protocol";
import { randomHex } from "./tokens";
import type { OpenTransport, Transport } from "./transport";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const PING_MS = 20_000;
const SILENCE_MS = 6000;
const CHAT_KEPT = 100;

export type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
/** The connection numbers each command itself. */
export type NewCommand = WithoutId<Command>;

interface Listener {
  /** Each new state, and what led to it. A snapshot has no events. */
  onState(state: TableView, events: TableEvent[] | null): void;
  onRefusal(refusal: Refusal): void;
}

/** A table's state, kept up over a transport. It reconnects by itself, and repeats the commands that got no answer. */
export class Connection {
  readonly state = signal<TableView | null>(null);
  readonly online = signal(false);
  /** Why the table sent us away for good, if it did. */
  readonly dismissal = signal<Bye | null>(null);

  private readonly unanswered = new Map<string, { command: Command; settle: (ack: Ack | null) => void }>();
  private readonly pings = setInterval(() => this.check(), PING_MS);
  private transport: Transport | null = null;
  private readonly wanted = new AbortController();
  private retryMs = FIRST_RETRY_MS;
  /** Until the next try to connect, or until an answer is overdue. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly openTransport: OpenTransport,
    private hello: Hello,
    private readonly listener: Listener,
  ) {
    const { signal } = this.wanted;
    addEventListener("online", () => this.check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.open();
  }

  /** Resolves with the answer, or with null if the command was refused. */
  send(fields: NewCommand): Promise<Ack | null> {
    const command = { ...fields, id: randomHex().slice(0, 16) };
    return new Promise((settle) => {
      this.unanswered.set(command.id, { command, settle });
      if (this.online.peek()) this.transport?.send(command);
    });
  }

  /** A phone that slept keeps a socket that looks open and is dead. Only asking tells. */
  check(): void {
    if (!this.transport && !this.wanted.signal.aborted) this.open();
    else if (this.online.peek()) {
      this.expectAnswer(SILENCE_MS);
      this.transport?.send({ type: "ping" });
    }
  }

  close(): void {
    this.wanted.abort();
    clearInterval(this.pings);
    this.drop();
  }

  private open(): void {
    this.expectAnswer(2 * SILENCE_MS);
    this.transport = this.openTransport({
      onOpen: () => this.transport?.send(this.hello),
      onMessage: (message) => this.receive(message),
      onClose: () => this.openLater(),
    });
  }

  private openLater(): void {
    this.drop();
    this.timer = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.transport?.close();
    this.transport = null;
    this.online.value = false;
  }

  private expectAnswer(withinMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.openLater(), withinMs);
  }

  private receive(message: FromServer): void {
    clearTimeout(this.timer);
    switch (message.type) {
      case "snapshot":
        this.hello = { type: "hello", token: this.hello.token };
        this.retryMs = FIRST_RETRY_MS;
        for (const { command } of this.unanswered.values()) this.transport?.send(command);
        this.online.value = true;
        this.accept(message as TableView, null);
        break;
      case "update": {
        const state = { ...(this.state.peek() as TableView), ...message };
        const said = message.events.filter((event) => event.kind === "chat");
        if (said.length) state.chat = [...state.chat, ...said].slice(-CHAT_KEPT);
        this.accept(state, message.events);
        if (message.ack) this.settle(message.ack, { type: "ack", id: message.ack });
        break;
      }
      case "ack":
        this.settle(message.id, message);
        break;
      case "refused":
        // A stale command is a double tap or a late move: the table has moved on, and that is all.
        if (message.code !== "table.stale") this.listener.onRefusal(message);
        if (message.id === null) this.retryMs = LONGEST_RETRY_MS;
        else this.settle(message.id, null);
        break;
      case "bye":
        this.close();
        this.dismissal.value = message;
    }
  }

  private accept(state: TableView, events: TableEvent[] | null): void {
    this.state.value = state;
    this.listener.onState(state, events);
  }

  private settle(id: string, ack: Ack | null): void {
    this.unanswered.get(id)?.settle(ack);
    this.unanswered.delete(id);
  }
}
