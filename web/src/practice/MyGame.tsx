import { say } from "../app/words";
import { decimal, percent } from "../coach/format";
import type { MyGame, Tally } from "../net/protocol";
import { RatingCard } from "../player/Rating";
import { HomeLink, LinkButton, RowLink } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { useWhileAnalysing } from "./analysing";
import { MatchList, sayPartner } from "./MatchList";
import { TrendPlot } from "./TrendPlot";
import "./practice.css";

type Count = Omit<Tally, "name">;

const sayShare = ({ won, tried }: Count) => (tried ? percent(won / tried) : "–");

function Rates({ game }: { game: MyGame }) {
  const sum = (field: keyof Count) => game.variants.reduce((total, each) => total + each[field], 0);
  const bids = (name: string) => game.bids.find((each) => each.name === name) ?? { tried: 0, won: 0 };
  const [made, lone] = [bids("made"), bids("lone_made")];
  const rates: [string, Count][] = [
    ["wins", { tried: sum("tried"), won: sum("won") }],
    ["made", made],
    ["euchred", { tried: made.tried, won: made.tried - made.won }],
    ["lone", bids("lone_march")],
  ];
  return (
    <dl class="rates">
      {rates.map(([name, count]) => (
        <div key={name} class="paper" data-rate={name}>
          <dt>{say(`mygame.${name}`)}</dt>
          <dd>
            <b>{sayShare(count)}</b>
            <small>
              {say("mygame.of", count)}
              {name === "lone" &&
                lone.tried > lone.won &&
                ` · ${say("mygame.lone_euchred", { count: lone.tried - lone.won })}`}
            </small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Habits({ game }: { game: MyGame }) {
  const { habits, sample, least_sample: least, puzzles } = game;
  return (
    <Paper title={say("habits.title")} data-habits>
      {habits.length > 0 ? (
        <ul class="rows">
          {habits.map(({ habit, theme, cost, mistakes }) => (
            <li key={habit}>
              <RowLink to={`/mistakes/${theme}`} action="practise">
                <b>{say("habits.cost", { habit: say(`habit.${habit}`), cost: decimal(cost, cost < 0.1 ? 2 : 1) })}</b>
                <small>
                  {say("mygame.mistakes", { count: mistakes })} · {say("habits.practise")}
                </small>
              </RowLink>
            </li>
          ))}
        </ul>
      ) : (
        <p>{sample < least ? say("habits.too_few", { sample, least }) : say("habits.none")}</p>
      )}
      {sample >= least && <small>{say("habits.about", { sample })}</small>}
      <LinkButton to={puzzles ? "/mistakes" : "/puzzles"} icon="hint" action="puzzles">
        {puzzles ? say("mygame.own_puzzles", { count: puzzles }) : say("puzzles.title")}
      </LinkButton>
    </Paper>
  );
}

function Results({ heading, rows }: { heading: string; rows: Tally[] }) {
  if (!rows.length) return null;
  return (
    <Paper title={say(`mygame.${heading}`)} data-results={heading}>
      <ul class="tallies">
        {rows.map((row, index) => (
          <li key={index}>
            <bdi>{row.name}</bdi>
            <small>{say("mygame.won", { ...row })}</small>
            <span class="meter" aria-hidden="true">
              <i style={{ width: `${(100 * row.won) / row.tried}%` }} />
            </span>
            <b>{sayShare(row)}</b>
          </li>
        ))}
      </ul>
    </Paper>
  );
}

function Played({ game }: { game: MyGame }) {
  const { partners, variants, trend, waiting } = game;
  return (
    <>
      <Rates game={game} />
      <Paper title={say("trend.title")}>
        {trend.length > 0 ? <TrendPlot matches={trend} /> : !waiting && <p>{say("trend.none")}</p>}
        {waiting > 0 && <Waiting message="mygame.analysing" />}
      </Paper>
      <div class="columns">
        <div class="stack my-column">
          <Habits game={game} />
          <RatingCard />
          <Results heading="partners" rows={partners.map((row) => ({ ...row, name: sayPartner(row.name, row.bot) }))} />
          <Results heading="variants" rows={variants.map((row) => ({ ...row, name: say(`variant.${row.name}`) }))} />
        </div>
        <MatchList newest={game} />
      </div>
    </>
  );
}

export function MyGamePage() {
  const { latest: game, refusal } = useWhileAnalysing<MyGame>("/api/my-game");
  return (
    <Page title={say("mygame.title")}>
      {!game ? (
        <Waiting refusal={refusal} />
      ) : game.matches.length ? (
        <Played game={game} />
      ) : (
        <Paper data-nothing-played>
          <p>{say("mygame.empty")}</p>
          <HomeLink />
        </Paper>
      )}
    </Page>
  );
}
