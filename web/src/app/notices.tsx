// Short messages: a toast for the eye, and a log that only screen readers meet.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const SHOWN_MS = 4500;
const LINES_KEPT = 40;

const spoken = signal<{ id: number; text: string }[]>([]);
let lines = 0;

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - LINES_KEPT), { id: lines++, text }];
}

/** A line that is announced, and shown for a few seconds. */
export function fleetingLine() {
  const line = signal("");
  let timer = 0;
  function show(text: string): void {
    line.value = text;
    announce(text);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      line.value = "";
    }, SHOWN_MS);
  }
  return { line, show };
}

const toasts = fleetingLine();
export const toast = toasts.show;

export function Notices() {
  const box = useRef<HTMLDivElement>(null);
  const text = toasts.line.value;
  useEffect(() => {
    // As a popover, the toast also shows above an open dialog.
    if (text) box.current?.showPopover?.();
  }, [text]);
  return (
    <>
      {text && (
        <div ref={box} key={text} class="toast" popover="manual" aria-hidden="true">
          {text}
        </div>
      )}
      <div class="unseen" role="log" aria-live="polite" data-announcements>
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
