import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go } from "../app/router";
import { isOffered, OFFLINE, site } from "../app/site";
import { say } from "../app/words";
import { offerToInstall } from "../local/entry";
import { complain, config, request } from "../net/http";
import type { TableId } from "../net/protocol";
import { Button, submitting } from "../ui/controls";
import { Icon, type IconName } from "../ui/Icon";
import { LinkButton } from "../ui/links";
import { Paper } from "../ui/Page";

const LINKS: { name: string; to: string; icon: IconName }[] = [
  { name: "nights", to: "/nights", icon: "people" },
  { name: "rules", to: "/rules", icon: "book" },
  { name: "tutor", to: "/lesson", icon: "play" },
  { name: "setup", to: "/advice", icon: "hint" },
  { name: "upload", to: "/review", icon: "chart" },
];

/** Its words are `NAME.title` and `NAME.about`. */
function Tile({
  name,
  about = `${name}.about`,
  children,
}: {
  name: string;
  about?: string;
  children: ComponentChildren;
}) {
  return (
    <Paper title={say(`${name}.title`)}>
      <p class="muted">{say(about)}</p>
      {children}
    </Paper>
  );
}

function JoinByCode() {
  const [code, setCode] = useState("");
  const join = () =>
    request<TableId>(`/api/codes/${encodeURIComponent(code.trim())}`).then(({ id }) => go(`/t/${id}`), complain);
  return (
    <Paper title={say("home.invited")}>
      <p class="muted">{say("home.invited.about")}</p>
      <form class="inline-form" onSubmit={submitting(join)}>
        <input
          name="code"
          aria-label={say("home.code")}
          placeholder={say("home.code")}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          required
          maxLength={12}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <Button submit action="join-code">
          {say("name.join")}
        </Button>
      </form>
    </Paper>
  );
}

function Offline() {
  useEffect(offerToInstall, []);
  return (
    <Tile name="offline">
      <a href={OFFLINE} class="button" data-action="offline">
        <Icon name="phone" />
        {say("offline.open")}
      </a>
    </Tile>
  );
}

export function Tiles() {
  return (
    <div class="tiles">
      {isOffered("/daily") && (
        <Tile name="daily">
          <div class="actions tile-actions">
            <LinkButton to="/daily" icon="play" action="daily">
              {say("daily.open")}
            </LinkButton>
            <LinkButton to="/player" look="quiet" icon="person" action="player">
              {say("player.title")}
            </LinkButton>
          </div>
        </Tile>
      )}
      <Tile name="practice" about={isOffered("/my-game") ? "practice.about" : "site.practice"}>
        <div class="actions practice-links">
          <LinkButton to="/puzzles" icon="hint" action="puzzles">
            {say("puzzles.title")}
          </LinkButton>
          <LinkButton to="/my-game" icon="bars" action="my-game">
            {say("mygame.title")}
          </LinkButton>
        </div>
      </Tile>
      {!site && <JoinByCode />}
      {config.value?.offline && navigator.serviceWorker && <Offline />}
      {LINKS.filter(({ to }) => isOffered(to)).map(({ name, to, icon }) => (
        <Tile key={name} name={name}>
          <LinkButton to={to} icon={icon} action={name}>
            {say(`${name}.open`)}
          </LinkButton>
        </Tile>
      ))}
    </div>
  );
}
