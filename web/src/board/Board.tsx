import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../app/notices";
import { label, say, saySuit } from "../app/words";
import { Card, faceUrl } from "../cards/Card";
import { NO_TRUMP, Suit } from "../cards/Suit";
import type { Marks, Prompt } from "../net/protocol";
import { openDialogs } from "../ui/Dialog";
import { useChoice } from "./choice";
import { useFlight } from "./flight";
import { boardInput, useOfferedFocus } from "./focus";
import { Hand } from "./Hand";
import { fanned, type Layout, layOut, type Pose } from "./layout";
import { moveOf } from "./moves";
import { PromptPanel } from "./PromptPanel";
import { type PlacedCard, placeCards } from "./placement";
import { promptText, receivedCard } from "./promptText";
import { SeatPlate } from "./SeatPlate";
import { heldCards, type Scene, tricksOf } from "./scene";
import "./board.css";
import "./prompt.css";
import "./seats.css";

interface Props {
  scene: Scene;
  /** The viewer's legal moves, when it is their turn. */
  prompt?: Prompt | null;
  /** True while a move could not be made after all, as when the connection is down. */
  locked?: boolean;
  /** A move to point at. */
  suggested?: string;
  onMove: (move: string) => void;
  /** Takes the rest. Without it, that is not offered. */
  onClaim?: () => void;
  /** Shown in the prompt, or on the plate of whoever else is to move. */
  clock?: ComponentChildren;
  /** Shown in the prompt's place when there is none. */
  message?: ComponentChildren;
  /** Words that stay a while. The seats make room for them. */
  note?: ComponentChildren;
  /** The top left and bottom right corners, and anything laid over the table. */
  heading?: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

function useSize(ref: RefObject<HTMLElement | null>, shown = true): [number, number] | null {
  const [size, setSize] = useState<[number, number] | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return setSize(null);
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [shown]);
  return size;
}

/** The table, filling its parent. It draws a scene, and animates the way from the last one. */
export function Board(props: Props) {
  const [board, note] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const size = useSize(board);
  const noteHeight = useSize(note, Boolean(props.note))?.[1] ?? 0;
  const layout = size && layOut(...size, props.scene.seating.size, noteHeight);
  const style = layout && {
    fontSize: `${layout.em}px`,
    "--prompt-edge": `${layout.bottom}px`,
    "--note-height": `${noteHeight}px`,
    "--side-seats": `${layout.seats.right.y}px`,
  };
  return (
    <div ref={board} class={`board ${layout?.shape ?? ""}`} style={style ?? undefined} {...boardInput}>
      {layout && <Contents {...props} layout={layout} board={board} />}
      {props.note && (
        <div ref={note} class="board-note">
          {props.note}
        </div>
      )}
    </div>
  );
}

