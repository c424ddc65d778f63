import { useTimeout } from "../app/hooks";
import { go } from "../app/router";
import { settings } from "../app/settings";
import { say, sayDate } from "../app/words";
import { signed } from "../coach/format";
import { opening, openTable } from "../net/http";
import type { Daily, DailyTry } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { Button, Choice } from "../ui/controls";
import { LinkButton } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { ProofList } from "../ui/ProofList";
import { Waiting } from "../ui/Waiting";
import { Result } from "./Result";
import { expertsPoints } from "./share";
import "../player/player.css";
import "./daily.css";

const VARIANTS = ["classic", "american"];
const ASK_AGAIN_MS = 1500;

const sayDay = (day: string, format: Intl.DateTimeFormatOptions) =>
  sayDate(Date.parse(day), { ...format, timeZone: "UTC" });

const sayStage = ({ stage, points }: DailyTry) => (points === null ? say(`daily.stage.${stage}`) : signed(points, 0));

function Start({ daily: { day, today, variant, level, tries } }: { daily: Daily }) {
  const begun = tries.some((each) => each.day === day && each.variant === variant && each.stage === "playing");
  return (
    <Paper data-daily="start">
      <p>{say("daily.how", { level: say(`level.${level}`) })}</p>
      <p class="muted">{say("daily.one_try", { today: day === today })}</p>
      <Button
        look="primary"
        icon="play"
        action="daily-play"
        disabled={opening.value}
        onClick={() => openTable({}, `/api/daily/${variant}?day=${day}`)}
      >
        {say(begun ? "daily.go_on" : "daily.play")}
      </Button>
    </Paper>
  );
}

function Days({ daily }: { daily: Daily }) {
  return (
    <details class="paper daily-more" data-daily="days">
      <summary>{say("daily.earlier")}</summary>
      <ul class="daily-days">
        {daily.tries
          .filter(({ variant }) => variant === daily.variant)
          .map((each) => (
            <li key={each.day} class={each.stage}>
              <LinkButton to={`/daily/${each.variant}/${each.day}`}>
                {sayDay(each.day, { month: "short", day: "numeric" })} <small>{sayStage(each)}</small>
              </LinkButton>
            </li>
          ))}
      </ul>
    </details>
  );
}

function Fairness({ daily }: { daily: Daily }) {
  const time = sayDate(daily.closes * 1000, { timeStyle: "short" });
  const values = { commitment: daily.commitment, secret: daily.result?.secret, tomorrow: daily.tomorrows_commitment };
  return (
    <>
      <details class="paper daily-more" data-daily="fairness">
        <summary>{say("daily.fair")}</summary>
        <p>{say("daily.fair.about")}</p>
        <ProofList words="daily.fair" values={values} />
      </details>
      <small>
        {say("daily.turns", { time, zone: daily.zone })} {say("daily.two_browsers")}
      </small>
    </>
  );
}

export function DailyPage({ variant, day }: { variant?: string; day?: string }) {
  const chosen = variant ?? (settings.variant.value === "american" ? "american" : "classic");
  const { latest, refusal, retry } = useRequest<Daily>(`/api/daily/${chosen}${day ? `?day=${day}` : ""}`);
  const daily = latest?.variant === chosen && latest.day === (day ?? latest.today) ? latest : undefined;
  useTimeout(retry, daily?.result && expertsPoints(daily.result) === null ? ASK_AGAIN_MS : null, [daily]);
  return (
    <Page title={say("daily.title")} class="narrow">
      <p class="daily-date">
        {daily && sayDay(daily.day, { dateStyle: "full" })}
        {Boolean(daily?.streak) && (
          <span class="earned" data-streak={daily?.streak}>
            {say("daily.streak", { days: daily?.streak })}
          </span>
        )}
      </p>
      <Choice
        label={say("options.rules")}
        value={chosen}
        choices={VARIANTS}
        show={(value) => say(`variant.${value}`)}
        onChange={(value) => go(`/daily/${value}${day ? `/${day}` : ""}`)}
      />
      {daily ? (
        <>
          {daily.result ? <Result daily={daily} result={daily.result} onChange={retry} /> : <Start daily={daily} />}
          <Days key={daily.day} daily={daily} />
          <Fairness daily={daily} />
        </>
      ) : (
        <Waiting refusal={refusal} />
      )}
    </Page>
  );
}
