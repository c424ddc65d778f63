import { useTimeout } from "../app/hooks";
import { type Requested, useRequest } from "../net/useRequest";

const AGAIN_MS = 3000;

/** A request that is made again for as long as some of the player's matches wait for their analysis. */
export function useWhileAnalysing<T extends { waiting: number }>(
  address: string,
  isEnough: (answer: T) => boolean = () => false,
): Requested<T> {
  const requested = useRequest<T>(address);
  const { answer, retry } = requested;
  useTimeout(retry, answer?.waiting && !isEnough(answer) ? AGAIN_MS : null, [answer]);
  return requested;
}
