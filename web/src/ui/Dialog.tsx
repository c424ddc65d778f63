import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackCloses } from "../app/router";
import { say, type Values } from "../app/words";
import { Button, IconButton } from "./controls";

/** How many dialogs are open. While one is, a click cannot reach the table. */
export const openDialogs = signal(0);

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children?: ComponentChildren;
}

/** What opened a dialog may be gone by the time it closes. The keyboard then goes on from the top of the screen. */
function keepFocus(opener: Element | null): void {
  for (const heir of [opener, document.querySelector("main")]) {
    if (document.activeElement === document.body) (heir as HTMLElement | null)?.focus({ preventScroll: true });
  }
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    openDialogs.value = openDialogs.peek() + 1;
    return () => {
      dialog?.close(); // Closing, unlike removing, hands the focus back.
      queueMicrotask(() => keepFocus(opener));
      openDialogs.value = openDialogs.peek() - 1;
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      class={`dialog ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      onCancel={(event) => event.target === ref.current && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={say("page.close")} action="close" onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  about?: string;
  /** The words on the button that goes ahead. */
  yes: string;
  onYes: () => void;
}

/** Asks before a step that a slip of the finger should not take. */
export function Confirm({ title, about, yes, onYes, onClose }: Question & Pick<Props, "onClose">) {
  function agree() {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {about && <p>{about}</p>}
      <Button look="primary" action="confirm" onClick={agree}>
        {yes}
      </Button>
      <Button action="cancel" onClick={onClose}>
        {say("page.cancel")}
      </Button>
    </Dialog>
  );
}

/** The dialog to show, if any, and the way to ask with it. */
export function useConfirm() {
  const [asked, ask] = useState<Question>();
  return [asked && <Confirm {...asked} onClose={() => ask(undefined)} />, ask] as const;
}

/** The question whose words are `KEY.sure`, `KEY.about` and `KEY`. */
export function question(key: string, onYes: () => void, values?: Values): Question {
  return { title: say(`${key}.sure`), about: say(`${key}.about`, values), yes: say(key), onYes };
}
