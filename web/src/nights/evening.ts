// One evening as this browser knows it: kept up over a socket, and changed by requests.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { go } from "../app/router";
import { storedMap } from "../app/storage";
import type { Refusal } from "../app/words";
import { Connection, type WithoutId } from "../net/connection";
import { complain, request } from "../net/http";
import type { NightCommand, NightHello, NightPerson, NightSnapshot, NightTable, TableId } from "../net/protocol";
import { randomHex, tokens } from "../net/tokens";
import { socketTo } from "../net/transport";
import { requestPatiently } from "../net/useRequest";
import { claimSeat } from "../player/seats";
import { known } from "./entry";

export type Night = NightSnapshot;
export type Wish = WithoutId<NightCommand>;

const phone = storedMap<string>("phone", 1);

/** One for all evenings, so that a repeated one knows this phone. */
function phoneToken(): string {
  if (!phone.get("token")) phone.set("token", randomHex());
  return phone.get("token") as string;
}

export class Evening {
  readonly night = signal<Night | null>(null);
  /** True while a command is on its way, so that a double tap sends one. */
  readonly busy = signal(false);
  readonly connection: Connection;
  private readonly wanted = new AbortController();
  private readonly token = phoneToken();
  private aheadMs = 0;

  constructor(
    readonly id: string,
    readonly key: string,
    whole: boolean,
  ) {
    const hello: NightHello = { type: "hello", token: this.token, key, whole };
    // An evening's snapshot and updates are laid over each other as a table's are.
    const onState = (state: unknown) => this.show(state as Night);
    this.connection = new Connection(socketTo(`nights/${id}`), hello, { onState, onRefusal: complain });
  }

  /** The server's time, in seconds. */
  get now(): number {
    return (Date.now() + this.aheadMs) / 1000;
  }

  /** Null once it is carried out, or why it was not. It waits out a server that is down. */
  async attempt(wish: Wish): Promise<Refusal | null> {
    const body = { token: this.token, key: this.key, command: { ...wish, id: randomHex() } };
    this.busy.value = true;
    try {
      await requestPatiently(`/api/nights/${this.id}`, body, this.wanted.signal, complain);
      return null;
    } catch (refusal) {
      return this.wanted.signal.aborted ? null : (refusal as Refusal);
    } finally {
      this.busy.value = false;
    }
  }

  /** Whether it was carried out. If not, a toast says why. */
  async send(wish: Wish): Promise<boolean> {
    const refusal = await this.attempt(wish);
    if (refusal) complain(refusal);
    return !refusal;
  }

  goToTable(): void {
    request<TableId>(`/api/nights/${this.id}/seat`, { token: this.token }).then(({ id }) => {
      tokens.set(id, this.token);
      claimSeat(id);
      if (!this.wanted.signal.aborted) go(`/t/${id}`);
    }, complain);
  }

  close(): void {
    this.wanted.abort();
    this.connection.close();
  }

  private show(night: Night): void {
    const { me, settings, progress } = night;
    this.aheadMs = night.now * 1000 - Date.now();
    this.night.value = night;
    if (!me.organiser && !me.person) return;
    const { name } = settings;
    // A repeated evening has the same key, and so the same organisers.
    const sequel = me.organiser && progress.sequel;
    if (sequel && !known.get(sequel)?.key) known.set(sequel, { name, key: this.key });
    const before = known.get(this.id);
    const over = progress.stage === "over";
    known.set(this.id, { name, key: me.organiser ? this.key : before?.key, at: over ? before?.at : Date.now(), over });
  }
}

export function useEvening(id: string, key = "", whole = false): Evening {
  const [evening] = useState(() => new Evening(id, key, whole));
  useLayoutEffect(() => () => evening.close(), [evening]);
  return evening;
}

export const ownTable = ({ round, me }: Night): NightTable | undefined =>
  round?.tables.find(({ seats }) => me.person !== null && seats.includes(me.person));

/** Those who are here and would get no seat: online for want of a phone, and in fixed pairs for want of a partner. */
export function leftOut({ people, settings }: Night): NightPerson[] {
  const here = people.filter(({ present }) => present);
  if (settings.online) return here.filter(({ phone }) => !phone);
  return settings.pairs ? here.filter(({ partner }) => !here.some(({ id }) => id === partner)) : [];
}

/** Goes to the viewer's online table when it opens, and not again if he comes back from it. */
export function useTableOpening(evening: Evening): void {
  const table = evening.night.value && ownTable(evening.night.value);
  const open = table && !table.done ? table.id : null;
  useEffect(() => {
    if (open && !tokens.get(open)) evening.goToTable();
  }, [open]);
}

/** Takes someone who lingers at one round's table on to the next round's. */
export function Follow({ id }: { id: string }) {
  useTableOpening(useEvening(id));
  return null;
}
