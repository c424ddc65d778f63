import type { ComponentChildren } from "preact";
import { has, say } from "../app/words";
import { Card, CardRow } from "../cards/Card";
import { config } from "../net/http";
import type { Marks } from "../net/protocol";
import { Page } from "../ui/Page";
import "./rules.css";

// Every picture has hearts as trump, but the gaugaras's, which shows that it needs no hearts.
const HEARTS: Marks = { JH: "right_bower", JD: "left_bower" };
const SPADES: Marks = { "7H": "gaugaras", JS: "right_bower", JC: "left_bower" };
const SCORES = ["made", "march", "lone_march", "euchre"];

/** The messages `KEY.1`, `KEY.2` and so on. */
function numbered(key: string): string[] {
  const lines = [];
  while (has(`${key}.${lines.length + 1}`)) lines.push(say(`${key}.${lines.length + 1}`));
  return lines;
}

function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <figure>
      {children}
      <figcaption>{say(`guide.figure.${name}`)}</figcaption>
    </figure>
  );
}

function Trick({ name, cards, winner }: { name: string; cards: string; winner: string }) {
  return (
    <Figure name={name}>
      <span class="card-row spread">
        {cards.split(" ").map((card) => (
          <span key={card} class={card === winner ? "won" : ""}>
            <Card card={card} mark={HEARTS[card]} />
          </span>
        ))}
      </span>
    </Figure>
  );
}

function Row({ name, cards, marks = HEARTS }: { name: string; cards: string; marks?: Marks }) {
  return (
    <Figure name={name}>
      <CardRow cards={cards.split(" ")} marks={marks} />
    </Figure>
  );
}

function Pairs({ pairs }: { pairs: [string, string][] }) {
  return (
    <dl class="pairs">
      {pairs.map(([term, value]) => (
        <div key={term} class="field">
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HowToPlay({ level }: { level: 2 | 3 }) {
  const Heading = `h${level}` as const;
  const variants = config.value?.variants ?? {};
  const points = (rule: string) => say("points", { count: variants.classic?.[rule] ?? 0 });
  const chapters: Record<string, ComponentChildren> = {
    aim: <Row name="plain" cards="AS KS QS JS TS 9S 8S 7S" />,
    trumps: <Row name="trumps" cards="JH JD AH KH QH TH 9H 8H 7H" />,
    bidding: (
      <Figure name="upcard">
        <span class="card-row spread">
          {" "}
          <Card />
          <Card card="TH" />
        </span>
      </Figure>
    ),
    play: (
      <>
        <Trick name="follow" cards="QC AC 9C AS" winner="AC" />
        <Trick name="left_bower" cards="AD KD JD 9D" winner="JD" />
      </>
    ),
    alone: <Row name="alone" cards="JH JD AH KH AC" />,
    points: variants.classic && <Pairs pairs={SCORES.map((rule) => [say(`guide.score.${rule}`), points(rule)])} />,
    match: <Pairs pairs={[3, 2, 1].map((count) => [say(`guide.rubber.${count}`), say("rubber_points", { count })])} />,
    railroad: <Row name="gaugaras" cards="7H JS JC AS KS QS TS 9S" marks={SPADES} />,
    others: null,
  };
  return (
    <div class="guide">
      {Object.entries(chapters).map(([name, picture]) => (
        <section key={name}>
          <div class="stack">
            <Heading>{say(`guide.${name}`)}</Heading>
            {numbered(`guide.${name}`).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {picture && <div class="stack">{picture}</div>}
        </section>
      ))}
      <section>
        <div class="stack">
          <Heading>{say("guide.rulings")}</Heading>
          <p>{say("guide.rulings.about")}</p>
          <ul>
            {numbered("guide.rulings").map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      </section>
    </div>
  );
}

export function RulesPage() {
  return (
    <Page title={say("menu.how_to_play")}>
      <HowToPlay level={2} />
    </Page>
  );
}
