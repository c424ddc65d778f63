import { computed, signal } from "@preact/signals";
import { toast } from "../app/notices";
import { go } from "../app/router";
import { settings } from "../app/settings";
import { OFFLINE, site } from "../app/site";
import { type Refusal, sayRefusal } from "../app/words";
import type { Config, NewTable, PlayAgain, TableId } from "./protocol";
import { randomHex, tokens } from "./tokens";
import { socketTo } from "./transport";

const RETRY_MS = 3000;

/** The body of the answer, which has an `error` if it is a refusal. */
async function askServer(address: string, body?: unknown) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const sent = body instanceof File ? { method: "POST", body } : post;
  const response = await fetch(address, body === undefined ? {} : sent).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return answer && (response?.ok || answer.error) ? answer : { error: { code: "page.unreachable" } };
}

/** What answers the page. A site puts its worker here. */
export const backend = { ask: askServer, transportTo: socketTo };

/** GET, or POST if there is a body. It fails with a `Refusal`. */
export async function request<T>(address: string, body?: unknown): Promise<T> {
  const answer = await backend.ask(address, body);
  if (answer.error) throw answer.error;
  return answer;
}

export const complain = (refusal: Refusal): void => toast(sayRefusal(refusal));

/** The variants, bots and limits that the server offers; null until they have come. */
export const config = signal<Config | null>(null);

export async function loadConfig(): Promise<void> {
  try {
    config.value = await request<Config>("/api/config");
  } catch {
    setTimeout(loadConfig, RETRY_MS);
  }
}

/** The bots that were last picked here, if the server still has them. */
export const lastLevel = computed(() =>
  config.value?.levels.includes(settings.level.value) ? settings.level.value : config.value?.default_level,
);

/** The attributes of a link that downloads a match's record. */
export function recordLink(table: string, match: number) {
  const href = `/api/tables/${table}/matches/${match}/record`;
  if (!site) return { href, download: true };
  async function save(event: Event) {
    event.preventDefault();
    const file = URL.createObjectURL(new Blob([await request<string>(href)], { type: "application/json" }));
    const download = `jukras-${table.slice(0, 6)}-${match}.json`;
    Object.assign(document.createElement("a"), { href: file, download }).click();
  }
  return { href: location.hash || "#/", onClick: (event: Event) => save(event).catch(complain) };
}

/** True while a table is being made, so that a double click makes one. */
export const opening = signal(false);

/** Makes a table and goes there. Whether it did. */
export async function openTable(
  options: Omit<NewTable, "token"> | Omit<PlayAgain, "token">,
  address = "/api/tables",
): Promise<boolean> {
  if (opening.value) return false;
  opening.value = true;
  try {
    const token = randomHex();
    const name = settings.name.value.trim() || undefined;
    const { id } = await request<TableId>(address, { token, name, ...options });
    tokens.set(id, token);
    go(`/t/${id}`);
    return true;
  } catch (refusal) {
    const canPlayHere = !site && address === "/api/tables" && navigator.serviceWorker?.controller;
    if (canPlayHere && (refusal as Refusal).code === "page.unreachable") location.assign(`${OFFLINE}#/?from=/`);
    else complain(refusal as Refusal);
    return false;
  } finally {
    opening.value = false;
  }
}
