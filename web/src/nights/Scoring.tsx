import { useState } from "preact/hooks";
import { toast } from "../app/notices";
import { type Refusal, say } from "../app/words";
import type { NightEntry, NightTable } from "../net/protocol";
import { Button, Field, submitting } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Fault } from "../ui/Waiting";
import { nameOf, namesOf, type Shown, sideOf } from "./parts";
import { Sides } from "./Tables";

interface Props extends Shown {
  round: number;
  table: NightTable;
}

const figuresOf = (points: number[] | null, lone: number[]) =>
  ({ points, lone }) as Pick<NightEntry, "points" | "lone">;

const takeFocus = (part: HTMLElement | null) => part?.focus();

function ScoreForm({ evening, night, round, table, onClose }: Props & { onClose: () => void }) {
  const { seats, score } = table;
  const [points, setPoints] = useState(score?.points?.map(String) ?? ["", ""]);
  const [lone, setLone] = useState(seats.map((_, seat) => String(score?.lone[seat] || "")));
  // The score that this form was opened on, or another's that he has since been shown and disputes.
  const [seen, setSeen] = useState(table.version);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const doubted = refusal?.code.startsWith("night.impossible");

  async function save(figures: number[] | null, sure = false) {
    const entry = { round, table: table.number, version: seen, ...figuresOf(figures, lone.map(Number)) };
    const refused = await evening.attempt({ type: "score", ...entry, sure });
    setRefusal(refused);
    if (refused) return;
    toast(say("night.score.saved"));
    onClose();
  }
  const input = (kind: string, values: string[], set: (values: string[]) => void, at: number) => (
    <input
      name={`${kind}-${at}`}
      class="night-figure"
      inputMode="numeric"
      autoComplete="off"
      maxLength={kind === "points" ? 3 : 2}
      required={kind === "points"}
      placeholder={kind === "points" ? "" : "0"}
      value={values[at]}
      onInput={({ currentTarget }) => {
        set(values.with(at, currentTarget.value.replace(/\D/g, "")));
        setRefusal(null);
      }}
    />
  );
  const title = `${say("night.round", { number: round })} · ${say("night.table", { number: table.number })}`;
  if (refusal?.code === "night.entered_meanwhile") {
    const dispute = () => {
      setSeen(table.version);
      setRefusal(null);
    };
    return (
      <Dialog title={title} onClose={onClose}>
        <Fault refusal={refusal} />
        <div class="night-seat" tabIndex={-1} ref={takeFocus}>
          <Sides night={night} table={table} />
        </div>
        <div class="actions">
          {(night.me.organiser || !table.done) && (
            <Button action="dispute" onClick={dispute}>
              {say("night.score.dispute")}
            </Button>
          )}
          <Button look="primary" action="keep" onClick={onClose}>
            {say("night.score.keep")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => save(points.map(Number)))}>
        <fieldset>
          <legend class="overline">{say("night.score.points")}</legend>
          {[0, 1].map((side) => (
            <Field key={side} label={namesOf(night, sideOf(seats, side))}>
              {input("points", points, setPoints, side)}
            </Field>
          ))}
        </fieldset>
        <fieldset class="night-lone">
          <legend class="overline">{say("night.score.lone")}</legend>
          {[0, 2, 1, 3].map((seat) => (
            <Field key={seat} label={nameOf(night, seats[seat] as number)}>
              {input("lone", lone, setLone, seat)}
            </Field>
          ))}
        </fieldset>
        {night.me.organiser && (
          <Button look="quiet" action="no-result" onClick={() => save(null)}>
            {say("night.score.none")}
          </Button>
        )}
        <div class="form-end">
          {refusal && <Fault refusal={refusal} />}
          {doubted && (
            <Button action="save-anyway" onClick={() => save(points.map(Number), true)}>
              {say("night.score.sure")}
            </Button>
          )}
          <Button look="primary" action="save" submit disabled={evening.busy.value || doubted}>
            {say("page.save")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** What the viewer may do about a table's score. */
export function Scoring(props: Props) {
  const { evening, night, round, table } = props;
  const { score, seats, number, version, done } = table;
  const [open, setOpen] = useState(false);
  const { organiser, person } = night.me;
  const side = (id: number | null) => seats.indexOf(id ?? 0) % 2;
  const confirms = score?.by && (organiser || side(score.by) !== side(person));
  const enters = organiser ? score || !done : !done && !night.settings.online;
  const confirm = () =>
    score && evening.send({ type: "score", round, table: number, version, ...figuresOf(score.points, score.lone) });
  return (
    <>
      {score?.by && !confirms && <p class="muted">{say("night.score.waiting")}</p>}
      {confirms && (
        <Button look="primary" action="confirm-score" disabled={evening.busy.value} onClick={confirm}>
          {say("night.score.confirm")}
        </Button>
      )}
      {enters && (
        <Button look={score || organiser ? undefined : "primary"} action="enter-score" onClick={() => setOpen(true)}>
          {say(score ? "night.score.correct" : "night.score.enter")}
        </Button>
      )}
      {open && <ScoreForm {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
