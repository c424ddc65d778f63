import { effect, type Signal, signal } from "@preact/signals";

// Storage can be full or switched off. The page then remembers until it is closed.
const unsaved = new Map<string, unknown>();

function load<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`jukras.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(`jukras.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** A signal that outlives the page. Nothing is written until it changes, so a default may change later. */
export function stored<T>(key: string, fallback: T, choices?: readonly T[]): Signal<T> {
  const found = load(key, fallback);
  const fits = choices ? choices.includes(found) : typeof found === typeof fallback;
  const state = signal(fits ? found : fallback);
  let written = state.peek();
  effect(() => {
    if (state.value === written) return;
    written = state.value;
    save(key, written);
  });
  return state;
}

/** A map of the newest `most` entries. It is read afresh each time, since other tabs write to it too. */
export function storedMap<T>(key: string, most: number) {
  const entries = () => load<[string, T][]>(key, []);
  const without = (name: string) => entries().filter((entry) => entry[0] !== name);
  return {
    entries,
    get: (name: string) => entries().find((entry) => entry[0] === name)?.[1],
    set: (name: string, value: T) => save(key, [[name, value], ...without(name)].slice(0, most)),
    delete: (name: string) => save(key, without(name)),
  };
}
