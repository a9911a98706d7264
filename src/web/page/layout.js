// Lays a tree of tiles out on a table, so that lines turn corners and nothing overlaps.
//
// A tile is 4 by 2 units, and the marker of an open end 2 by 2. A beam search places them outwards from
// the first tile, inside a frame of the table's shape. The frame grows until everything fits.

/**
 * @typedef {object} Piece A tile or an open end. Parents come before their children.
 * @property {number} parent The index of the tile that it touches, or -1 for the first tile.
 * @property {"tile" | "double" | "end"} kind
 * @property {boolean} behind Whether it touches the first tile's near half rather than its far one.
 */
/**
 * @typedef {object} Spot Where a piece lies.
 * @property {number} x
 * @property {number} y
 * @property {number} heading Quarter turns clockwise from east, in which the line runs through it.
 * @property {boolean} crosswise
 * @property {number} way Which of the ways to join its parent it took, or DETACHED.
 */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{spot: Spot, cost: number}} Option */
/** @typedef {{spots: Spot[], boxes: Box[], bounds: Box, cost: number}} Partial Its boxes are in the order placed. */
/** @typedef {{spots: Spot[], bounds: Box, ways: Map<string, number>, frame: Size}} Layout */

/** The way of a piece that has no room beside its parent, and is joined to it by a thread. */
export const DETACHED = -1;

const BEAM = 48;
const FRAME_GROWTH = 1.07;
/** The gap between pieces that do not touch. */
const CLEARANCE = 1;
const COST = {
  turn: 1,
  bend: 1.2,
  bendAtDouble: 4,
  inlineDouble: 2.5,
  moved: 2,
  detached: 60,
  doubledFrame: 150,
};
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * @param {Piece[]} pieces
 * @param {Size} table Its size in units when tiles are as large as they get.
 * @param {Layout} [last] The layout before, which this one follows unless the table has changed shape.
 * @returns {Layout}
 */
export function layOut(pieces, table, last) {
  const stretch = last ? last.frame.width / last.frame.height / (table.width / table.height) : 0;
  const earlier = Math.abs(Math.log(stretch)) < 0.25 ? last : undefined;
  const tree = new Tree(pieces);
  let best = null;
  // No frame with less area than the pieces and their gaps can hold them.
  const area = pieces.reduce((sum, piece) => sum + (piece.kind === "end" ? 6 : 12), 0);
  let zoom = Math.max(1, Math.sqrt(area / (table.width * table.height)), 4 / table.width, 4 / table.height);
  if (earlier && earlier.spots.length <= pieces.length) {
    zoom = Math.max(zoom, Math.min(earlier.frame.width / table.width, earlier.frame.height / table.height));
  }
  for (; !best || COST.doubledFrame * Math.log2(zoom) < best.cost; zoom *= FRAME_GROWTH) {
    const toll = COST.doubledFrame * Math.log2(zoom);
    const frame = { width: table.width * zoom, height: table.height * zoom };
    const found = search(tree, frame, earlier?.ways ?? new Map(), best ? best.cost - toll : Infinity);
    if (found) best = { ...found, frame, cost: found.cost + toll };
  }
  const { spots, bounds, frame } = best;
  return { spots, bounds, frame, ways: new Map(spots.map((spot, index) => [tree.paths[index], spot.way])) };
}

/**
 * @param {Piece} piece
 * @param {Spot} spot
 * @returns {Box}
 */
