// The links to a review from the rest of the page.
import { site } from "../app/site";
import { say } from "../app/words";
import type { Seat, TableView } from "../net/protocol";
import { mayBeSealed } from "../nights/entry";
import { LinkButton } from "../ui/links";

/** Whose view: that of a player of the review, or of whoever sat in a seat. */
type Viewer = { player: number } | { seat: Seat | null };

export function reviewUrl(id: string, viewer: Viewer, deal?: number, step?: number): string {
  const whose = "player" in viewer ? `player=${viewer.player}` : `seat=${viewer.seat ?? 0}`;
  return `/review/${id}${deal ? `/${deal}` : ""}?${whose}${step === undefined ? "" : `&step=${step}`}`;
}

/** To the review of a table's match, or of one deal of it. */
export function ReviewLink({ state: { table, match, me }, deal }: { state: TableView; deal?: number }) {
  // No server has the match of a site.
  if (site || (mayBeSealed(table.fixture) && !match?.winners.length)) return null;
  // The seats may have changed since that deal.
  const sat = match?.deals.at(deal ? deal - 1 : -1)?.players.findIndex(({ person }) => person === me.person) ?? -1;
  const to = reviewUrl(`${table.id}-${match?.number}`, { seat: me.person === null || sat < 0 ? me.seat : sat }, deal);
  // In a tab of its own, so that friends do not see the seat go empty.
  return (
    <LinkButton to={to} newTab={table.friends || !table.solo} icon="chart" action="review">
      {say("study.open")}
    </LinkButton>
  );
}
