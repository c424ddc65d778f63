import { useEffect } from "preact/hooks";

/** Runs `task` once, `ms` after the last change of `deps`, or with none, the last render. A null `ms` runs nothing. */
export function useTimeout(task: () => void, ms: number | null, deps?: unknown[]): void {
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  }, deps);
}

/** Listens to the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => void,
) {
  useEffect(() => {
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  });
}
