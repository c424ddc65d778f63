// What the first load needs of a club's evenings: the ways to them.
import { lazy } from "../app/lazy";
import { storedMap } from "../app/storage";
import { say } from "../app/words";
import type { Fixture } from "../net/protocol";
import { LinkButton, RowLink } from "../ui/links";

const RECENT_MS = 12 * 3600_000;

export const FollowNight = lazy(async () => (await import("./evening")).Follow, "nights.shared");

/** The evening that a table is of, if any. */
export const nightOf = (fixture?: Fixture | null): string | undefined =>
  fixture?.kind === "night" ? fixture.name.split("/")[0] : undefined;

/** Whether an evening's other tables may still have these deals to play, so that there is no record to be had. */
export const mayBeSealed = (fixture: Fixture | null): boolean => fixture?.kind === "night" && fixture.given;

interface Known {
  name: string;
  /** Only an organiser has one. */
  key?: string;
  /** When it was last seen before its end, in milliseconds. */
  at?: number;
  over?: boolean;
}

/** The evenings that this browser has joined or runs, the latest first. */
export const known = storedMap<Known>("nights", 200);

/** The way back for someone who has closed the page in the middle of an evening. */
export function PresentNight() {
  const [id, night] = known.entries().find(([, { at = 0, over }]) => !over && Date.now() - at < RECENT_MS) ?? [];
  if (!night) return null;
  return (
    <div class="paper">
      <RowLink to={`/n/${id}`} action="night">
        <b>{night.name}</b>
        <small>{say("nights.back")}</small>
      </RowLink>
    </div>
  );
}

export function NightLink({ night }: { night: string }) {
  return (
    <LinkButton to={`/n/${night}`} look="primary" action="night">
      {say("nights.back")}
    </LinkButton>
  );
}
