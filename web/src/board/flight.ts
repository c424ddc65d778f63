import { useLayoutEffect, useRef } from "preact/hooks";
import { motion, tempo } from "../app/settings";
import { CARD_RATIO, type Pose } from "./layout";

const FLIGHT_MS = 340;

function transform({ x, y, angle, width }: Pose, drawnWidth: number): string {
  const [left, top] = [x - drawnWidth / 2, y - (drawnWidth * CARD_RATIO) / 2];
  return `translate(${left}px, ${top}px) rotate(${angle}deg) scale(${width / drawnWidth})`;
}

/** The `ref` and `style` that put an element at a pose, flying from `start` whenever the pose changes. */
export function useFlight<T extends HTMLElement>(pose: Pose, start: Pose | undefined, layer: number, delay = 0) {
  const ref = useRef<T>(null);
  const target = transform(pose, pose.width);
  useLayoutEffect(() => {
    if (!start || !motion.peek()) return;
    ref.current?.animate(
      { transform: [transform(start, pose.width), target] },
      {
        duration: FLIGHT_MS * Math.sqrt(tempo.peek()),
        delay: delay * tempo.peek(),
        easing: "cubic-bezier(0.25, 0.8, 0.3, 1)",
        fill: "backwards",
      },
    );
  }, [target]);
  return { ref, style: { transform: target, zIndex: layer, "--card": `${pose.width}px` } };
}
