import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../app/words";
import { request } from "../net/http";

const RETRY_MS = 2000;
const PASSING = ["coach.warming", "table.analysis_busy"];

/** Whether the coach only needs a moment, and will be asked again. */
export const isPassing = (refusal: Refusal): boolean => PASSING.includes(refusal.code);

/** A request that waits out a busy coach, for as long as its answer is wanted. */
export async function askCoach<T>(
  address: string,
  body: unknown,
  wanted: AbortSignal,
  onDelay: (why: Refusal) => void,
): Promise<T> {
  for (;;) {
    wanted.throwIfAborted();
    try {
      return await request<T>(address, body);
    } catch (refusal) {
      if (!isPassing(refusal as Refusal)) throw refusal;
      if (!wanted.aborted) onDelay(refusal as Refusal);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export interface Asked<T> {
  answer?: T;
  refusal?: Refusal;
  retry: () => void;
}

/** The answer to this very question, never to an earlier one. A null address asks nothing. */
export function useAnswer<T>(address: string | null, body?: unknown, afterMs = 0): Asked<T> {
  const [tries, setTries] = useState(0);
  const question = JSON.stringify([address, body, tries]);
  const [heard, setHeard] = useState<{ question: string; answer?: T; refusal?: Refusal }>();
  useEffect(() => {
    if (!address) return;
    const asking = new AbortController();
    const hear = (news: { answer?: T; refusal?: Refusal }) => asking.signal.aborted || setHeard({ question, ...news });
    const refused = (refusal: Refusal) => hear({ refusal });
    const ask = () => askCoach<T>(address, body, asking.signal, refused).then((answer) => hear({ answer }), refused);
    const timer = setTimeout(ask, afterMs);
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [question]);
  return { ...(heard?.question === question ? heard : {}), retry: () => setTries(tries + 1) };
}
