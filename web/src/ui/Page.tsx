import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ENGLISH, LANGUAGES } from "../app/languages";
import { Link, useTitle } from "../app/router";
import { settings } from "../app/settings";
import { ROOT } from "../app/site";
import { languageName, say } from "../app/words";
import { IconButton } from "./controls";
import { SettingsDialog } from "./SettingsDialog";

interface Props {
  title?: string;
  class?: string;
  children?: ComponentChildren;
}

/** The frame of every screen but the table. With no `title`, for its heading and its tab, it brings its own `h1`. */
export function Page({ title, class: kind, children }: Props) {
  const [showSettings, setShowSettings] = useState(false);
  const main = useRef<HTMLElement>(null);
  const other = LANGUAGES[(LANGUAGES.indexOf(settings.language.value) + 1) % LANGUAGES.length] ?? ENGLISH;
  const switchLanguage = () => {
    settings.language.value = other;
  };
  useTitle(title);
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <div class="page">
      <header class="masthead">
        <Link to="/" class="brand">
          <img src={`${ROOT}icon.svg`} alt="" width="32" height="32" />
          Jukras
        </Link>
        <button type="button" class="button quiet" lang={other} data-action="language" onClick={switchLanguage}>
          {languageName(other)}
        </button>
        <IconButton
          icon="settings"
          label={say("settings.title")}
          action="settings"
          onClick={() => setShowSettings(true)}
        />
      </header>
      <main ref={main} class={kind} tabIndex={-1}>
        {title && <h1>{title}</h1>}
        {children}
      </main>
      {showSettings && <SettingsDialog onClose={() => setShowSettings(false)} />}
    </div>
  );
}

export function Paper({ title, class: kind = "", children, ...rest }: Props) {
  return (
    <section class={`paper stack ${kind}`} {...rest}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
