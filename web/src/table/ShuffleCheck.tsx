import { useMemo, useState } from "preact/hooks";
import { say } from "../app/words";
import { checkShuffle } from "../net/fairness";
import type { DealResult, Proof, TableView } from "../net/protocol";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ProofList } from "../ui/ProofList";

export function ShuffleCheck({ state, result, proof }: { state: TableView; result: DealResult; proof: Proof }) {
  const [explained, setExplained] = useState(false);
  const verdict = useMemo(() => checkShuffle(state, result, proof), [state, result, proof]);
  const given = state.table.fixture?.given;
  const words = `shuffle.${given && verdict !== "failed" ? "given" : verdict}`;
  const shares = given ? null : proof.shares.map((share) => share ?? "–").join("\n");
  return (
    <>
      <button
        type="button"
        class={`shuffle-check ${verdict}`}
        data-shuffle={verdict}
        onClick={() => setExplained(true)}
      >
        <Icon name={verdict === "failed" ? "warning" : "shield"} />
        {say(words)}
      </button>
      {explained && (
        <Dialog title={say("shuffle.title")} onClose={() => setExplained(false)}>
          <p>
            <b>{say(`${words}.about`)}</b>
          </p>
          {!given && <p>{say("shuffle.how")}</p>}
          {!given && <p>{say("shuffle.limits")}</p>}
          <ProofList words="shuffle" values={{ commitment: proof.commitment, secret: proof.secret, shares }} />
        </Dialog>
      )}
    </>
  );
}
