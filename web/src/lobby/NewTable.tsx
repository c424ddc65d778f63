import { useEffect, useState } from "preact/hooks";
import { setAddress } from "../app/router";
import { settings } from "../app/settings";
import { say } from "../app/words";
import { lastLevel, opening, openTable } from "../net/http";
import { type Choosing, linkedChoice, remember, toQuery, useChoosing } from "../rules/choice";
import { Refused, RuleChooser } from "../rules/RuleChooser";
import { Button, submitting } from "../ui/controls";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { ShareLink } from "./Invitation";
import { NameField } from "./NameForm";
import { OptionFields, type Options } from "./Options";

function Form({ choosing, level }: { choosing: Choosing; level: string }) {
  const [options, setOptions] = useState<Options>({ level, hints: false, clock: null });
  const { choice } = choosing;
  const address = `/new?${toQuery(choice)}`;
  useEffect(() => {
    if (choosing.settled) setAddress(address);
  }, [choosing.settled, address]);
  async function open(friends: boolean) {
    if (!(await openTable({ ...choice, ...options, friends }))) return;
    remember(choice);
    if (options.level !== level) settings.level.value = options.level;
  }
  return (
    <form class="paper stack" onSubmit={submitting(() => open(true))}>
      <Refused refusal={choosing.refusal} />
      <NameField />
      <RuleChooser {...choosing} />
      <div>
        <details class="group" data-group="table">
          <summary>{say("options.table")}</summary>
          <OptionFields options={options} onChange={setOptions} />
        </details>
        <details class="group" data-group="link">
          <summary>{say("chooser.share")}</summary>
          <ShareLink link={location.origin + address} />
        </details>
      </div>
      <div class="form-end">
        <Button look="primary" action="create" submit disabled={opening.value}>
          {say("new.create")}
        </Button>
        <Button action="play-bots" disabled={opening.value} onClick={() => open(false)}>
          {say("new.bots_only")}
        </Button>
      </div>
    </form>
  );
}

export function NewTable() {
  const choosing = useChoosing(() => linkedChoice(location.search));
  return (
    <Page title={say("new.title")} class="narrow">
      {lastLevel.value && choosing.form ? (
        <Form choosing={choosing} level={lastLevel.value} />
      ) : (
        <Waiting refusal={choosing.delay} />
      )}
    </Page>
  );
}
