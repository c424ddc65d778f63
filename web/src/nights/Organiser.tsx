import { useLayoutEffect, useState } from "preact/hooks";
import { go } from "../app/router";
import { say, sayList } from "../app/words";
import { ShareLink } from "../lobby/Invitation";
import { complain, request } from "../net/http";
import type { NightRound, NightStep } from "../net/protocol";
import { Printout } from "../rotation/Printout";
import { Button, Choice } from "../ui/controls";
import { Confirm, Dialog } from "../ui/Dialog";
import { LinkButton } from "../ui/links";
import { Paper } from "../ui/Page";
import { known } from "./entry";
import { leftOut } from "./evening";
import { OwnChoices } from "./Own";
import { People } from "./People";
import { Asking, nameOf, type Shown } from "./parts";
import { Scoring } from "./Scoring";
import { lengthOf, ownRules, SettingsForm } from "./SettingsForm";
import { Standings } from "./Standings";
import { Tables } from "./Tables";

const MOST_NAMED = 6;
const TABS = ["tables", "people", "standings", "more"] as const;
const TAB_FOR = { gathering: "people", playing: "tables", between: "tables", over: "standings" } as const;

const step = ({ evening, night }: Shown, type: NightStep["type"], sure = false) =>
  evening.send({ type, round: night.round?.number ?? 0, sure });

function NextRound(shown: Shown) {
  const { evening, night } = shown;
  const number = (night.round?.number ?? 0) + 1;
  // Which round he was asked about: the other organiser may start it meanwhile.
  const [asked, setAsked] = useState(0);
  const out = night.progress.out > 0;
  if (night.progress.stage === "over") return null;
  const last = number > night.settings.rounds;
  const words = last ? say("night.end") : say("night.start", { number });
  const names = last ? [] : leftOut(night).map(({ name }) => name);
  const named = names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(", ")}…` : sayList(names);
  const goOn = (sure: boolean) => step(shown, last ? "end" : "next", sure);
  return (
    <>
      <Button
        look={out ? undefined : "primary"}
        icon="play"
        action="next-round"
        disabled={evening.busy.value}
        onClick={() => (out ? setAsked(number) : goOn(false))}
      >
        {words}
      </Button>
      {names.length > 0 && (
        <p data-left-out>{say(`night.left_out.${night.settings.online ? "phone" : "partner"}`, { names: named })}</p>
      )}
      {asked === number && (
        <Confirm
          title={words}
          yes={words}
          onYes={() => goOn(true)}
          onClose={() => setAsked(0)}
          about={say("night.out.about")}
        />
      )}
    </>
  );
}

function Rounds(shown: Shown) {
  const { evening, night } = shown;
  const { round, earlier, progress, settings } = night;
  if (!round) return <p class="muted">{say("night.tables.none")}</p>;
  const tables = (of: NightRound) => (
    <Tables
      key={of.number}
      night={night}
      round={of}
      actions={(table) => <Scoring {...{ evening, night, table }} round={of.number} />}
    />
  );
  return (
    <Paper title={say("night.round", { number: round.number })}>
      {tables(round)}
      {progress.stage === "playing" && (
        <div class="actions">
          <Button look="quiet" icon="history" action="restart-clock" onClick={() => step(shown, "clock")}>
            {say("night.restart_clock")}
          </Button>
          {!settings.online && !round.tables.some(({ score }) => score) && (
            <Button look="quiet" icon="undo" action="take-back" onClick={() => step(shown, "take_back")}>
              {say("night.take_back")}
            </Button>
          )}
        </div>
      )}
      <div>
        {earlier.toReversed().map((each) => (
          <details key={each.number} class="group" data-earlier={each.number}>
            <summary>{say("night.round", { number: each.number })}</summary>
            {tables(each)}
          </details>
        ))}
      </div>
    </Paper>
  );
}

/** The round in play and those to come, which are planned now if they are not yet. */
function Printing(shown: Shown) {
  const { evening, night } = shown;
  const { round, plan, progress, settings } = night;
  const playing = round && progress.stage === "playing";
  const rounds = playing ? [{ ...round, tables: round.tables.map(({ seats }) => seats) }, ...plan] : plan;
  const begun = round?.number ?? 0;
  const planned = plan.length > 0 || begun === settings.rounds;
  const [wanted, setWanted] = useState(false);
  if (settings.online || progress.stage === "over") return null;
  if (!wanted || !planned) {
    const show = async () => setWanted(planned || (await step(shown, "plan")));
    return (
      <Button icon="sheet" action="paper" disabled={evening.busy.value} onClick={show}>
        {say("night.print")}
      </Button>
    );
  }
  const names = Object.fromEntries(night.people.map(({ id }) => [id, nameOf(night, id)]));
  return <Printout {...{ rounds, names }} title={settings.name} firstRound={playing ? begun : begun + 1} />;
}

function More(shown: Shown) {
  const { evening, night } = shown;
  const { settings, progress, round } = night;
  const [editing, setEditing] = useState(false);
  const remove = () =>
    request(`/api/nights/${evening.id}/delete`, { key: evening.key }).then(() => {
      known.delete(evening.id);
      go("/nights");
    }, complain);
  const ending = [say("night.end.about"), progress.out ? say("night.out.about") : ""].join(" ");
  return (
    <Paper>
      <div class="actions">
        <LinkButton to={`/n/${evening.id}/screen`} newTab icon="bars" action="big-screen">
          {say("night.screen")}
        </LinkButton>
        <Button icon="settings" action="night-settings" onClick={() => setEditing(true)}>
          {say("night.settings")}
        </Button>
      </div>
      <Printing {...shown} />
      <details class="group" data-group="second">
        <summary>{say("night.second")}</summary>
        <div class="stack">
          <small>{say("night.second.about")}</small>
          <ShareLink link={`${night.link}#key=${evening.key}`} />
        </div>
      </details>
      <OwnChoices {...shown} />
      <div class="actions">
        {round && progress.stage !== "over" && (
          <Asking action="end" words="night.end" about={ending} onYes={() => step(shown, "end", true)} />
        )}
        <Asking action="delete" words="night.delete" about={say("night.delete.about")} onYes={remove} />
      </div>
      {editing && (
        <Dialog title={say("night.settings")} wide onClose={() => setEditing(false)}>
          <SettingsForm
            draft={settings}
            choice={ownRules(settings)}
            length={lengthOf(settings)}
            begun={round !== null}
            save={say("page.save")}
            busy={evening.busy.value}
            onSave={async (form) => (await evening.send({ type: "change", form })) && setEditing(false)}
          />
        </Dialog>
      )}
    </Paper>
  );
}

const PARTS = { tables: Rounds, people: People, standings: Standings, more: More };

export function Organiser(shown: Shown) {
  const usual = TAB_FOR[shown.night.progress.stage];
  const [tab, setTab] = useState<(typeof TABS)[number]>(usual);
  useLayoutEffect(() => setTab(usual), [usual]);
  const Part = PARTS[tab];
  return (
    <>
      <NextRound {...shown} />
      <div class="night-tabs">
        <Choice
          label={say("night.tabs")}
          value={tab}
          choices={TABS}
          show={(value) => say(`night.tab.${value}`)}
          onChange={setTab}
        />
      </div>
      <Part {...shown} />
    </>
  );
}
