// What the first load needs of playing with no server.
import { lazy } from "../app/lazy";
import { OFFLINE } from "../app/site";

export const SiteRemarks = lazy(async () => (await import("./Site")).Remarks);

/** On a server that offers the game. Nothing of it is fetched until it is opened, or the page is installed. */
export function offerToInstall(): void {
  if (document.querySelector("link[rel=manifest]")) return;
  const manifest = Object.assign(document.createElement("link"), {
    rel: "manifest",
    href: `${OFFLINE}manifest.webmanifest`,
  });
  document.head.append(manifest);
  const keep = () => navigator.serviceWorker.register(`${OFFLINE}service-worker.js`, { scope: "/" }).catch(() => {});
  addEventListener("appinstalled", keep);
  if (matchMedia("(display-mode: standalone)").matches) keep();
}
