import { say } from "../app/words";

/** Hashes and secrets for a reader to check, each under the message `WORDS.NAME`. An empty one is left out. */
export function ProofList({ words, values }: { words: string; values: Record<string, string | null | undefined> }) {
  const given = Object.entries(values).filter(([, value]) => value);
  return (
    <dl class="proof">
      {given.map(([name, value]) => (
        <div key={name}>
          <dt>{say(`${words}.${name}`)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
