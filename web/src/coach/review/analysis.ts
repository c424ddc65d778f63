import { signal } from "@preact/signals";
import type { Refusal } from "../../app/words";
import type { Decision, Review, ReviewedDeal, ReviewTotals, Step } from "../../net/protocol";
import { requestPatiently } from "../../net/useRequest";

export const isMarked = (decision?: Decision | null): boolean =>
  decision?.verdict === "mistake" || decision?.verdict === "blunder";

/** A review that fills in. It asks for one deal at a time, so that it takes one worker at most. */
export class Analysis {
  readonly review = signal<Review | null>(null);
  /** The steps of each deal analysed so far, by its number. */
  readonly deals = signal(new Map<number, Step[]>());
  readonly totals = signal<ReviewTotals | null>(null);
  /** Why it is held up, or has stopped. */
  readonly refusal = signal<Refusal | null>(null);
  /** The deal on screen, which goes first. */
  wanted?: number;

  constructor(readonly id: string) {}

  /** Returns the way to stop it. */
  start(): () => void {
    const running = new AbortController();
    this.fillIn(running.signal).catch((refusal) => {
      if (!running.signal.aborted) this.refusal.value = refusal;
    });
    return () => running.abort();
  }

  private async fillIn(wanted: AbortSignal): Promise<void> {
    const ask = async <T>(part: string) => {
      const answer = await requestPatiently<T>(`/api/reviews/${this.id}${part}`, undefined, wanted, (why) => {
        this.refusal.value = why;
      });
      this.refusal.value = null;
      return answer;
    };
    const review = await ask<Review>("");
    this.review.value = review;
    for (;;) {
      const left = review.deals.map(({ number }) => number).filter((number) => !this.deals.peek().has(number));
      const number = left.find((each) => each === this.wanted) ?? left[0];
      if (number !== undefined) {
        const { steps } = await ask<ReviewedDeal>(`/deals/${number}`);
        this.deals.value = new Map(this.deals.peek()).set(number, steps);
      }
      this.totals.value = await ask<ReviewTotals>("/summary");
      if (left.length <= 1) return;
    }
  }
}
