import { computed, effect, signal } from "@preact/signals";
import { ENGLISH, LANGUAGES } from "./languages";
import { stored } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const PACES = ["calm", "normal", "quick", "instant"] as const;

function browserLanguage(): string {
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return wanted.find((code) => LANGUAGES.includes(code)) ?? ENGLISH;
}

export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemDark = media("(prefers-color-scheme: dark)");
const systemStill = media("(prefers-reduced-motion: reduce)");

export const settings = {
  language: stored("language", browserLanguage(), LANGUAGES),
  theme: stored<(typeof THEMES)[number]>("theme", "auto", THEMES),
  pace: stored<(typeof PACES)[number]>("pace", "normal", PACES),
  fourColours: stored("four_colours", false),
  lessMotion: stored("less_motion", false),
  autoLastCard: stored("auto_last_card", true),
  autoClaim: stored("auto_claim", false),
  sound: stored("sound", false),
  vibration: stored("vibration", false),
  muteChat: stored("mute_chat", false),
  name: stored("name", ""),
  /** What "Play now" deals. An empty level is the server's default. */
  variant: stored("variant", "classic"),
  rules: stored<Record<string, unknown>>("rules", {}),
  level: stored("level", ""),
};

/** What every pause at the table is multiplied by. */
export const tempo = computed(() => ({ calm: 1.6, normal: 1, quick: 0.5, instant: 0 })[settings.pace.value]);

/** Whether cards may fly. */
export const motion = computed(() => !systemStill.value && !settings.lessMotion.value && tempo.value > 0);

effect(() => {
  const root = document.documentElement;
  const theme = settings.theme.value;
  root.lang = settings.language.value;
  root.dataset.theme = theme === "auto" ? (systemDark.value ? "dark" : "light") : theme;
  root.classList.toggle("four-colours", settings.fourColours.value);
  root.classList.toggle("still", !motion.value);
});
