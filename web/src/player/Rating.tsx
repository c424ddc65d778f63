import { say } from "../app/words";
import type { Profile, RatingInfo } from "../net/protocol";
import { useRequest } from "../net/useRequest";
import { Paper } from "../ui/Page";
import "./player.css";

/** The player among the bots' levels, the strongest first. */
function Ladder({ rating, anchors, matches }: RatingInfo) {
  const rungs = Object.entries(anchors).map(([level, at]) => ({ name: say(`level.${level}`), at, own: false }));
  if (matches) rungs.push({ name: say("term.you"), at: rating, own: true });
  return (
    <ol class="ladder">
      {rungs
        .toSorted((a, b) => b.at - a.at)
        .map(({ name, at, own }) => (
          <li key={name} class={own ? "own" : ""}>
            <span class="grow">{name}</span> {at}
          </li>
        ))}
    </ol>
  );
}

export function Rating({ info }: { info: RatingInfo }) {
  const { rating, margin, provisional, matches, waiting } = info;
  return (
    <Paper title={say("rating.title")} data-rating={matches ? rating : "none"}>
      {matches ? (
        <p>
          <b class="big-figure">{rating}</b> ± {margin}
          {provisional && <span class="earned">{say("rating.provisional")}</span>}
          <br />
          <small>{say("rating.matches", { matches })}</small>
        </p>
      ) : (
        <p>{say("rating.none")}</p>
      )}
      {waiting > 0 && <small>{say("rating.waiting", { matches: waiting })}</small>}
      <Ladder {...info} />
      <small>{say("rating.about")}</small>
    </Paper>
  );
}

/** For a screen that has no profile at hand. It needs the words of "player". */
export function RatingCard() {
  const { answer } = useRequest<Profile>("/api/player");
  return answer ? <Rating info={answer.rating} /> : null;
}
