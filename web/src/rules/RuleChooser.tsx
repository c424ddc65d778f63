import { say, sayRefusal } from "../app/words";
import type { RuleField, RuleForm, RuleValue } from "../net/protocol";
import { Button, Choice, Field, Select, Switch } from "../ui/controls";
import { Waiting } from "../ui/Waiting";
import { type Choosing, differences, presetNamed, presetOf, sayRuleValue } from "./choice";
import "./chooser.css";

/** What differs from the variant, in a few words each. */
export function RuleChips({ rules }: { rules: [string, RuleValue][] }) {
  return (
    <ul>
      {rules.map(([name, value]) => (
        <li key={name}>
          {say(`rule.${name}`)}
          {value !== true && `: ${sayRuleValue(name, value)}`}
        </li>
      ))}
    </ul>
  );
}

export function Differences({ form }: { form: RuleForm }) {
  const fields = differences(form);
  if (!fields.length) return null;
  return (
    <div class="differences" data-differences>
      <small>{say("chooser.differs", { variant: form.variant })}</small>
      <RuleChips rules={fields.map(({ name, value }) => [name, value])} />
    </div>
  );
}

function RuleControl({ field, onChange }: { field: RuleField; onChange: (value: RuleValue) => void }) {
  const { name, value, choices, barred } = field;
  const text = {
    label: say(`rule.${name}`),
    about: say(`rule.${name}.about`),
    note: barred && `${sayRefusal(barred)}.`,
  };
  const control = { name, onChange, disabled: choices.length === 1 };
  if (typeof value === "boolean") return <Switch on={value} {...control} {...text} />;
  return (
    <Field {...text}>
      <Select value={value} choices={choices} show={(each) => sayRuleValue(name, each)} {...control} />
    </Field>
  );
}

/** Why a choice was given up: it came in a link, or two taps were quicker than the server. */
export function Refused({ refusal }: Pick<Choosing, "refusal">) {
  return <div role="alert">{refusal && <p class="fault">{say("chooser.refused", { reason: refusal })}</p>}</div>;
}

/** A variant or a named set to start from, and then the rules in groups. */
export function RuleChooser({ choice, choose, form, settled, delay }: Choosing) {
  if (!form) return <Waiting refusal={delay} />;
  const preset = presetOf(choice, form);
  const start = (name: string) => choose(presetNamed(name, form));
  function control(field: RuleField) {
    // The tap shows at once, before the server has answered.
    const value = (field.name in choice.rules ? choice.rules[field.name] : field.usual) as RuleValue;
    const change = (to: RuleValue) => {
      const { [field.name]: _, ...others } = choice.rules;
      choose({ variant: choice.variant, rules: to === field.usual ? others : { ...others, [field.name]: to } });
    };
    return <RuleControl key={field.name} field={{ ...field, value }} onChange={change} />;
  }
  return (
    <div class="chooser stack" aria-busy={!settled}>
      <Choice
        label={say("chooser.start")}
        look="tiles"
        value={preset ?? choice.variant}
        choices={form.presets.map(({ name }) => name)}
        show={(name) => say(`variant.${name}`)}
        onChange={start}
      />
      <p class="muted">
        {!preset && `${say("chooser.before")} `}
        {say(`variant.${preset ?? choice.variant}.about`)}
      </p>
      <div>
        {form.groups.map(({ name, fields }) => {
          const changes = fields.filter(({ value, usual }) => value !== usual).length;
          return (
            <details key={name} class="group" data-group={name}>
              <summary>
                {say(`chooser.group.${name}`)}
                {changes > 0 && <span class="earned">{say("chooser.changes", { count: changes })}</span>}
              </summary>
              {fields.map(control)}
            </details>
          );
        })}
      </div>
      <Differences form={form} />
      {!preset && (
        <Button look="quiet" icon="undo" action="reset-rules" onClick={() => start(choice.variant)}>
          {say("chooser.reset")}
        </Button>
      )}
      {delay && <Waiting refusal={delay} />}
    </div>
  );
}

/** The same starting points as a list, where there is little room. A changed one is listed as such. */
export function PresetSelect({ choice, choose, form }: Pick<Choosing, "choice" | "choose"> & { form: RuleForm }) {
  return (
    <Select
      name="variant"
      value={presetOf(choice, form) ?? "own"}
      choices={form.presets.map(({ name }) => name)}
      show={(name) => say(name === "own" ? "chooser.own" : `variant.${name}`)}
      onChange={(name) => choose(presetNamed(name, form))}
    />
  );
}
