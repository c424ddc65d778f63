// Where things lie on a board of a given size, in pixels from its top left corner.

export interface Point {
  x: number;
  y: number;
}

/** A card's centre, width and turn in degrees. */
export interface Pose extends Point {
  width: number;
  angle: number;
}

export type Edge = "bottom" | "left" | "top" | "right";
type Corner = "bottom-right" | "bottom-left" | "top-left" | "top-right";
export type Layout = ReturnType<typeof layOut>;

export const CARD_RATIO = 1.4;

const EDGES: Edge[][] = [
  ["bottom", "top"],
  ["bottom", "left", "right"],
  ["bottom", "left", "top", "right"],
];

// Each side's tricks, then the stock once trump is made.
const CORNERS: Corner[][] = [
  ["bottom-right", "top-left", "top-right"],
  ["bottom-right", "top-left", "top-right", "bottom-left"],
  ["bottom-right", "bottom-left", "top-right"],
];

const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** `note` is the height of the words at the top. A wide board has room for them in a corner. */
export function layOut(width: number, height: number, players: number, note: number) {
  const tall = width < 560 || width < height * 1.05;
  const short = !tall && height < 480;
  const em = clamp(14, tall ? Math.min(width / 26, height / 46) : Math.min(width / 66, height / 44), 24);
  const middle = width / 2;

  const handCard = tall ? Math.min(width * 0.25, height * 0.14) : Math.min(height * (short ? 0.19 : 0.16), 7.5 * em);
  const handY = height - (handCard * CARD_RATIO) / 2 - (tall ? 4.7 : short ? 0.8 : 1.4) * em;
  const handRoom = width - (tall ? 1.8 : 24) * em;

  const topY = tall ? Math.max(7.9 * em, 5.1 * em + note) : short ? 2.9 * em + note : 4.8 * em;
  const top = topY + 1.9 * em;
  const bottom = handY - (handCard * CARD_RATIO) / 2 - 0.9 * em;
  const centre = { x: middle, y: (top + bottom) / 2 };
  const trickCard = Math.min(handCard * 0.85, (bottom - top) / 2.1 / CARD_RATIO);

  // On the smallest phones the plates move out, to leave the bids room between them.
  const margin = (tall ? 3.2 : width < 600 ? 4.5 : 5.6) * em;
  const reach = Math.min(middle - margin, (tall ? 20 : 27) * em);
  const sideY = tall ? Math.max(centre.y - trickCard * CARD_RATIO * 0.5 - 3.4 * em, topY + 4.4 * em) : centre.y;
  const seats: Record<Edge, Point> = {
    bottom: { x: middle, y: handY },
    left: { x: middle - reach, y: sideY },
    top: { x: middle, y: topY },
    right: { x: middle + reach, y: sideY },
  };

  const across = tall ? reach - 1.2 * em : trickCard * 1.6 + (short ? 4.4 : 7) * em;
  const [upper, lower] = tall
    ? [topY - em, bottom - 3.2 * em]
    : [centre.y - (bottom - top) * 0.3, centre.y + (bottom - top) * 0.28];
  // With nobody opposite, an upright phone has room for the opponents' tricks between them.
  const upperAcross = tall && players === 3 ? 3.7 * em : across;
  const corners = (CORNERS[players - 2] ?? []).map((corner) => {
    const [offset, y] = corner.startsWith("top") ? [upperAcross, upper] : [across, lower];
    return { x: middle + (corner.endsWith("right") ? offset : -offset), y };
  });

  const packY = Math.min(centre.y - em, bottom - (short ? 6.2 : 8.6) * em - (trickCard * CARD_RATIO) / 2);

  const feltTop = tall ? topY - 3.6 * em : topY - 0.4 * em;
  const feltReach = tall ? reach + 4.4 * em : reach + 0.6 * em;
  return {
    shape: tall ? "tall" : short ? "short" : "wide",
    em,
    felt: { left: middle - feltReach, top: feltTop, width: 2 * feltReach, height: handY + 0.6 * em - feltTop },
    edges: EDGES[players - 2] ?? [],
    seats,
    corners,
    centre,
    /** The pack, high enough to stay clear of the question that is asked about it. */
    pack: { x: middle, y: packY },
    /** Whether the question and the upper plate leave the pack too little room to be seen whole. */
    cramped: short || packY - (trickCard * CARD_RATIO) / 2 < top,
    /** The lower edge of the prompt. */
    bottom,
    handCard,
    handRoom,
    /** Whether cards are large enough for the ordinary faces. */
    fullFaces: handCard >= 120,
    trickCard,
    smallCard: (tall || short ? 2.2 : 2.9) * em,
  };
}

/** A card of a fanned hand. Each card's centre stays uncovered, so a click there finds it. */
export function fanned(layout: Layout, edge: Edge, index: number, count: number): Pose {
  const { x, y } = layout.seats[edge];
  const offset = index - (count - 1) / 2;
  if (edge === "bottom") {
    const width = layout.handCard;
    const step = clamp(width * 0.56, (layout.handRoom - width) / Math.max(count - 1, 1), width * 0.86);
    return { x: x + offset * step, y: y + (offset ** 2 - 2) * width * 0.014, width, angle: offset * 2.2 };
  }
  const width = layout.smallCard;
  const rise = layout.shape === "short" && edge === "top" ? 1.2 : 1.8;
  return {
    x: x + offset * width * 0.28,
    y: y - rise * layout.em + offset ** 2 * width * 0.03,
    width,
    angle: offset * 9,
  };
}

// How far right and down of the centre, and how much turned.
const IN_TRICK = { bottom: [0, 1, 1], left: [-1, 0, -4], top: [0, -1, -2], right: [1, 0, 4] } as const;

export function inTrick({ centre, trickCard: width }: Layout, edge: Edge): Pose {
  const [right, down, angle] = IN_TRICK[edge];
  return { x: centre.x + right * width * 1.08, y: centre.y + down * width * CARD_RATIO * 0.53, width, angle };
}

/** Tricks lie staggered, so that they can be counted from across the table. */
export function inPile(layout: Layout, side: number, index: number, count: number): Pose {
  const { x, y } = layout.corners[side] ?? layout.centre;
  const width = layout.smallCard;
  return {
    x: x + (index - (count - 1) / 2) * width * 0.46,
    y: y + (index % 2 ? -0.2 : 0.1) * width,
    width,
    angle: 0,
  };
}
