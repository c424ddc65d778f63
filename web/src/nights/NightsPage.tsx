import { useState } from "preact/hooks";
import { go } from "../app/router";
import { settings } from "../app/settings";
import { say, sayDate } from "../app/words";
import { complain, config, request } from "../net/http";
import type { NightForm, NightId } from "../net/protocol";
import { randomHex } from "../net/tokens";
import { LinkButton, RowLink } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { known } from "./entry";
import { type Draft, SettingsForm } from "./SettingsForm";
import "./nights.css";

const LISTED = 8;
const USUAL: Omit<Draft, "level"> = {
  name: "",
  rounds: 6,
  pairs: false,
  online: false,
  same_deals: false,
  bye: "own",
  minutes: 20,
  joining: true,
  clock: 30,
  pause: 30,
};

export function NightsPage() {
  const [busy, setBusy] = useState(false);
  const earlier = known.entries().slice(0, LISTED);
  function create(form: NightForm) {
    const key = randomHex();
    setBusy(true);
    request<NightId>("/api/nights", { key, form })
      .then(({ id }) => {
        known.set(id, { name: form.name, key });
        go(`/n/${id}`);
      }, complain)
      .finally(() => setBusy(false));
  }
  return (
    <Page title={say("nights.title")} class="narrow night">
      {earlier.length > 0 && (
        <Paper title={say("nights.yours")}>
          <ul class="rows">
            {earlier.map(([id, { name, key, at }]) => (
              <li key={id}>
                <RowLink to={`/n/${id}`}>
                  <b>{name}</b>
                  <small>
                    {[at && sayDate(at, { dateStyle: "long" }), key && say("nights.as_organiser")]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </RowLink>
              </li>
            ))}
          </ul>
        </Paper>
      )}
      <Paper title={say("nights.new")}>
        {config.value ? (
          <SettingsForm
            draft={{ ...USUAL, level: config.value.default_level }}
            choice={{ variant: settings.language.value === "lt" ? "classic" : "american", rules: {} }}
            length={8}
            save={say("nights.create")}
            busy={busy}
            onSave={create}
          />
        ) : (
          <Waiting />
        )}
      </Paper>
      <LinkButton to="/rotation" icon="sheet" action="rotation">
        {say("nights.only_paper")}
      </LinkButton>
    </Page>
  );
}
