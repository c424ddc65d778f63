import { say } from "../app/words";
import { lastLevel, opening, openTable } from "../net/http";
import { lastChoice, remember, useChoosing } from "../rules/choice";
import { Refused, RuleChooser } from "../rules/RuleChooser";
import { Button, submitting } from "../ui/controls";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/Waiting";

/** A site has no form for a table of friends, which is where a server's page has these. */
export function HouseRules() {
  const choosing = useChoosing(lastChoice);
  async function play() {
    if (await openTable({ ...choosing.choice, level: lastLevel.value })) remember(choosing.choice);
  }
  return (
    <Page title={say("options.house_rules")} class="narrow">
      {choosing.form ? (
        <form class="paper stack" onSubmit={submitting(play)}>
          <Refused refusal={choosing.refusal} />
          <RuleChooser {...choosing} />
          <div class="form-end">
            <Button look="primary" action="play-now" submit disabled={opening.value}>
              {say("home.play_now")}
            </Button>
          </div>
        </form>
      ) : (
        <Waiting />
      )}
    </Page>
  );
}
