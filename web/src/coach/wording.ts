import { settings } from "../app/settings";
import { has, label, type Refusal, say, sayRefusal } from "../app/words";
import type { Phrase } from "./protocol";

function formatted(value: number, digits: number, options: Intl.NumberFormatOptions = {}): string {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat(settings.language.value, { ...places, ...options }).format(value).replace("-", "−");
}

export const decimal = (value: number, digits = 2): string => formatted(value, digits);

export const signed = (value: number, digits = 2): string => formatted(value, digits, { signDisplay: "exceptZero" });

export const percent = (chance: number, digits = 0): string => formatted(chance, digits, { style: "percent" });

export const sayPhrases = (phrases: Phrase[]): string => phrases.map(({ key, values }) => label(key, values)).join(" ");

/** A refusal may hold the one that caused it, as its value `reason`. */
function withReasonSaid({ code, values }: Refusal): Refusal {
  const cause = values?.reason as Refusal | undefined;
  if (!cause?.code) return { code, values };
  const key = `refusal.${cause.code}`;
  return { code, values: { ...values, reason: has(key) ? say(key, withReasonSaid(cause).values) : cause.code } };
}

export const sayFault = (refusal: Refusal): string => sayRefusal(withReasonSaid(refusal));