function Contents(props: Props & { layout: Layout; board: RefObject<HTMLElement | null> }) {
  const { scene, layout, prompt = null, suggested, onMove, onClaim } = props;
  const { seating, deal, play } = scene;
  const ready = prompt !== null && !props.locked && openDialogs.value === 0;
  const marks = deal?.marks ?? {};
  const choice = useChoice(prompt, ready, onMove);
  usePreloadedFaces(layout.fullFaces);

  // Where each card lay when the board was last drawn, at this size.
  const before = useRef({ felt: "", poses: new Map<string, Pose>() });
  const felt = JSON.stringify(layout.felt);
  const startOf = (key: string, from?: Pose) =>
    before.current.felt === felt ? (before.current.poses.get(key) ?? from) : undefined;
  const loose = placeCards(scene, layout);
  const hand = heldCards(scene).map((card, index, cards) => ({
    card,
    pose: fanned(layout, "bottom", index, cards.length),
    full: layout.fullFaces,
    start: startOf(card, card === receivedCard(scene) ? fanned(layout, "top", 0, 1) : undefined),
  }));
  useLayoutEffect(() => {
    const poses = [...loose, ...hand.map(({ card, pose }) => ({ key: card, pose }))];
    before.current = { felt, poses: new Map(poses.map(({ key, pose }) => [key, pose])) };
  });

  useLayoutEffect(() => {
    if (prompt && ready) announce(promptText(scene, prompt, onClaim !== undefined).join(" "));
  }, [prompt, ready]);
  const firstMove = choice.picked ? "[data-hand] .playable" : "[data-move]";
  useOfferedFocus(props.board, firstMove, ready ? (choice.picked ? firstMove : prompt) : null);

  const feltStyle = Object.fromEntries(Object.entries(layout.felt).map(([side, length]) => [side, `${length}px`]));
  return (
    <>
      <div class="felt" style={feltStyle} />
      <div class="board-top">
        {props.heading}
        {deal?.trump && <Trump suit={deal.trump} />}
      </div>
      <ul aria-label={say("board.players")}>
        {seating.seats.map((seat) => {
          const edge = layout.edges[seating.place(seat)] ?? "bottom";
          const clock = !prompt && play?.turn === seat && props.clock;
          return <SeatPlate key={seat} {...{ scene, seat, edge, clock }} at={layout.seats[edge]} />;
        })}
      </ul>
      <div class="loose-cards">
        {loose.map((placed) => (
          <LooseCard
            key={placed.key}
            {...{ placed, marks }}
            full={layout.fullFaces}
            start={startOf(placed.key, placed.from)}
          />
        ))}
      </div>
      {play && ["play", "over"].includes(play.phase) && <TrickCounts scene={scene} layout={layout} />}
      {prompt ? (
        <PromptPanel
          {...{ scene, prompt, ready, choice, suggested, onMove, onClaim }}
          clock={props.clock}
          cramped={layout.cramped}
        />
      ) : (
        props.message
      )}
      {choice.remark && <p class="prompt panel remark">{choice.remark}</p>}
      <Hand
        {...{ marks, prompt, ready, choice }}
        cards={hand}
        stressed={suggested ? moveOf(suggested).card : receivedCard(scene)}
      />
      {props.children}
      <div class="board-tools">{props.tools}</div>
    </>
  );
}

function Trump({ suit }: { suit: string }) {
  return (
    <p class="trump" data-trump={suit}>
      <Suit suit={suit} />
      {suit === NO_TRUMP ? (
        <b>{label("suit.N")}</b>
      ) : (
        <>
          <small>{say("term.trump")}</small> <b>{saySuit(suit)}</b>
        </>
      )}
    </p>
  );
}

function LooseCard({ placed, start, marks, full }: { placed: PlacedCard; start?: Pose; marks: Marks; full: boolean }) {
  const { pose, card, faceUp, role } = placed;
  return (
    <div
      class={`placed ${role} ${faceUp ? "face-up" : ""}`}
      aria-hidden={!faceUp || role === "gone"}
      {...useFlight<HTMLDivElement>(pose, start, placed.layer, placed.delay)}
    >
      {card && <Card card={card} mark={marks[card]} full={full} />}
      <Card />
    </div>
  );
}

function TrickCounts({ scene, layout }: { scene: Scene; layout: Layout }) {
  return (
    <ul aria-label={say("term.tricks")}>
      {scene.seating.sides.map((seat, side) => {
        const { x, y } = layout.corners[side] ?? layout.centre;
        const style = { left: `${x}px`, top: `${y}px`, "--card": `${layout.smallCard}px` };
        return (
          <li key={seat} class={`tricks side-${side}`} style={style} data-tricks={tricksOf(scene, seat)}>
            <span>
              <bdi class="one-line">{scene.seating.sideName(seat)}</bdi> <b>{tricksOf(scene, seat)}</b>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Fetch the faces before they are played, so that no card lands blank. */
function usePreloadedFaces(full: boolean): void {
  const faces = [..."JAKQT987"].flatMap((rank) => [..."CDHS"].map((suit) => faceUrl(rank + suit, full)));
  useEffect(() => {
    for (const face of faces) new Image().src = face;
  }, [faces.join()]);
}
