import { useEffect, useState } from "preact/hooks";
import { type Refusal, say, sayRefusal } from "../app/words";
import { config, request } from "../net/http";
import type { Config, Options, RuleInfo, Rules, RuleValue } from "../net/protocol";
import { changedRules, rulesThatApply, sayRuleValue } from "../rules/TableRules";
import type { Session } from "../table/session";
import { Button, Choice, Field, Select, Switch, submitting } from "../ui/controls";

const MOST_POINTS = 100;
const CLOCKS = [15, 30, 60, 120];

export function RuleField({
  rule,
  value,
  onChange,
}: {
  rule: RuleInfo;
  value: RuleValue;
  onChange: (to: RuleValue) => void;
}) {
  const text = { label: say(`rule.${rule.name}`), about: say(`rule.${rule.name}.about`) };
  if (rule.kind === "flag") return <Switch name={rule.name} on={value === true} onChange={onChange} {...text} />;
  const values = rule.choices ?? Array.from({ length: MOST_POINTS }, (_, index) => index + 1);
  const choices: RuleValue[] = rule.nullable ? [null, ...values] : values;
  return (
    <Field {...text}>
      <Select name={rule.name} value={value} choices={choices} show={sayRuleValue} onChange={onChange} />
    </Field>
  );
}

/** Why these rules make no game, as the server judges them; null while they do. */
export function useRulesFault({ variant, rules }: Options): Refusal | null {
  const [fault, setFault] = useState<Refusal | null>(null);
  useEffect(() => {
    let current = true;
    const judged = Object.keys(rules).length ? request("/api/rules", { variant, rules }) : Promise.resolve();
    judged.then(
      () => current && setFault(null),
      (refusal) => current && setFault(refusal),
    );
    return () => {
      current = false;
    };
  }, [variant, rules]);
  return fault;
}

interface Props {
  offer: Config;
  options: Options;
  onChange: (options: Options) => void;
  /** True during a match, when the variant and its rules cannot change. */
  rulesFixed?: boolean;
}

export function OptionsFields({ offer, options, onChange, rulesFixed }: Props) {
  const change = (changes: Partial<Options>) => onChange({ ...options, ...changes });
  const preset = offer.variants[options.variant] as Rules;
  const rules = { ...preset, ...options.rules } as Rules;
  const changes = Object.keys(options.rules).filter((name) => name !== "rubber_target").length;

  function setRule(name: string, value: RuleValue) {
    const next = { ...rules, [name]: value };
    // A switch that is hidden below four players must not stay on.
    for (const rule of offer.rules)
      if (next.players < 4 && rule.four_only && rule.kind === "flag") next[rule.name] = false;
    change({ rules: changedRules(preset, next) });
  }

  const field = (rule: RuleInfo) => (
    <RuleField key={rule.name} rule={rule} value={rules[rule.name] ?? null} onChange={(to) => setRule(rule.name, to)} />
  );
  const [target, ...others] = rulesThatApply(offer, rules).toSorted(
    (a, b) => Number(b.name === "rubber_target") - Number(a.name === "rubber_target"),
  );
  return (
    <>
      {!rulesFixed && (
        <Choice
          label={say("options.variant")}
          look="tiles"
          value={options.variant}
          options={Object.keys(offer.variants).map((value) => ({
            value,
            label: say(`variant.${value}`),
            about: say(`variant.${value}.about`),
          }))}
          onChange={(variant) => change({ variant, rules: {} })}
        />
      )}
      <div>
        {!rulesFixed && target && field(target)}
        <Field label={say("options.level")} about={say(`level.${options.level}.about`)}>
          <Select
            name="level"
            value={options.level}
            choices={offer.levels}
            show={(level) => say(`level.${level}`)}
            onChange={(level) => change({ level })}
          />
        </Field>
        <Field label={say("options.clock")} about={say("options.clock.about")}>
          <Select
            name="clock"
            value={options.clock}
            choices={[null, ...CLOCKS]}
            show={(seconds) => say(seconds ? "options.clock.seconds" : "options.clock.none", { seconds })}
            onChange={(clock) => change({ clock })}
          />
        </Field>
        <Switch
          name="hints"
          label={say("options.hints")}
          about={say("options.hints.about")}
          on={options.hints}
          onChange={(hints) => change({ hints })}
        />
        {!rulesFixed && (
          <details class="house-rules">
            <summary>
              {say("options.house_rules")} {changes > 0 && <span class="earned">{changes}</span>}
            </summary>
            {others.map(field)}
          </details>
        )}
      </div>
    </>
  );
}

export function Fault({ fault }: { fault: Refusal | null }) {
  return <div role="alert">{fault && <p class="fault">{sayRefusal(fault)}</p>}</div>;
}

export function EditOptions({ session, onDone }: { session: Session; onDone: () => void }) {
  const offer = config.value as Config;
  const { table, stage } = session.live;
  const { variant, level, hints, clock } = table;
  const rules = changedRules(offer.variants[variant] as Rules, table.rules);
  const [options, setOptions] = useState<Options>({ variant, rules, level, hints, clock });
  const fault = useRulesFault(options);
  const rulesFixed = stage !== "lobby" && stage !== "over";
  const changes = rulesFixed ? { level: options.level, hints: options.hints, clock: options.clock } : options;
  const save = async () => (await session.send({ type: "options", ...changes })) && onDone();
  return (
    <form class="stack" onSubmit={submitting(save)}>
      <OptionsFields offer={offer} options={options} onChange={setOptions} rulesFixed={rulesFixed} />
      <Fault fault={fault} />
      <Button look="primary" action="save" submit disabled={fault !== null}>
        {say("page.save")}
      </Button>
    </form>
  );
}
