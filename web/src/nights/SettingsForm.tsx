import { useState } from "preact/hooks";
import { say } from "../app/words";
import { config } from "../net/http";
import type { NightForm, NightSettings, RuleChoice, RuleForm } from "../net/protocol";
import { choiceOf, useChoosing } from "../rules/choice";
import { Refused, RuleChooser } from "../rules/RuleChooser";
import { sayClock } from "../rules/TableRules";
import { Button, Field, Select, Switch, submitting, WordChoice } from "../ui/controls";

const ROUNDS = Array.from({ length: 30 }, (_, at) => at + 1);
/** So many deals, or below 0, a game to that many points. */
const LENGTHS = [4, 6, 8, 10, 12, 16, -5, -7, -10, -11, -15, -21];
/** The rules that the evening itself decides. */
const DECIDED = ["players", "game_points", "game_deals", "rubber_target"];

export type Draft = Omit<NightSettings, "variant" | "rules">;

export const lengthOf = ({ rules }: NightSettings): number =>
  (rules.game_deals as number | null) ?? -(rules.game_points as number);

export const sayLength = (length: number): string =>
  length > 0 ? say("night.length.deals", { count: length }) : say("night.length.target", { target: -length });

const without = <T,>(values: Record<string, T>, names: string[]) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

export const ownRules = (settings: NightSettings): RuleChoice => ({
  variant: settings.variant,
  rules: without(choiceOf(settings).rules, DECIDED),
});

/** The chooser's form, with only the games for four, and nothing about a game's length. */
function forAnEvening(form: RuleForm, hidden: string[]): RuleForm {
  const presets = form.presets
    .map((preset) => ({ ...preset, rules: without(preset.rules, DECIDED) }))
    .filter(({ variant }) => config.value?.variants[variant]?.players === 4)
    .filter(({ name, variant, rules }) => name === variant || Object.keys(rules).length);
  const groups = form.groups
    .map((group) => ({ ...group, fields: group.fields.filter(({ name }) => !hidden.includes(name)) }))
    .filter(({ fields }) => fields.length);
  return { ...form, presets, groups };
}

interface Props {
  draft: Draft;
  choice: RuleChoice;
  length: number;
  /** The rules and the way of playing are then fixed. */
  begun?: boolean;
  save: string;
  busy: boolean;
  onSave: (form: NightForm) => void;
}

export function SettingsForm({ begun, save, busy, onSave, ...first }: Props) {
  const [draft, setDraft] = useState(first.draft);
  const [length, setLength] = useState(first.length);
  const choosing = useChoosing(() => first.choice);
  const { variant, rules } = choosing.choice;
  const hidden = length > 0 ? [...DECIDED, "win_by_two"] : DECIDED;
  const set =
    <Name extends keyof Draft>(name: Name) =>
    (value: Draft[Name]) =>
      setDraft((now) => ({ ...now, [name]: value }));
  const select = <Name extends keyof Draft>(
    name: Name,
    choices: Draft[Name][],
    show: (value: Draft[Name]) => string,
  ) => <Select {...{ name, choices, show }} value={draft[name]} onChange={set(name)} />;
  const either = (name: "online" | "pairs", words: string, no: string, yes: string) => (
    <WordChoice
      words={words}
      value={draft[name] ? yes : no}
      choices={[no, yes]}
      onChange={(value) => set(name)(value === yes)}
    />
  );
  const sameDeals = draft.same_deals && draft.online && length > 0;
  const ends = length > 0 ? { game_deals: length } : { game_points: -length };
  const submit = () =>
    onSave({ ...draft, same_deals: sameDeals, variant, rules: { ...without(rules, hidden), ...ends } });
  return (
    <form class="stack" onSubmit={submitting(submit)}>
      <Refused refusal={choosing.refusal} />
      <label class="name-field">
        <b>{say("night.name")}</b>
        <input
          name="title"
          required
          maxLength={config.value?.limits.name}
          value={draft.name}
          onInput={(event) => set("name")(event.currentTarget.value)}
        />
      </label>
      {!begun && either("online", "night.where", "cards", "online")}
      {!begun && either("pairs", "night.partners", "change", "fixed")}
      {draft.pairs && <small>{say("night.partners.fixed.about")}</small>}
      <div>
        <Field label={say("night.rounds")}>{select("rounds", ROUNDS, String)}</Field>
        {!begun && (
          <Field label={say("night.length")}>
            <Select name="length" value={length} choices={LENGTHS} show={sayLength} onChange={setLength} />
          </Field>
        )}
        {!begun && draft.online && (
          <Switch
            name="same_deals"
            label={say("night.same_deals")}
            about={say("night.same_deals.about")}
            on={sameDeals}
            disabled={length < 0}
            onChange={set("same_deals")}
          />
        )}
        {!begun && (
          <details class="group" data-group="rules">
            <summary>
              {say("options.rules")}: {say(`variant.${variant}`)}
            </summary>
            <RuleChooser {...choosing} form={choosing.form && forAnEvening(choosing.form, hidden)} />
          </details>
        )}
        <details class="group" data-group="more" open={begun}>
          <summary>{say("night.more")}</summary>
          <Field label={say("night.minutes")} about={say("night.minutes.about")}>
            {select("minutes", [null, 10, 12, 15, 20, 25, 30, 45, 60], (minutes) =>
              minutes ? say("night.minutes.some", { minutes }) : say("night.minutes.none"),
            )}
          </Field>
          <Field label={say("night.bye")}>
            {select("bye", ["own", "room", "nothing"], (bye) => say(`night.bye.${bye}`))}
          </Field>
          <Switch
            name="joining"
            label={say("night.joining")}
            about={say("night.joining.about")}
            on={draft.joining}
            onChange={set("joining")}
          />
          {draft.online && (
            <>
              <Field label={say("night.pause")}>
                {select("pause", [15, 30, 60, 120, 300, null], (seconds) =>
                  seconds === null ? say("night.pause.none") : say("night.pause.after", { seconds }),
                )}
              </Field>
              <Field label={say("options.clock")} about={say("options.clock.about")}>
                {select("clock", [null, 15, 30, 60, 120], sayClock)}
              </Field>
              <Field label={say("options.level")}>
                {select("level", config.value?.levels ?? [], (level) => say(`level.${level}`))}
              </Field>
            </>
          )}
        </details>
      </div>
      <div class="form-end">
        <Button look="primary" action="save" submit disabled={busy}>
          {save}
        </Button>
      </div>
    </form>
  );
}
