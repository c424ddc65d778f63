import { useEffect, useState } from "preact/hooks";
import { say } from "../app/words";

const URGENT_SECONDS = 5;

export function Countdown({ until }: { until: number }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const ticks = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticks);
  }, []);
  const seconds = Math.max(0, Math.floor((until - now) / 1000));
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
