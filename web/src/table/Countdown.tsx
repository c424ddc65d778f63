import { useState } from "preact/hooks";
import { useTimeout } from "../app/hooks";
import { say } from "../app/words";
import type { Session } from "./session";

const URGENT_SECONDS = 5;

/** The time that the table will still wait, if it has a clock and the viewer sees what it waits for. */
export function Countdown({ session }: { session: Session }) {
  const [, redraw] = useState(0);
  const deadline = session.current.value ? session.deadline.value : null;
  const left = (deadline ?? 0) - Date.now();
  useTimeout(() => redraw(left), left > 0 ? left % 1000 || 1000 : null);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  return (
    <span
      class={`countdown ${seconds <= URGENT_SECONDS ? "urgent" : ""}`}
      role="timer"
      aria-label={say("options.clock")}
    >
      {say("options.clock.seconds", { seconds })}
    </span>
  );
}
