import { useState } from "preact/hooks";
import { say } from "../app/words";
import { TableDifferences } from "../rules/TableRules";
import { ChatButton } from "../table/Chat";
import { type DialogName, Dialogs } from "../table/Dialogs";
import { EarlierMatches, sayGoal } from "../table/Score";
import type { Session } from "../table/session";
import { Button, IconButton } from "../ui/controls";
import { Page, Paper } from "../ui/Page";
import { Invitation } from "./Invitation";
import { ListedSwitch } from "./Options";
import { Seats } from "./Seats";
import { Start } from "./Start";
import "./lobby.css";

export function Lobby({ session }: { session: Session }) {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { table, me } = session.live;
  const invitation = table.friends && (
    <Paper key="invite" title={say("menu.invite")}>
      <Invitation table={table} />
    </Paper>
  );
  const seats = (
    <Paper key="seats" title={say(me.seat === null ? "lobby.pick" : "menu.players")}>
      {!me.host && me.person !== null && !table.listed && <p class="muted">{say("lobby.waiting")}</p>}
      <Seats session={session} />
      <ListedSwitch session={session} />
    </Paper>
  );
  return (
    <Page title={say(`variant.${table.variant}`)} class="lobby">
      <div class="lobby-intro">
        <p class="grow">{sayGoal(table.rules)}</p>
        <Button icon="book" action="open-table_rules" onClick={() => setDialog("table_rules")}>
          {say("menu.table_rules")}
        </Button>
        <ChatButton session={session} onClick={() => setDialog("chat")} />
        <IconButton icon="menu" label={say("menu.menu")} action="menu" onClick={() => setDialog("menu")} />
      </div>
      <TableDifferences table={table} />
      {me.unseated && (
        <p class="paper" data-unseated>
          {say("event.unseated.you")}
        </p>
      )}
      <div class="columns">{me.host && !table.listed ? [invitation, seats] : [seats, invitation]}</div>
      {table.sheet.length > 0 && (
        <Paper title={say("score.evening")}>
          <EarlierMatches state={session.live} />
        </Paper>
      )}
      <Start session={session} />
      <Dialogs session={session} open={dialog} onOpen={setDialog} />
    </Page>
  );
}
