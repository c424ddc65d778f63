import { useState } from "preact/hooks";
import { useListener } from "../app/hooks";
import { setAddress } from "../app/router";
import { say } from "../app/words";
import { Page, Paper } from "../ui/Page";
import { known } from "./entry";
import { useEvening, useTableOpening } from "./evening";
import { Organiser } from "./Organiser";
import { Join, Own, OwnChoices } from "./Own";
import { Progress, Unheard } from "./parts";
import { lengthOf, sayLength } from "./SettingsForm";
import { Prizes, Standings } from "./Standings";

function Night({ id, organisersKey }: { id: string; organisersKey?: string }) {
  const evening = useEvening(id, organisersKey);
  const night = evening.night.value;
  useTableOpening(evening);
  if (!night || evening.connection.dismissal.value) return <Unheard evening={evening} />;
  const { me, settings, progress } = night;
  const shown = { evening, night };
  return (
    <Page title={settings.name} class={`night ${me.organiser ? "" : "narrow"}`}>
      <Progress {...shown} />
      <Prizes night={night} />
      <Own {...shown} />
      {me.organiser ? (
        <Organiser {...shown} />
      ) : (
        <>
          {!me.person && progress.stage !== "over" && (
            <Paper title={say("night.join")}>
              <Join {...shown} />
            </Paper>
          )}
          <Standings {...shown} />
          <OwnChoices {...shown} />
        </>
      )}
      <small>
        {say(`variant.${settings.variant}`)} · {say("night.length")} {sayLength(lengthOf(settings)).toLowerCase()}
      </small>
    </Page>
  );
}

/** The key leaves the address at once, which the room may see and the organiser may pass on. */
function keyFor(id: string): string | undefined {
  const given = /^#key=([0-9a-f]{32,64})$/.exec(location.hash)?.[1];
  setAddress(location.pathname);
  return given ?? known.get(id)?.key;
}

export function NightPage({ id }: { id: string }) {
  const [key, setKey] = useState(() => keyFor(id));
  // A link that differs only after its # loads no new page.
  useListener("hashchange", () => location.hash && setKey(keyFor(id)));
  return <Night key={key} id={id} organisersKey={key} />;
}
