import { say } from "../app/words";
import type { RuleField, Table } from "../net/protocol";
import { Button } from "../ui/controls";
import { Waiting } from "../ui/Waiting";
import { choiceOf, differences, presetOf, sayRuleValue, useRuleForm } from "./choice";
import { Differences } from "./RuleChooser";

/** For those who join: what the host changed in the variant. */
export function TableDifferences({ table }: { table: Table }) {
  const form = useRuleForm(table).answer;
  return form ? <Differences form={form} /> : null;
}

export const sayClock = (seconds: number | null): string =>
  say(seconds ? "options.clock.seconds" : "options.clock.none", { seconds });

function Line(props: Record<"name" | "title" | "value", string> & { about?: string; house?: boolean }) {
  const { name, title, about, value, house } = props;
  return (
    <div class="field" data-rule={name} data-house-rule={house}>
      <dt>
        <b>{title}</b>
        {about && <small>{about}</small>}
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

function Section({ title, fields }: { title: string; fields: RuleField[] }) {
  if (!fields.length) return null;
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {fields.map(({ name, value, usual }) => (
          <Line
            key={name}
            name={name}
            title={say(`rule.${name}`)}
            about={say(`rule.${name}.about`)}
            value={sayRuleValue(name, value)}
            house={value !== usual || undefined}
          />
        ))}
      </dl>
    </section>
  );
}

/** The rules in force at a table, with its house rules first. */
export function TableRules({ table, onEdit }: { table: Table; onEdit?: () => void }) {
  const { answer: form, refusal } = useRuleForm(table);
  if (!form) return <Waiting refusal={refusal} />;
  // A variant's description is not true of a table that changed it.
  const preset = presetOf(choiceOf(table), form);
  const hints = table.friends ? table.hints : table.allows_hints;
  return (
    <>
      <p>
        <b>{say(`variant.${preset ?? table.variant}`)}.</b> {preset && say(`variant.${preset}.about`)}
      </p>
      {onEdit && (
        <Button icon="settings" action="open-options" onClick={onEdit}>
          {say("menu.options")}
        </Button>
      )}
      <Section title={say("options.house_rules")} fields={differences(form)} />
      <section>
        <h3>{say("options.table")}</h3>
        <dl>
          <Line name="level" title={say("options.level")} value={say(`level.${table.level}`)} />
          <Line name="clock" title={say("options.clock")} value={sayClock(table.clock)} />
          <Line
            name="hints"
            title={say("options.hints")}
            about={table.allows_hints && !table.hints ? say("options.hints.solo") : undefined}
            value={sayRuleValue("hints", hints)}
          />
        </dl>
      </section>
      {form.groups.map(({ name, fields }) => (
        <Section
          key={name}
          title={say(`chooser.group.${name}`)}
          fields={fields.filter(({ value, usual }) => value === usual)}
        />
      ))}
    </>
  );
}
