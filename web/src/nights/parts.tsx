// What a phone, the organiser and the big screen all show.
import { useState } from "preact/hooks";
import { useTimeout } from "../app/hooks";
import { settings } from "../app/settings";
import { say, sayList, sayRefusal } from "../app/words";
import { Button } from "../ui/controls";
import { useConfirm } from "../ui/Dialog";
import { HomeLink } from "../ui/links";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import type { Evening, Night } from "./evening";
import "./nights.css";

export interface Shown {
  evening: Evening;
  night: Night;
}

export function nameOf(night: Night, id: number): string {
  if (id < 0) return say("night.bot");
  return night.people.find((person) => person.id === id)?.name || say("night.erased", { number: id });
}

export const namesOf = (night: Night, ids: number[]): string => sayList(ids.map((id) => nameOf(night, id)));

/** A line breaks between two names before it breaks within one. */
export function Names({ night, ids }: { night: Night; ids: number[] }) {
  const parts = new Intl.ListFormat(settings.language.value).formatToParts(ids.map((id) => nameOf(night, id)));
  return <>{parts.map(({ type, value }, at) => (type === "element" ? <bdi key={at}>{value}</bdi> : value))}</>;
}

export const sayBye = ({ settings }: Night): string => say(`night.bye.${settings.bye}.about`);

/** The first and third seats, or the second and fourth. */
export const sideOf = (seats: number[], side: number): number[] => seats.filter((_, seat) => seat % 2 === side);

export const figure = (points: number): string => (points + 0).toLocaleString(settings.language.value);

/** Stands for an evening that has not come, or is gone. */
export function Unheard({ evening }: { evening: Evening }) {
  const gone = evening.connection.dismissal.value;
  return (
    <Page title={gone ? sayRefusal(gone) : say("nights.title")} class="notice">
      {gone ? <HomeLink /> : <Waiting />}
    </Page>
  );
}

function Clock({ evening, label, from, to }: { evening: Evening; label: string; from: number; to: number | null }) {
  const [, redraw] = useState(0);
  useTimeout(() => redraw((count) => count + 1), 250);
  const seconds = Math.max(0, to === null ? Math.floor(evening.now - from) : Math.ceil(to - evening.now));
  // With no label, 19:45 would be taken for the time of day.
  return (
    <p class="night-time">
      {label}{" "}
      <b class={`night-clock ${to !== null && !seconds ? "fault" : ""}`} role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </b>
    </p>
  );
}

/** How far the evening has got, with the round's clock or the wait for the next. */
export function Progress({ evening, night }: Shown) {
  const { progress, round, settings } = night;
  const values = { ...progress, number: round?.number, rounds: settings.rounds };
  const end = round && settings.minutes && round.started + 60 * settings.minutes;
  return (
    <div class="night-progress" data-stage={progress.stage} data-round={round?.number ?? 0}>
      <p role="status">{say(`night.stage.${progress.stage}`, values)}</p>
      {round && progress.stage === "playing" && (
        <Clock
          evening={evening}
          label={say(end ? "night.clock.left" : "night.clock.gone")}
          from={round.started}
          to={end}
        />
      )}
      {progress.next_at !== null && (
        <Clock evening={evening} label={say("night.clock.next")} from={0} to={progress.next_at} />
      )}
      <div role="status">{!evening.connection.online.value && <p class="offline">{say("table.offline")}</p>}</div>
    </div>
  );
}

export function Code({ evening }: { evening: Evening }) {
  return <img class="qr" src={`/api/nights/${evening.id}/qr.svg`} alt={say("invite.qr")} />;
}

/** A button for a step that a slip of the finger should not take. */
export function Asking(props: Record<"action" | "words" | "about", string> & { onYes: () => void }) {
  const [confirm, ask] = useConfirm();
  const words = say(props.words);
  return (
    <>
      <Button look="quiet" action={props.action} onClick={() => ask({ ...props, title: words, yes: words })}>
        {words}
      </Button>
      {confirm}
    </>
  );
}
