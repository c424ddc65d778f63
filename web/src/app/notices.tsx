// Short messages: a toast for the eye, and a log that only screen readers meet.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const TOAST_MS = 4500;
const LINES_KEPT = 40;

const toastText = signal("");
const spoken = signal<{ id: number; text: string }[]>([]);
let timer = 0;
let lines = 0;

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - LINES_KEPT), { id: lines++, text }];
}

export function toast(text: string): void {
  toastText.value = text;
  announce(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    toastText.value = "";
  }, TOAST_MS);
}

export function Notices() {
  const box = useRef<HTMLDivElement>(null);
  const text = toastText.value;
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
