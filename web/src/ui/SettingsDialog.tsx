import type { Signal } from "@preact/signals";
import { LANGUAGES } from "../app/languages";
import { PACES, settings, THEMES } from "../app/settings";
import { languageName, say } from "../app/words";
import { Choice, into, Switch, WordChoice } from "./controls";
import { Dialog } from "./Dialog";

export function Toggle({ name, state }: { name: string; state: Signal<boolean> }) {
  const text = { label: say(`settings.${name}`), about: say(`settings.${name}.about`) };
  return <Switch name={name} on={state.value} onChange={into(state)} {...text} />;
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={say("settings.title")} onClose={onClose}>
      <Choice
        label={say("settings.language")}
        value={settings.language.value}
        choices={LANGUAGES}
        show={languageName}
        onChange={into(settings.language)}
      />
      <WordChoice words="settings.pace" value={settings.pace.value} choices={PACES} onChange={into(settings.pace)} />
      <WordChoice
        words="settings.theme"
        value={settings.theme.value}
        choices={THEMES}
        onChange={into(settings.theme)}
      />
      <div>
        <Toggle name="auto_last_card" state={settings.autoLastCard} />
        <Toggle name="auto_claim" state={settings.autoClaim} />
        <Toggle name="four_colours" state={settings.fourColours} />
        <Toggle name="less_motion" state={settings.lessMotion} />
        <Toggle name="sound" state={settings.sound} />
        {"vibrate" in navigator && <Toggle name="vibration" state={settings.vibration} />}
      </div>
    </Dialog>
  );
}
