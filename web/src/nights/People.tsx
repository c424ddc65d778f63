// The organiser's list of people.
import { useState } from "preact/hooks";
import { toast } from "../app/notices";
import { type Refusal, say } from "../app/words";
import { ShareLink } from "../lobby/Invitation";
import { config } from "../net/http";
import type { NightPerson } from "../net/protocol";
import { Button, Field, IconButton, Select, submitting } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Paper } from "../ui/Page";
import { Fault } from "../ui/Waiting";
import type { Night, Wish } from "./evening";
import { Join } from "./Own";
import { Code, nameOf, type Shown } from "./parts";

function Adding({ evening, night }: Shown) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function add(namesakes: boolean | null) {
    const refused = await evening.attempt({ type: "add", text, namesakes });
    setRefusal(refused);
    if (refused) return;
    setText((now) => (now === text ? "" : now));
    // On a phone, the list itself is out of sight.
    toast(say("night.add.done"));
  }
  return (
    <form class="stack" onSubmit={submitting(() => add(null))}>
      <label class="name-field">
        <b>{say("night.add")}</b>
        <small>
          {say("night.add.about")} {night.settings.pairs && say("night.add.pairs")}
        </small>
        <textarea
          name="names"
          rows={3}
          required
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setRefusal(null);
          }}
        />
      </label>
      {refusal && <Fault refusal={refusal} />}
      <div class="actions">
        {refusal?.code === "night.listed_already" ? (
          <>
            <Button action="add-new" onClick={() => add(false)}>
              {say("night.add.skip")}
            </Button>
            <Button action="add-namesakes" onClick={() => add(true)}>
              {say("night.add.namesakes")}
            </Button>
          </>
        ) : (
          <Button action="add" submit disabled={evening.busy.value}>
            {say("night.add")}
          </Button>
        )}
      </div>
    </form>
  );
}

function Editing({ evening, night, person, onClose }: Shown & { person: NightPerson; onClose: () => void }) {
  const [name, setName] = useState(person.name);
  const send = async (wish: Wish) => (await evening.send(wish)) && onClose();
  const others = night.people.filter((other) => other.present && other !== person).map(({ id }) => id);
  return (
    <Dialog title={person.name} onClose={onClose}>
      <form class="inline-form" onSubmit={submitting(() => send({ type: "rename", person: person.id, name }))}>
        <input
          name="name"
          aria-label={say("night.column.name")}
          required
          maxLength={config.value?.limits.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button action="save" submit>
          {say("page.save")}
        </Button>
      </form>
      {night.settings.pairs && (
        <Field label={say("night.you.partner")}>
          <Select
            name="partner"
            value={person.partner}
            choices={others}
            show={(id) => (id ? nameOf(night, id) : "—")}
            onChange={(partner) => partner && send({ type: "pair", person: person.id, partner })}
          />
        </Field>
      )}
      {person.phone && (
        <>
          <Button icon="phone" action="release" onClick={() => send({ type: "release", person: person.id })}>
            {say("night.person.release")}
          </Button>
          <small>{say("night.person.release.about")}</small>
        </>
      )}
      {!person.seated && (
        <Button look="quiet" action="erase" onClick={() => send({ type: "erase", person: person.id })}>
          {say("night.person.erase")}
        </Button>
      )}
    </Dialog>
  );
}

function sayAbout(night: Night, { phone, away, partner }: NightPerson): string {
  const { online, pairs } = night.settings;
  const device = say(`night.person.${phone ? (away ? "away" : "phone") : online ? "not_joined" : "no_phone"}`);
  const other = night.people.find(({ id, present }) => id === partner && present);
  if (!pairs) return device;
  return `${device} · ${other ? say("night.person.with", { name: other.name }) : say("night.person.single")}`;
}

export function People({ evening, night }: Shown) {
  const [edited, setEdited] = useState<number>();
  const [joining, setJoining] = useState(false);
  const person = night.people.find(({ id }) => id === edited);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(night.link).hostname);
  return (
    <div class="columns">
      <Paper title={say("night.invite")}>
        <Code evening={evening} />
        <ShareLink link={night.link} />
        {local && <small>{say("invite.local")}</small>}
        <Adding evening={evening} night={night} />
        {!night.me.person && (
          <Button look="quiet" icon="person" action="play-too" onClick={() => setJoining(true)}>
            {say("night.play_too")}
          </Button>
        )}
      </Paper>
      {night.people.length > 0 && (
        <Paper title={say("night.tab.people")}>
          <small>{say("night.people.about")}</small>
          <ul class="rows">
            {night.people
              .filter(({ name }) => name)
              .map((each) => (
                <li key={each.id} data-person={each.name}>
                  <span class="grow">
                    <b>{each.name}</b>
                    <small>{sayAbout(night, each)}</small>
                  </span>
                  <input
                    type="checkbox"
                    class="switch"
                    aria-label={say("night.person.here", { name: each.name })}
                    checked={each.present}
                    onChange={() => evening.send({ type: each.present ? "leave" : "return", person: each.id })}
                  />
                  <IconButton
                    icon="settings"
                    action="edit"
                    label={say("night.person.edit", { name: each.name })}
                    onClick={() => setEdited(each.id)}
                  />
                </li>
              ))}
          </ul>
        </Paper>
      )}
      {person && <Editing {...{ evening, night, person }} onClose={() => setEdited(undefined)} />}
      {joining && !night.me.person && (
        <Dialog title={say("night.play_too")} onClose={() => setJoining(false)}>
          <Join evening={evening} night={night} />
        </Dialog>
      )}
    </div>
  );
}
