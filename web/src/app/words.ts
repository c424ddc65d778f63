// The page's reader of the catalogues in src/jukras/words, which Python reads too.
import { computed } from "@preact/signals";
import { settings } from "./settings";

type Catalogue = Record<string, string | Record<string, string>>;
export type Values = Record<string, unknown>;
export interface Refusal {
  code: string;
  values?: Values;
}

const files = import.meta.glob<Catalogue>(
  ["../../../src/jukras/words/*/*.json", "!**/terminal.json", "!**/arena.json", "!**/train.json"],
  { eager: true, import: "default" },
);

const catalogue = computed<Catalogue>(() => {
  const ours = Object.entries(files).filter(([path]) => path.includes(`/words/${settings.language.value}/`));
  return Object.assign({}, ...ours.map(([, messages]) => messages));
});
const plurals = computed(() => new Intl.PluralRules(settings.language.value));

export const has = (key: string): boolean => key in catalogue.value;

/** A message in the current language. A component that calls it is redrawn when the language changes. */
export function say(key: string, values: Values = {}): string {
  const entry = catalogue.value[key];
  if (entry === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : (entry[plurals.value.select(Number(values.count))] ?? entry.other);
  return (text ?? key).replace(/\{(\w+)(?::([\w.]+))?\}/g, (_, name: string, form?: string) => {
    const value = String(values[name]);
    if (!form) return value;
    return has(form) ? say(form, { count: value, rank: value[0], suit: value[1] }) : say(`${form}.${value}`);
  });
}

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A message with a capital first letter, for catalogue entries that also stand inside sentences. */
export const label = (key: string, values?: Values): string => sentence(say(key, values));

export const sayList = (items: string[]): string => new Intl.ListFormat(settings.language.value).format(items);

export const sayCard = (card: string): string => say("card.nom", { rank: card[0], suit: card[1] });

export function sayRefusal({ code, values }: Refusal): string {
  return has(`refusal.${code}`) ? label(`refusal.${code}`, values) : say("page.failed");
}

/** A move's text taken apart: "call H alone" is of the kind "call_alone", with the suit "H". */
export function parseMove(move: string): { kind: string; suit?: string; card?: string } {
  const [verb = "", second, third] = move.split(" ");
  if (verb === "call") return { kind: third ? "call_alone" : "call", suit: second };
  if (verb === "discard" || verb === "give") {
    return second === "?" ? { kind: `${verb}_unseen` } : { kind: verb, card: second };
  }
  return verb.length === 2 ? { kind: "play", card: verb } : { kind: move.replace(" ", "_") };
}

export function sayMove(move: string): string {
  const parts = parseMove(move);
  return label(`move.${parts.kind}`, parts);
}
