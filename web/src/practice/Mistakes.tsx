import { useRef } from "preact/hooks";
import { has, say } from "../app/words";
import { complain, request } from "../net/http";
import type { Mistakes } from "../net/protocol";
import { Button } from "../ui/controls";
import { LinkButton } from "../ui/links";
import { Page, Paper } from "../ui/Page";
import { Waiting } from "../ui/Waiting";
import { useWhileAnalysing } from "./analysing";
import { BackToPuzzles } from "./Puzzles";
import { Solving } from "./Solving";

/** The player's own mistakes: all of them, or those of one theme, after which the stock has more. */
export function OwnMistakes({ theme }: { theme?: string }) {
  const address = `/api/mistakes${theme ? `?theme=${theme}` : ""}`;
  const { answer, latest, refusal, retry } = useWhileAnalysing<Mistakes>(address, ({ next }) => next !== null);
  const sent = useRef<Promise<unknown>>(Promise.resolve());
  const next = answer?.next;
  function send(move: string) {
    sent.current = request(`/api/mistakes/${next?.id}`, { showing: next?.showing, move }).catch(complain);
  }
  return (
    <Page title={say("mistakes.title")} class="solving">
      {next ? (
        <Solving
          key={`${next.id} ${next.showing}`}
          puzzle={next.puzzle}
          onAnswer={send}
          remarks={[say("mistakes.gone"), say("mistakes.returns")]}
        >
          <Button look="primary" action="next-puzzle" onClick={() => sent.current.then(retry)}>
            {say("puzzle.next")}
          </Button>
        </Solving>
      ) : latest && !latest.next && !refusal ? (
        <Paper title={say("mistakes.none")} data-no-mistakes>
          <p class="muted">{say(latest.waiting ? "mygame.analysing" : "mistakes.about")}</p>
          {theme && has(`theme.${theme}`) && (
            <LinkButton to={`/puzzles/${theme}`} look="primary" action="more-puzzles">
              {say("mistakes.more", { theme: say(`theme.${theme}`) })}
            </LinkButton>
          )}
        </Paper>
      ) : (
        <Waiting refusal={refusal} />
      )}
      <nav class="puzzle-foot" aria-label={say("puzzles.title")}>
        <BackToPuzzles />
        {next && <small data-left>{say("mistakes.count", { count: answer.count })}</small>}
      </nav>
    </Page>
  );
}
