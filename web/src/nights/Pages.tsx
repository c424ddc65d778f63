// Nobody scrolls a projector, so there a list that is too long to read turns its pages by itself.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTimeout } from "../app/hooks";
import { media } from "../app/settings";
import { say } from "../app/words";
import { Button } from "../ui/controls";

const PAGE_MS = 10_000;

// As in nights.css. A smaller screen is held in the hand, and scrolls.
export const onWall = media("(min-width: 60rem)");

/** In as few parts as will hold them, and those of much the same length. */
export function split<T>(items: T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * length, (at + 1) * length));
}

interface Props<T> {
  items: T[];
  /** On one page. */
  most: number;
  children: (page: T[]) => ComponentChildren;
}

export function Pages<T>({ items, most, children }: Props<T>) {
  const pages = onWall.value && items.length > most ? split(items, most) : [items];
  const [turns, setTurns] = useState(0);
  const turn = () => setTurns(turns + 1);
  useTimeout(turn, pages.length > 1 ? PAGE_MS : null, [turns, pages.length]);
  const at = turns % pages.length;
  return (
    <>
      {children(pages[at] as T[])}
      {pages.length > 1 && (
        <Button look="quiet" action="turn-page" onClick={turn}>
          {say("night.page", { number: at + 1, count: pages.length })}
        </Button>
      )}
    </>
  );
}
