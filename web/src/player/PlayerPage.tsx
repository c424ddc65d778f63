import { useState } from "preact/hooks";
import { useListener } from "../app/hooks";
import { toast } from "../app/notices";
import { go, setAddress } from "../app/router";
import { settings } from "../app/settings";
import { say, sayDate } from "../app/words";
import { ShareLink } from "../lobby/Invitation";
import { complain, request } from "../net/http";
import type { DeviceInfo, Profile, ReturnLink } from "../net/protocol";
import { tokens } from "../net/tokens";
import { useRequest } from "../net/useRequest";
import { Button } from "../ui/controls";
import { Dialog, question, useConfirm } from "../ui/Dialog";
import { HomeLink, LinkButton } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { BoardName } from "./BoardName";
import { Rating } from "./Rating";
import { shareSeats } from "./seats";

interface Props {
  profile: Profile;
  onChange: () => void;
}

const sayDay = (seconds: number) => sayDate(seconds * 1000, { dateStyle: "medium" });

function forgetThisBrowser(message: string): void {
  for (const [table] of tokens.entries()) tokens.delete(table);
  settings.name.value = "";
  go("/");
  toast(say(message));
}

function Devices({ profile, onChange }: Props) {
  const [link, setLink] = useState<ReturnLink>();
  const [confirm, ask] = useConfirm();
  const makeLink = () => request<ReturnLink>("/api/player/link", {}).then(setLink).then(onChange, complain);
  const signOut = ({ id, own }: DeviceInfo) =>
    request(`/api/player/devices/${id}/sign-out`, {}).then(
      () => (own ? forgetThisBrowser("player.signed_out") : onChange()),
      complain,
    );
  const isLastWayIn = profile.devices.length === 1 && !profile.has_link;
  const leave = (device: DeviceInfo) => ask(question("player.sign_out", () => signOut(device), { last: isLastWayIn }));
  return (
    <Paper title={say("player.devices")}>
      <ul class="rows">
        {profile.devices.map((device) => (
          <li key={device.id} data-device={device.own ? "own" : "other"}>
            <span class="grow">
              <b>{device.label || say("player.device")}</b>
              <small>{say("player.device.added", { date: sayDay(device.added), own: device.own })}</small>
            </span>
            <Button action="sign-out" onClick={() => leave(device)}>
              {say("player.sign_out")}
            </Button>
          </li>
        ))}
      </ul>
      <Button icon="phone" look="primary" action="make-link" onClick={makeLink}>
        {say("player.link")}
      </Button>
      <small>{say("player.link.about", { made: profile.has_link })}</small>
      {link && (
        <Dialog title={say("player.link")} onClose={() => setLink(undefined)}>
          <p>{say("player.link.how")}</p>
          <img class="qr" src={link.qr} alt={say("invite.qr")} />
          <ShareLink link={link.link} />
          <small>{say("player.link.warning")}</small>
        </Dialog>
      )}
      {confirm}
    </Paper>
  );
}

function Data() {
  const [confirm, ask] = useConfirm();
  const erase = () => request("/api/player/delete", {}).then(() => forgetThisBrowser("player.deleted"), complain);
  return (
    <Paper title={say("player.data")}>
      <LinkButton to="/api/player/download" download icon="download" action="download-player">
        {say("player.download")}
      </LinkButton>
      <Button icon="warning" action="delete-player" onClick={() => ask(question("player.delete", erase))}>
        {say("player.delete")}
      </Button>
      {confirm}
    </Paper>
  );
}

/** The key of a player's link. It leaves the address at once, so that the history does not keep it. */
function takeKey(): string | null {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  setAddress(location.pathname);
  return key;
}

function Return({ secret, onDone }: { secret: string; onDone: () => void }) {
  async function accept() {
    await shareSeats();
    await request("/api/player/return", { key: secret }).then(() => toast(say("player.return.done")), complain);
    onDone();
  }
  return (
    <Paper title={say("player.return.sure")}>
      <p>{say("player.return.about")}</p>
      <Button look="primary" action="return" onClick={accept}>
        {say("player.return")}
      </Button>
      <Button action="cancel" onClick={onDone}>
        {say("page.cancel")}
      </Button>
    </Paper>
  );
}

function Own() {
  const { latest: profile, refusal, retry } = useRequest<Profile>("/api/player");
  if (refusal?.code === "table.no_player") {
    return (
      <Paper data-player="none">
        <p>{say("player.none")}</p>
        <HomeLink />
      </Paper>
    );
  }
  if (!profile) return <Waiting refusal={refusal} />;
  return (
    <>
      <p class="muted">{say("player.about")}</p>
      <Rating info={profile.rating} />
      <Paper title={say("player.name")}>
        <BoardName name={profile.name} onSaved={retry} />
      </Paper>
      <Devices profile={profile} onChange={retry} />
      <Data />
    </>
  );
}

export function PlayerPage() {
  const [key, setKey] = useState(takeKey);
  useListener("hashchange", () => setKey(takeKey()));
  return (
    <Page title={say("player.title")} class="narrow">
      {key ? <Return secret={key} onDone={() => setKey(null)} /> : <Own />}
    </Page>
  );
}