export function boxOf(piece, { x, y, heading, crosswise }) {
  const lies = (heading % 2 === 0) !== crosswise;
  const [across, down] = piece.kind === "end" ? [1, 1] : lies ? [2, 1] : [1, 2];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

class Tree {
  /** @param {Piece[]} pieces */
  constructor(pieces) {
    this.pieces = pieces;
    /** @type {number[][]} */
    this.children = pieces.map(() => []);
    /** A name for each place, which an open end hands on to the tile that covers it. */
    this.paths = [""];
    pieces.slice(1).forEach(({ parent, behind }, before) => {
      const isSided = parent === 0 && pieces[0].kind === "tile";
      this.paths.push(this.paths[parent] + (isSided ? Number(behind) : this.children[parent].length));
      this.children[parent].push(before + 1);
    });
    /** Breadth first, so that branches compete for room while they can still give way. */
    this.order = [0];
    for (const index of this.order) this.order.push(...this.children[index]);
  }
}

/**
 * The cheapest layout found inside `frame`, if it costs less than `limit`.
 * @param {Tree} tree
 * @param {Size} frame
 * @param {Map<string, number>} earlier
 * @param {number} limit
 * @returns {Partial | undefined}
 */
function search(tree, frame, earlier, limit) {
  const heading = frame.width >= frame.height ? 0 : 1;
  const first = { x: 0, y: 0, heading, crosswise: tree.pieces[0].kind === "double", way: 0 };
  const bounds = boxOf(tree.pieces[0], first);
  let beam = [{ spots: [first], boxes: [bounds], bounds, cost: 0 }];
  for (const index of tree.order.slice(1)) {
    const [piece, wayBefore] = [tree.pieces[index], earlier.get(tree.paths[index])];
    const touched = tree.order.indexOf(piece.parent);
    /** The cheapest layouts that add the piece to the beam's. @param {(partial: Partial) => Option[]} options */
    const extend = (options) => {
      const candidates = beam.flatMap((partial) =>
        options(partial).map(({ spot, cost }) => {
          const moved = wayBefore === undefined || wayBefore === spot.way ? 0 : COST.moved;
          return { partial, spot, cost: partial.cost + cost + moved };
        }),
      );
      const next = [];
      for (const { partial, spot, cost } of candidates.sort((one, other) => one.cost - other.cost)) {
        if (next.length === BEAM || cost >= limit) break;
        const box = boxOf(piece, spot);
        if (!hasRoom(partial, box, spot.way === DETACHED ? -1 : touched, frame)) continue;
        const [spots, boxes] = [partial.spots.slice(), [...partial.boxes, box]];
        spots[index] = spot;
        next.push({ spots, boxes, bounds: union(partial.bounds, box), cost });
      }
      return next;
    };
    const joined = extend((partial) => joins(tree, index, partial.spots[piece.parent]));
    const mayDetach = joined.length === 0 && beam[0].cost + COST.detached < limit;
    beam = mayDetach
      ? extend((partial) => (partial === beam[0] ? nearby(piece, partial.spots[piece.parent], frame) : []))
      : joined;
    if (beam.length === 0) break;
  }
  return beam[0];
}

/**
 * @param {Partial} partial
 * @param {Box} box
 * @param {number} touched The one box that it may touch.
 * @param {Size} frame
 */
function hasRoom({ boxes, bounds }, box, touched, frame) {
  const { left, top, right, bottom } = union(bounds, box);
  /** @type {(other: Box, index: number) => boolean} */
  const crowds = (other, index) =>
    index !== touched &&
    box.left < other.right + CLEARANCE &&
    other.left < box.right + CLEARANCE &&
    box.top < other.bottom + CLEARANCE &&
    other.top < box.bottom + CLEARANCE;
  return right - left <= frame.width && bottom - top <= frame.height && !boxes.some(crowds);
}

/** @type {(one: Box, other: Box) => Box} */
const union = (one, other) => ({
  left: Math.min(one.left, other.left),
  top: Math.min(one.top, other.top),
  right: Math.max(one.right, other.right),
  bottom: Math.max(one.bottom, other.bottom),
});

/** @typedef {{x: number, y: number, heading: number}} Pen */

/** @type {(pen: Pen, turn: number, distance: number) => Pen} */
function advance({ x, y, heading: before }, turn, distance) {
  const heading = (before + turn) % 4;
  return { x: x + distance * STEPS[heading][0], y: y + distance * STEPS[heading][1], heading };
}

/**
 * The points on the parent's edge where a piece may join it, each with its heading outwards.
 * @param {Tree} tree
 * @param {number} index
 * @param {Spot} at Where the parent lies.
 * @returns {{pen: Pen, turn: number, cost: number}[]}
 */
function exits(tree, index, at) {
  const { parent, behind } = tree.pieces[index];
  const rank = tree.children[parent].indexOf(index);
  if (!at.crosswise) {
    const half = advance(at, behind ? 2 : 0, 1);
    return [0, 1, 3].map((turn) => ({ pen: advance(half, turn, 1), turn, cost: turn && COST.turn }));
  }
  // A double's long sides are covered before its tips, which a lone line uses only to turn a corner.
  const sides = parent === 0 ? [0, 2] : [0];
  const branches = tree.children[parent].length > sides.length;
  const turns = rank >= sides.length ? [1, 3] : branches ? [sides[rank]] : [sides[rank], 1, 3];
  const cost = branches ? 0 : COST.turn;
  return turns.map((turn) => ({ pen: advance(at, turn, 1 + (turn % 2)), turn, cost: (turn % 2) * cost }));
}

/**
 * Every way for a piece to touch its parent.
 * @param {Tree} tree
 * @param {number} index
 * @param {Spot} at Where the parent lies.
 * @returns {Option[]}
 */
function joins(tree, index, at) {
  const { kind } = tree.pieces[index];
  return exits(tree, index, at).flatMap(({ pen, turn, cost }) => {
    /** @type {(centre: Pen, manner: number, extra: number, crosswise?: boolean) => Option} */
    const option = ({ x, y, heading }, manner, extra, crosswise = false) => ({
      spot: { x, y, heading, crosswise, way: 4 * manner + turn },
      cost: cost + extra,
    });
    const half = advance(pen, 0, 1);
    if (kind === "end") return [option(half, 0, 0)];
    const straight = advance(pen, 0, 2);
    if (kind === "tile") {
      const price = at.crosswise && turn % 2 === 0 ? COST.bendAtDouble : COST.bend;
      const bent = turn === 0 || at.crosswise ? [1, 3] : [];
      return [option(straight, 0, 0), ...bent.map((bend) => option(advance(half, bend, 1), bend, price))];
    }
    // Beside its parent's flank, a crosswise double would seem to touch both halves.
    const across = turn === 0 || at.crosswise ? [option(half, 0, 0, true)] : [];
    return tree.children[index].length > 1 ? across : [...across, option(straight, 1, COST.inlineDouble)];
  });
}

/**
 * Places around a parent that is hemmed in, the nearest being the cheapest.
 * @param {Piece} piece
 * @param {Spot} at
 * @param {Size} frame
 * @returns {Option[]}
 */
function nearby({ kind }, at, frame) {
  const reach = Math.ceil(Math.max(frame.width, frame.height) / 2);
  const options = [];
  for (let across = -reach; across <= reach; across++) {
    for (let down = -reach; down <= reach; down++) {
      const heading = Math.abs(across) >= Math.abs(down) ? (across < 0 ? 2 : 0) : down < 0 ? 3 : 1;
      const spot = { x: at.x + across, y: at.y + down, heading, crosswise: kind === "double", way: DETACHED };
      options.push({ spot, cost: COST.detached + Math.hypot(across, down) });
    }
  }
  return options;
}
