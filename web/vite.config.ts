import { defineConfig } from "vite";
import { cardFaces } from "./card-faces.ts";
import { licences } from "./licences.ts";

export default defineConfig({
  plugins: [cardFaces(), licences()],
  build: {
    outDir: "../src/jukras/server/page",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    fs: { allow: [".", "../src/jukras/words"] },
    proxy: { "^/(api|ws)/": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
