import { useEffect, useState } from "preact/hooks";
import { go } from "../app/router";
import { site } from "../app/site";
import { say } from "../app/words";
import { Invitation, ShareLink } from "../lobby/Invitation";
import { NameForm } from "../lobby/NameForm";
import { EditOptions, ListedSwitch } from "../lobby/Options";
import { Seats } from "../lobby/Seats";
import { SiteRemarks } from "../local/entry";
import type { Ack } from "../net/protocol";
import { NightLink, nightOf } from "../nights/entry";
import { HowToPlay } from "../rules/HowToPlay";
import { TableRules } from "../rules/TableRules";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { SettingsDialog } from "../ui/SettingsDialog";
import { Chat } from "./Chat";
import { History } from "./History";
import { ScoreSheet } from "./Score";
import type { Session } from "./session";

export type DialogName = keyof ReturnType<typeof contents> | "settings";

interface Props {
  session: Session;
  onOpen: (dialog: DialogName | null) => void;
}

function Menu({ session, onOpen }: Props) {
  const { table, me } = session.live;
  const night = nightOf(table.fixture);
  const entries: [DialogName, IconName, boolean][] = [
    ["score", "sheet", true],
    ["players", "people", table.friends],
    ["chat", "chat", table.friends],
    ["invite", "send", table.friends],
    ["table_rules", "shield", true],
    ["how_to_play", "book", true],
    ["settings", "settings", true],
    ["name", "person", true],
    ["handover", "phone", me.seat !== null && !site && !night],
    ["leave", "leave", me.person !== null && table.friends],
  ];
  const pause = () => {
    session.send({ type: "pause", paused: !table.paused });
    onOpen(null);
  };
  return (
    <>
      {table.warming && <p class="muted">{say("table.warming")}</p>}
      {site && <SiteRemarks />}
      <div class="menu">
        {me.host && table.friends && (
          <Button icon={table.paused ? "play" : "pause"} action="pause" onClick={pause}>
            {say(table.paused ? "menu.resume" : "menu.pause")}
          </Button>
        )}
        {entries.map(
          ([dialog, icon, offered]) =>
            offered && (
              <Button key={dialog} icon={icon} action={`open-${dialog}`} onClick={() => onOpen(dialog)}>
                {say(`menu.${dialog}`)}
              </Button>
            ),
        )}
        {night && <NightLink night={night} />}
        <Button icon="home" action="home" onClick={() => go("/")}>
          {say("page.home")}
        </Button>
      </div>
    </>
  );
}

function Handover({ session }: { session: Session }) {
  const [offer, setOffer] = useState<Ack["handover"]>();
  useEffect(() => {
    session.send({ type: "handover" }).then((ack) => setOffer(ack?.handover));
  }, [session]);
  if (!offer) return <p class="muted">{say("table.connecting")}</p>;
  const qr = `/api/tables/${session.live.table.id}/qr.svg?handover=${offer.code}`;
  return (
    <>
      <p>{say("handover.about", { minutes: Math.round(offer.seconds / 60) })}</p>
      <img class="qr" src={qr} alt={say("invite.qr")} />
      <ShareLink link={offer.link} />
    </>
  );
}

function Leave({ session }: { session: Session }) {
  const leave = async () => (await session.send({ type: "leave" })) && go("/");
  return (
    <>
      <p>{say("leave.about")}</p>
      <Button look="primary" action="leave" onClick={leave}>
        {say("menu.leave")}
      </Button>
      <Button action="forget-and-leave" onClick={async () => (await session.send({ type: "forget" })) && leave()}>
        {say("leave.and_erase")}
      </Button>
    </>
  );
}

function contents({ session, onOpen }: Props) {
  const { table, me } = session.live;
  const shown = session.frame.value?.state ?? session.live;
  const close = () => onOpen(null);
  return {
    menu: <Menu session={session} onOpen={onOpen} />,
    score: <ScoreSheet state={shown} />,
    history: <History state={shown} />,
    chat: me.person === null ? <NameForm session={session} /> : <Chat session={session} />,
    players: (
      <>
        <Seats session={session} />
        <ListedSwitch session={session} />
      </>
    ),
    invite: <Invitation table={table} />,
    table_rules: <TableRules table={table} onEdit={me.host && !table.fixture ? () => onOpen("options") : undefined} />,
    how_to_play: <HowToPlay table={table} />,
    options: <EditOptions session={session} onDone={close} />,
    handover: <Handover session={session} />,
    name: <NameForm session={session} onDone={close} />,
    leave: <Leave session={session} />,
  };
}

/** Whichever of the table's dialogs is open. */
export function Dialogs({ session, open, onOpen }: Props & { open: DialogName | null }) {
  const close = () => onOpen(null);
  if (open === null) return null;
  if (open === "settings") return <SettingsDialog onClose={close} />;
  return (
    <Dialog key={open} title={say(`menu.${open}`)} wide={open === "how_to_play" || open === "options"} onClose={close}>
      {contents({ session, onOpen })[open]}
    </Dialog>
  );
}
