import { say } from "../app/words";
import { config } from "../net/http";
import type { Config, RuleInfo, Rules, RuleValue, Table } from "../net/protocol";
import { Button } from "../ui/controls";

export function sayRuleValue(value: RuleValue | undefined): string {
  if (typeof value === "number") return String(value);
  return say(`value.${value === true ? "yes" : value === false ? "no" : (value ?? "none")}`);
}

export function rulesThatApply(offer: Config, rules: Rules): RuleInfo[] {
  return offer.rules.filter((rule) => rules.players === 4 || !rule.four_only);
}

export function changedRules(preset: Rules, rules: Rules): Record<string, RuleValue> {
  return Object.fromEntries(Object.entries(rules).filter(([name, value]) => preset[name] !== value));
}

/** The rules in force at a table, with its house rules first. */
export function TableRules({ table, onEdit }: { table: Table; onEdit?: () => void }) {
  const offer = config.value;
  if (!offer) return null;
  const changed = changedRules(offer.variants[table.variant] ?? table.rules, table.rules);
  const rules = rulesThatApply(offer, table.rules).map(({ name }) => ({
    title: say(`rule.${name}`),
    about: say(`rule.${name}.about`),
    value: sayRuleValue(table.rules[name]),
    house: name in changed,
  }));
  const seconds = table.clock;
  const setUp = [
    { title: say("options.level"), value: say(`level.${table.level}`) },
    { title: say("options.clock"), value: say(seconds ? "options.clock.seconds" : "options.clock.none", { seconds }) },
    { title: say("options.hints"), value: sayRuleValue(table.hints || table.solo) },
  ].map((line) => ({ ...line, about: "", house: false }));
  const lines = [...rules.filter((rule) => rule.house), ...setUp, ...rules.filter((rule) => !rule.house)];
  return (
    <>
      <p>
        <b>{say(`variant.${table.variant}`)}.</b> {say(`variant.${table.variant}.about`)}
      </p>
      {onEdit && (
        <Button icon="settings" action="open-options" onClick={onEdit}>
          {say("menu.options")}
        </Button>
      )}
      <dl>
        {lines.map(({ title, about, value, house }) => (
          <div key={title} class="field" data-house-rule={house || undefined}>
            <dt>
              <b>
                {title} {house && <span class="earned">{say("options.house_rule")}</span>}
              </b>
              <small>{about}</small>
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
