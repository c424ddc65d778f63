// A phone's own part of an evening: joining it, and then its owner's table.
import { useState } from "preact/hooks";
import { settings } from "../app/settings";
import { type Refusal, say } from "../app/words";
import { NameField } from "../lobby/NameForm";
import type { NightPerson } from "../net/protocol";
import { Button, submitting } from "../ui/controls";
import { Paper } from "../ui/Page";
import { Fault } from "../ui/Waiting";
import { leftOut, type Night, ownTable } from "./evening";
import { Asking, figure, Names, nameOf, type Shown, sayBye, sideOf } from "./parts";
import { Scoring } from "./Scoring";
import { Sides } from "./Tables";

export function Join({ evening, night }: Shown) {
  const [refused, setRefused] = useState<{ name: string; why: Refusal | null }>();
  const name = settings.name.value;
  const refusal = refused?.name === name ? refused.why : null;
  const namesake = ["night.name_listed", "night.name_taken"].includes(refusal?.code ?? "");
  const join = async (sure: boolean) => setRefused({ name, why: await evening.attempt({ type: "join", name, sure }) });
  const free = night.people
    .filter((person) => person.name && !person.phone && (!namesake || person.name === refusal?.values?.name))
    .toSorted((a, b) => a.name.localeCompare(b.name, settings.language.value));
  return (
    <>
      {night.settings.joining ? (
        <form class="stack" onSubmit={submitting(() => join(false))}>
          <NameField />
          {refusal && <Fault refusal={refusal} />}
          {!namesake && (
            <Button look="primary" action="join" submit disabled={!name.trim() || evening.busy.value}>
              {say("name.join")}
            </Button>
          )}
        </form>
      ) : (
        !free.length && <Fault refusal={{ code: "night.closed" }} />
      )}
      {free.length > 0 && <p>{say("night.join.listed")}</p>}
      <div class="actions">
        {free.map(({ id, name }) => (
          <Button key={id} action="pick-name" onClick={() => evening.send({ type: "claim", person: id })}>
            {name}
          </Button>
        ))}
      </div>
      {namesake && (
        <Button look="quiet" action="namesake" onClick={() => join(true)}>
          {say("night.join.namesake")}
        </Button>
      )}
    </>
  );
}

function whyNoTable(night: Night, me: NightPerson): string {
  const { round, progress } = night;
  if (!me.present) return "left";
  if (progress.stage === "playing" && round?.byes.includes(me.id)) return "bye";
  if (leftOut(night).includes(me)) return "single";
  return progress.stage === "playing" ? "next" : "wait";
}

function Seat({ evening, night, me }: Shown & { me: NightPerson }) {
  const { round } = night;
  const table = ownTable(night);
  if (!round || !table) {
    const why = whyNoTable(night, me);
    return (
      <>
        <p data-waits={why}>
          {say(`night.you.${why}`)} {why === "bye" && sayBye(night)}
        </p>
        {why !== "single" && night.settings.pairs && me.partner && (
          <p>{say("night.person.with", { name: nameOf(night, me.partner) })}</p>
        )}
      </>
    );
  }
  const seat = table.seats.indexOf(me.id);
  return (
    <>
      <div class="night-seat" role="status" data-own-table={table.number}>
        <h2>{say("night.table", { number: table.number })}</h2>
        {!table.score && (
          <dl>
            <dt class="overline">{say("night.you.partner")}</dt>
            <dd data-partner>{nameOf(night, table.seats[(seat + 2) % 4] as number)}</dd>
            <dt class="overline">{say("night.you.opponents")}</dt>
            <dd data-opponents>
              <Names night={night} ids={sideOf(table.seats, 1 - (seat % 2))} />
            </dd>
          </dl>
        )}
        {(table.score || table.done) && <Sides night={night} table={table} />}
      </div>
      <div class="actions">
        {table.id && !table.done && (
          <Button look="primary" icon="play" action="to-table" onClick={() => evening.goToTable()}>
            {say("night.you.play")}
          </Button>
        )}
        {!night.settings.online && <Scoring key={round.number} {...{ evening, night, table }} round={round.number} />}
      </div>
      {!me.present && <p class="muted">{say("night.you.left")}</p>}
      {me.present && table.done && round.number < night.settings.rounds && (
        <p data-waits="again">{say("night.you.again")}</p>
      )}
    </>
  );
}

const ownPerson = ({ people, me }: Night) => people.find(({ id }) => id === me.person);

export function Own({ evening, night }: Shown) {
  const me = ownPerson(night);
  if (!me) return null;
  const line = night.standings.find(({ people }) => people.includes(me.id));
  return (
    <Paper>
      <p class="night-you">
        <span data-me={me.id}>{say("night.you", { name: me.name })}</span>
        {line && line.played > 0 && (
          <b data-standing>{say("night.you.standing", { place: line.place, points: figure(line.points) })}</b>
        )}
      </p>
      {night.progress.stage !== "over" && <Seat {...{ evening, night, me }} />}
    </Paper>
  );
}

/** Leaving and coming back, and what to do about a wrong name. */
export function OwnChoices({ evening, night }: Shown) {
  const me = ownPerson(night);
  if (!me) return null;
  const send = (type: "leave" | "return" | "release" | "erase") => () => evening.send({ type, person: me.id });
  const { stage } = night.progress;
  return (
    <div class="actions">
      {stage !== "over" &&
        (me.present ? (
          <Asking action="leave" words="night.you.leave" about={say("night.you.leave.about")} onYes={send("leave")} />
        ) : (
          <Button look="primary" action="return" onClick={send("return")}>
            {say("night.you.return")}
          </Button>
        ))}
      {!(stage === "playing" && me.seated) && (
        <Button look="quiet" action="release" onClick={send("release")}>
          {say("night.you.release")}
        </Button>
      )}
      <Asking action="erase" words="night.you.erase" about={say("night.you.erase.about")} onYes={send("erase")} />
    </div>
  );
}
