import { type Refusal, say } from "../app/words";
import { Button } from "../ui/controls";
import { isPassing } from "./asking";
import { sayFault } from "./wording";

/** Stands where an answer will be: that it is coming, or why it is not. */
export function Waiting({ refusal, retry }: { refusal?: Refusal | null; retry?: () => void }) {
  if (refusal && !isPassing(refusal)) {
    return (
      <div class="waiting" role="alert">
        <p class="fault">{sayFault(refusal)}</p>
        {retry && refusal.code === "page.unreachable" && (
          <Button action="retry" onClick={retry}>
            {say("tip.retry")}
          </Button>
        )}
      </div>
    );
  }
  return (
    <p class="waiting muted" role="status" data-waiting>
      <span class="spinner" />
      {refusal ? sayFault(refusal) : say("tip.thinking")}
    </p>
  );
}
