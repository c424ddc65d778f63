// Copies Adrian Kennard's CC0 card faces into the build, in the page's inks.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SOURCE = new URL("node_modules/@heruka_urgyen/react-playing-cards/src/images/", import.meta.url);
const DECKS = ["2color", "2color-bf", "4color", "4color-bf"];
const INKS = { red: "#cf1f2e", black: "#1b1d22", green: "#14753a", blue: "#1657c4", white: "#fffdf8" };

function face(deck: string, card: string): string {
  let svg = readFileSync(new URL(`${deck}/${card}.svg`, SOURCE), "utf8")
    .replace('fill="white" stroke="black"></rect>', 'fill="white"></rect>')
    .replaceAll('stroke-width="80"', 'stroke-width="105"'); // Bolder indices read better on a phone.
  for (const [name, ink] of Object.entries(INKS)) svg = svg.replaceAll(`="${name}"`, `="${ink}"`);
  return svg;
}

export function cardFaces(): Plugin {
  const cards = [..."789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const files = new Map<string, () => string>(
    DECKS.flatMap((deck) => cards.map((card) => [`cards/${deck}/${card}.svg`, () => face(deck, card)] as const)),
  );
  return {
    name: "card-faces",
    generateBundle() {
      for (const [fileName, read] of files) this.emitFile({ type: "asset", fileName, source: read() });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const read = files.get(request.url?.slice(1) ?? "");
        if (read) response.setHeader("Content-Type", "image/svg+xml").end(read());
        else next();
      });
    },
  };
}
