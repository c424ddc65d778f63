// Saying a message. src/jukras/words/messages.py is its twin, and describes the functions that a message may call.
import { FluentBundle, type FluentFunction, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { catalogues, ENGLISH, screenCatalogues } from "./languages";
import { settings } from "./settings";

export type Values = Record<string, unknown>;
export interface Refusal {
  code: string;
  values?: Values;
}

/** Whether the seven of hearts is named as the joker. The screen that shows a game sets it from that game's rules. */
export const jokerInPack = signal(false);

/** A number that picks its plural, and is written with no separators. */
class Digits extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

const functions: Record<string, FluentFunction> = {
  CARD: ([cards], named) => sayList(`${cards}`.split(", ").map((card) => cardInCase(card, `${named.case}`))),
  SUIT: ([suit], named) => saySuit(`${suit}`, `${named.case}`),
  COUNT: ([key, count], named) => say(`${key}`, { count: Number(count) }, `${named.case}`),
  SAY: ([key, value], named) =>
    sayList(`${value}`.split(", ").map((each) => sayNamed(`${key}`, each, `${named.case}`))),
};

const bundles = new Map<string, FluentBundle>();

function bundleOf(language: string): FluentBundle {
  let bundle = bundles.get(language);
  if (!bundle) {
    bundle = new FluentBundle([language, ENGLISH], { functions, useIsolating: false });
    // A byte order mark would hide a file's first message.
    for (const text of catalogues(language)) bundle.addResource(new FluentResource(text.trimStart()));
    bundles.set(language, bundle);
  }
  return bundle;
}

/** Adds the words of a screen that is not in the first load. */
export async function loadWords(name: string): Promise<void> {
  for (const [language, text] of await screenCatalogues(name)) {
    bundleOf(language).addResource(new FluentResource(text.trimStart()));
  }
}

/** A message and its bundle: the English one, if the current language lacks it. */
function find(key: string) {
  const id = key.replace(/[. ]/g, "-");
  const own = bundleOf(settings.language.value);
  const bundle = own.hasMessage(id) ? own : bundleOf(ENGLISH);
  return { bundle, message: bundle.getMessage(id) };
}

function argument(value: unknown): FluentVariable {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return new Digits(value);
  if (Array.isArray(value)) return value.map(argument).join(", ");
  return typeof value === "object" && "code" in value ? sayCause(value as Refusal) : String(value);
}

export const has = (key: string): boolean => find(key).message !== undefined;

/** A message in the current language. A component that calls it is redrawn when the language changes. */
export function say(key: string, values: Values = {}, grammaticalCase = ""): string {
  const { bundle, message } = find(key);
  const pattern = message?.attributes[grammaticalCase] ?? message?.value;
  if (pattern === undefined || pattern === null) {
    console.error(`No message for ${key}`);
    return key;
  }
  const given = Object.entries({ joker: jokerInPack.value, ...values }).map(([name, value]) => [name, argument(value)]);
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(given), errors);
  for (const error of errors) console.error(`The message ${key} cannot be said: ${error.message}`);
  return text;
}

/** What a language calls itself. */
export const languageName = (language: string): string =>
  String(bundleOf(language).getMessage("language-name")?.value ?? language);

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A message with a capital first letter, for catalogue entries that also stand inside sentences. */
export const label = (key: string, values?: Values): string => sentence(say(key, values));

export const sayList = (items: string[]): string => new Intl.ListFormat(settings.language.value).format(items);

export const sayDate = (ms: number, format: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(settings.language.value, format).format(ms);

/** The message `KIND-VALUE`. A number that has none stands for itself. */
function sayNamed(kind: string, value: string, grammaticalCase: string): string {
  const key = `${kind}-${value}`;
  return /^\d+$/.test(value) && !has(key) ? value : say(key, {}, grammaticalCase);
}

/** A suit's name, or "no trump" for N. */
export const saySuit = (suit: string, grammaticalCase = ""): string => say(`suit-${suit}`, {}, grammaticalCase);

/** A card's name. A suit of "-" leaves a top trump's place: "R-", "L-" or "G-". */
function cardInCase(card: string, grammaticalCase: string): string {
  if (card === "joker") return say("rank-G", { joker: true }, grammaticalCase);
  const [rank, suit] = jokerInPack.value && card === "7H" ? "G-" : card;
  return suit === "-" ? say(`rank-${rank}`, {}, grammaticalCase) : say("card", { rank, suit }, grammaticalCase);
}

export const sayCard = (card: string): string => cardInCase(card, "");

const sayCause = ({ code, values }: Refusal): string =>
  has(`refusal-${code}`) ? say(`refusal-${code}`, values) : say("page-failed");

export const sayRefusal = (refusal: Refusal): string => sentence(sayCause(refusal));
