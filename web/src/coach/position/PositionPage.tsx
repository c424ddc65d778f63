import { useEffect, useState } from "preact/hooks";
import { toast } from "../../app/notices";
import { setAddress } from "../../app/router";
import { say } from "../../app/words";
import { useJoker } from "../../cards/joker";
import type { RuleForm } from "../../net/protocol";
import { type Choosing, linkedChoice, presetOf, useChoosing } from "../../rules/choice";
import { Differences, Refused, RuleChooser } from "../../rules/RuleChooser";
import { Button, Choice, Field, Select, WordChoice } from "../../ui/controls";
import { Page, Paper } from "../../ui/Page";
import { Waiting } from "../../ui/Waiting";
import { CardPicker } from "./CardPicker";
import { type Entered, HAND_SIZE, highestScore, linkedPosition, positionQuery, tidied } from "./link";
import { PositionAdvice } from "./PositionAdvice";
import "./position.css";

interface FieldProps {
  entered: Entered;
  form: RuleForm;
  change: (changes: Partial<Entered>) => void;
}

const TABLES = ["people", "bots"] as const;
const AIMS = ["match", "points"] as const;

const isComplete = ({ hand, upcard }: Entered) => hand.length === HAND_SIZE && upcard !== undefined;
const upTo = (most: number) => [...Array(most + 1).keys()];

function Standing({ name, most, entered, change }: FieldProps & { name: "score" | "rubber"; most: number }) {
  const figures = entered[name];
  const sides = figures.length === 2 ? ["term.us", "term.them"] : ["term.you", "setup.left", "setup.right"];
  return (
    <fieldset class="standing">
      <legend>{say(name === "score" ? "term.points" : "term.rubber_points")}</legend>
      {sides.map((key, side) => (
        <label key={key}>
          <small>{say(key)}</small>
          <Select
            name={`${name}-${side}`}
            value={figures[side] ?? 0}
            choices={upTo(most)}
            show={String}
            onChange={(figure) => change({ [name]: figures.with(side, figure) })}
          />
        </label>
      ))}
    </fieldset>
  );
}

function ScoreFields(props: FieldProps) {
  const { rubber_target, game_deals } = props.form.values;
  return (
    <>
      <Standing {...props} name="score" most={highestScore(props.form.values)} />
      {rubber_target !== null && <Standing {...props} name="rubber" most={rubber_target - 1} />}
      {game_deals !== null && (
        <Field label={say("setup.deals_left")}>
          <Select
            name="deals_left"
            value={props.entered.deals_left ?? game_deals}
            choices={upTo(game_deals).slice(1)}
            show={String}
            onChange={(deals_left) => props.change({ deals_left })}
          />
        </Field>
      )}
    </>
  );
}

function AssumptionFields({ entered, change }: FieldProps) {
  const { table, aim } = entered;
  return (
    <>
      <WordChoice words="setup.table" value={table} choices={TABLES} onChange={(table) => change({ table })} />
      <WordChoice words="setup.aim" value={aim} choices={AIMS} onChange={(aim) => change({ aim })} />
    </>
  );
}

function SeatField({ entered, form, change }: FieldProps) {
  const { players } = form.values;
  return (
    <Choice
      label={say("setup.position")}
      value={entered.position}
      choices={upTo(players).slice(1)}
      show={(position) => say(position === players ? "term.dealer" : `setup.position.${position}`)}
      onChange={(position) => change({ position })}
    />
  );
}

function PositionForm({ choosing, form }: { choosing: Choosing; form: RuleForm }) {
  const { choice } = choosing;
  const [untidied, setEntered] = useState(() => linkedPosition(location.search));
  const entered = tidied(untidied, form);
  const [asked, setAsked] = useState(isComplete(entered));
  const query = positionQuery(choice, entered);
  useJoker(form.values.joker);
  useEffect(() => setAddress(`/advice?${query}`), [query]);
  useEffect(() => {
    if (query !== positionQuery(choice, untidied)) toast(say("setup.bad_link"));
  }, []);

  const change = (changes: Partial<Entered>) => setEntered({ ...entered, ...changes });
  // The moves that were entered belong to the hand as it was.
  const changeCards = (cards: Pick<Entered, "hand" | "upcard">) => change({ ...cards, moves: undefined, drawn: [] });
  const fields = { entered, form, change };
  function show(answer: boolean) {
    setAsked(answer);
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  const rulesName = say(`variant.${presetOf(choice, form) ?? choice.variant}`);
  if (asked && isComplete(entered)) {
    return (
      <>
        <div class="lobby-intro">
          <p>{rulesName}</p>
          <Button icon="back" action="edit" onClick={() => show(false)}>
            {say("setup.edit")}
          </Button>
        </div>
        <PositionAdvice {...{ choice, ...fields }}>
          <Paper>
            <SeatField {...fields} />
            <ScoreFields {...fields} />
            <AssumptionFields {...fields} />
            <Differences form={form} />
          </Paper>
        </PositionAdvice>
      </>
    );
  }
  return (
    <>
      <div class="position-form">
        <div class="paper seat-choice">
          <SeatField {...fields} />
        </div>
        <CardPicker pack={form.pack} cards={entered} onChange={changeCards} />
        <Paper>
          <ScoreFields {...fields} />
          <AssumptionFields {...fields} />
          <details class="group" data-group="rules">
            <summary>
              {say("options.rules")}: {rulesName}
            </summary>
            <RuleChooser {...choosing} />
          </details>
        </Paper>
      </div>
      <div class="form-end">
        <Button
          action="clear"
          disabled={!entered.hand.length && !entered.upcard}
          onClick={() => changeCards({ hand: [], upcard: undefined })}
        >
          {say("setup.clear")}
        </Button>
        <Button look="primary" icon="hint" action="ask" disabled={!isComplete(entered)} onClick={() => show(true)}>
          {say("setup.ask")}
        </Button>
      </div>
    </>
  );
}

export function PositionPage() {
  const choosing = useChoosing(() => linkedChoice(location.search));
  return (
    <Page title={say("setup.title")} class="setup">
      <Refused refusal={choosing.refusal} />
      {choosing.form ? <PositionForm choosing={choosing} form={choosing.form} /> : <Waiting refusal={choosing.delay} />}
    </Page>
  );
}
