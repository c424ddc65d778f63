import { useEffect, useState } from "preact/hooks";
import { go } from "../app/router";
import { settings } from "../app/settings";
import { site } from "../app/site";
import { say } from "../app/words";
import { Card } from "../cards/Card";
import { SiteRemarks } from "../local/entry";
import { config, lastLevel, opening, openTable } from "../net/http";
import type { RuleChoice } from "../net/protocol";
import { PresentNight } from "../nights/entry";
import { lastChoice, remember, useChoosing } from "../rules/choice";
import { PresetSelect } from "../rules/RuleChooser";
import { Button, into, Select } from "../ui/controls";
import { LinkButton } from "../ui/links";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { LeftTables, PastMatches, sayStanding, UnfinishedMatches } from "./Matches";
import { OpenTables, PlayWithAnyone } from "./OpenTables";
import { Tiles } from "./Tiles";
import { resumable, useTables } from "./tables";
import "./home.css";

const SHOWN_HAND = ["JH", "JD", "AH", "KH", "QH"];

function PlayNow({ tables, refusal }: ReturnType<typeof useTables>) {
  const choosing = useChoosing(lastChoice);
  const { choice, form } = choosing;
  const level = lastLevel.value;
  const running = tables && level && resumable(tables, choice, config.value?.variants[choice.variant], level);
  const deal = () => openTable({ ...choice, level });
  function choose(chosen: RuleChoice) {
    choosing.choose(chosen);
    remember(chosen);
  }

  // A tap that is quicker than the list of matches waits for it.
  const [tapped, setTapped] = useState(false);
  const known = Boolean(refusal || (tables && (level || !tables.length)));
  useEffect(() => {
    if (!tapped || !known) return;
    setTapped(false);
    if (running) go(`/t/${running.id}`);
    else deal();
  }, [tapped, known]);
  return (
    <>
      <Button look="primary" icon="play" action="play-now" disabled={opening.value} onClick={() => setTapped(true)}>
        <span>
          {say("home.play_now")}
          {running && <small>{say("home.resume", { standing: sayStanding(running) })}</small>}
        </span>
      </Button>
      <LinkButton to="/new" icon="people" action="play-with-friends">
        {say("home.play_with_friends")}
      </LinkButton>
      <PlayWithAnyone choice={choice} />
      {site && (
        <LinkButton to="/house-rules" icon="shield" action="house-rules">
          {say("options.house_rules")}
        </LinkButton>
      )}
      <div class="quick-choices">
        {form && level && (
          <>
            <label>
              <small>{say("options.rules")}</small>
              <PresetSelect {...{ choice, choose, form }} />
            </label>
            <label>
              <small>{say("options.level")}</small>
              <Select
                name="level"
                value={level}
                choices={config.value?.levels ?? []}
                show={(each) => say(`level.${each}`)}
                onChange={into(settings.level)}
              />
            </label>
          </>
        )}
      </div>
      {running && (
        <Button look="quiet" action="new-match" disabled={opening.value} onClick={deal}>
          {say("home.new_match")}
        </Button>
      )}
    </>
  );
}

export function Home() {
  const mine = useTables();
  const lists = { tables: mine.tables ?? [], onChange: mine.refresh };
  return (
    <Page>
      <section class={`hero ${mine.returning ? "returning" : ""}`}>
        <div class="hero-cards" aria-hidden="true">
          {SHOWN_HAND.map((card) => (
            <Card key={card} card={card} full />
          ))}
        </div>
        <div class="hero-text">
          <h1>{say("home.title")}</h1>
          <p>{say("home.about")}</p>
          <PlayNow {...mine} />
        </div>
      </section>
      {site && <SiteRemarks />}
      {mine.refusal && (
        <section class="paper" data-matches="unknown">
          <h2>{say("home.matches")}</h2>
          <Waiting refusal={mine.refusal} />
        </section>
      )}
      {!site && <PresentNight />}
      <UnfinishedMatches {...lists} />
      <OpenTables />
      <Tiles />
      <PastMatches {...lists} />
      <LeftTables {...lists} />
      <small class="credit">{say("home.credit")}</small>
    </Page>
  );
}
