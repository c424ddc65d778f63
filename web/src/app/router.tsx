import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isHere, isOffered, site } from "./site";

/** The screen's address. A web host knows none of a site's screens, so there it stands after the #. */
export function address(): Pick<URL, "pathname" | "search"> {
  const [, pathname, search = ""] = /^#(\/[^?]*)(.*)/.exec(location.hash) ?? [];
  return site ? { pathname: pathname ?? "/", search } : location;
}

const hrefOf = (to: string): string => (site ? `#${to}` : to);

export const path = signal(address().pathname);

// While a dialog is open the history holds one more entry, so that Back closes the dialog and stays on the page.
const closers: (() => void)[] = [];
let hasDialogEntry = history.state === "dialog";
/** Set while that entry is being dropped, which browsers do later: what must wait for it. */
let afterDrop: (() => void)[] | null = null;

function matchHistoryToDialogs(): void {
  if (afterDrop || hasDialogEntry === closers.length > 0) return;
  hasDialogEntry = !hasDialogEntry;
  if (hasDialogEntry) history.pushState("dialog", "");
  else {
    afterDrop = [];
    history.back();
  }
}

// Later, so that one dialog can give way to the next on the same entry.
const matchHistorySoon = () => setTimeout(matchHistoryToDialogs);

addEventListener("popstate", () => {
  const [waiting, closes] = [afterDrop ?? [], hasDialogEntry];
  afterDrop = null;
  hasDialogEntry = history.state === "dialog";
  if (closes) closers.at(-1)?.();
  path.value = address().pathname;
  for (const task of waiting) task();
  matchHistorySoon();
});
matchHistorySoon();

/** Back calls `close`, for as long as the component is shown. */
export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = () => latest.current();
    closers.push(closer);
    matchHistoryToDialogs();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      matchHistorySoon();
    };
  }, []);
}

export function go(to: string): void {
  if (afterDrop) {
    afterDrop.push(() => go(to));
    return;
  }
  history[hasDialogEntry ? "replaceState" : "pushState"](null, "", hrefOf(to));
  hasDialogEntry = false;
  path.value = address().pathname;
  scrollTo(0, 0);
}

/** Keeps what a screen shows in its address, for a reload or a link. */
export function setAddress(to: string): void {
  history.replaceState(history.state, "", hrefOf(to));
}

export interface LinkProps {
  to: string;
  class?: string;
  action?: string;
  /** With either of these, the browser follows the link itself. */
  download?: boolean;
  newTab?: boolean;
  children: ComponentChildren;
}

export function Link({ to, action, newTab, ...rest }: LinkProps) {
  if (newTab) return <a href={to} target="_blank" rel="noopener" data-action={action} {...rest} />;
  if (rest.download) return <a href={to} data-action={action} {...rest} />;
  if (!isHere(to)) return isOffered(to) ? <a href={site?.server + to} data-action={action} {...rest} /> : null;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={hrefOf(to)} data-action={action} onClick={follow} {...rest} />;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Jukras` : "Jukras";
  }, [title]);
}
