// What a site adds to the page. A server's own page never loads this.
import { useEffect } from "preact/hooks";
import { toast } from "../app/notices";
import { address, path } from "../app/router";
import { say } from "../app/words";
import { backend } from "../net/http";
import { Button } from "../ui/controls";
import { ask, condition, portTo } from "./client";
import { installed, keepUpToDate } from "./updates";
import "./site.css";

Object.assign(backend, { ask, transportTo: portTo });
keepUpToDate();

/** The address of the server's page that could not be had. */
const from = /^\/(?![/\\\s]).*/.exec(new URLSearchParams(address().search).get("from") ?? "")?.[0];

/** How far the runtime has come, over any screen. */
export function Readiness() {
  const { stage, share, saving } = condition.value;
  useEffect(() => {
    if (!saving) toast(say("site.not_saved"));
  }, [saving]);
  if (stage === "ready") return null;
  return (
    <aside class="readiness" aria-label={say("page.loading")} data-readiness={stage}>
      <p role={stage === "failed" ? "alert" : "status"}>{say(`site.${stage}`)}</p>
      {stage === "failed" ? (
        <Button action="retry" onClick={() => location.reload()}>
          {say("tip.retry")}
        </Button>
      ) : (
        <progress aria-label={say("page.loading")} value={share} />
      )}
    </aside>
  );
}

/** For the home page, and a table's menu. */
export function Remarks() {
  const atHome = path.value === "/";
  return (
    <>
      {!condition.value.saving && (
        <p class="site-remark" data-remark="not-saved">
          {say("site.not_saved")}
        </p>
      )}
      {atHome && from && (
        <p class="site-remark" data-remark="no-server">
          {say("site.no_server")}
          <a class="button" href={from} data-action="to-server">
            {say("site.to_server")}
          </a>
        </p>
      )}
      {atHome && !from && installed.value && condition.value.stage === "ready" && (
        <small class="credit" data-remark="installed">
          {say("site.installed")}
        </small>
      )}
    </>
  );
}
