import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

interface LinkProps {
  to: string;
  class?: string;
  action?: string;
  children: ComponentChildren;
}

export function Link({ to, action, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={to} data-action={action} onClick={follow} {...rest} />;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Jukras` : "Jukras";
  }, [title]);
}
