import { useState } from "preact/hooks";
import { say } from "../app/words";
import { quickOptions } from "../home/Home";
import { config, opening, openTable } from "../net/http";
import type { Config, Options } from "../net/protocol";
import { Button, submitting } from "../ui/controls";
import { Page } from "../ui/Page";
import { NameField } from "./NameForm";
import { Fault, OptionsFields, useRulesFault } from "./Options";

function Form({ offer }: { offer: Config }) {
  const [options, setOptions] = useState<Options>({ ...quickOptions(offer), rules: {}, hints: false, clock: null });
  const fault = useRulesFault(options);
  const disabled = fault !== null || opening.value;
  return (
    <form class="paper stack" onSubmit={submitting(() => openTable({ ...options, friends: true }))}>
      <NameField />
      <OptionsFields offer={offer} options={options} onChange={setOptions} />
      <div class="form-end">
        <Fault fault={fault} />
        <Button look="primary" action="create" submit disabled={disabled}>
          {say("new.create")}
        </Button>
        <Button action="play-bots" disabled={disabled} onClick={() => openTable(options)}>
          {say("new.bots_only")}
        </Button>
      </div>
    </form>
  );
}

export function NewTable() {
  return (
    <Page title={say("new.title")} class="narrow">
      {config.value && <Form offer={config.value} />}
    </Page>
  );
}
