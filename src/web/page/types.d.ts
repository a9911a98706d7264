// What the server sends. Seats, sides and indices count from 0; hands and lines from 1.

/** The higher half, then the lower. */
export type Tile = [number, number];

export interface Seat {
  name: string;
  side: number;
  held: number;
  /** The numbers that it has shown it lacks. */
  lacks: number[];
  /** Its tiles, once it has turned them over. */
  shown: Tile[];
  /** What it did on its last turn, besides laying a tile. */
  remark: string | null;
}

export interface Side {
  name: string;
  score: number;
}

/** The table at one moment. */
export interface Scene {
  hand: number;
  you: number;
  turn: number | null;
  seats: Seat[];
  sides: Side[];
  target: number;
  boneyard: number;
  /** The total of the ends, where it can score. */
  count: number | null;
  tiles: { near: number; far: number; parent: number | null; seat: number }[];
  ends: { number: number; parent: number }[];
  rack: Tile[];
  /** How the hand ended, and the match if it did. */
  result: string | null;
}

/** A tile that may be played, and each of its moves with the index of the end that it covers. */
export interface Offer {
  tile: Tile;
  moves: { move: string; end: number | null; label: string }[];
  /** Whether an earlier pass or draw speaks against it. */
  doubtful: boolean;
}

export interface Turn {
  step: "turn";
  /** More than one while it is not known who opens. */
  seats: number[];
  ours: Offer[];
  theirs: Offer[];
  /** What a seat does when no tile fits. */
  stuck: "draw" | "pass" | null;
}

export type Next =
  | Turn
  | { step: "hand" }
  | { step: "show"; seat: number; count: number }
  | { step: "reply" }
  | { step: "deal" }
  | { step: "over" };

/** A statement of the record. */
export interface Entry {
  line: number;
  kind: "hand" | "play" | "draw" | "pass" | "shows";
  seat: number;
  tiles: Tile[];
  /** In words, without the tiles. */
  label: string;
  sentence: string;
  statement: string;
}

export interface State {
  id: string;
  revision: string;
  mode: "play" | "advise";
  rules: string;
  set: Tile[];
  hand_size: number;
  scene: Scene;
  next: Next;
  unseen: Tile[];
  history: { hand: number; entries: Entry[] }[];
  can_undo: boolean;
}

export type Action =
  | { do: "reply" | "deal" | "undo" }
  | { do: "enter" | "rewrite"; text: string }
  | { do: "mend"; line: number; text: string; cut: boolean };

export interface Advice {
  revision: string;
  /** The best move and its first reason, or that it is too close to call. */
  summary: string | null;
  method: string | null;
  moves: {
    move: string;
    tile: Tile;
    label: string;
    points: number;
    points_error: number;
    win: number;
    match_win: number | null;
    too_close: boolean;
    reasons: string[];
  }[];
  holders: { name: string; chances: { tile: Tile; chance: number }[] }[];
}

export interface Choice {
  line: number;
  /** Counted from 1, as in `domino review --json`. */
  seat: number;
  move: string;
  best: string;
  loss: number;
  loss_error: number;
  grade: "best" | "close" | "slip" | "mistake";
}

export interface Totals {
  seat: number;
  points: number;
  error: number;
  luck: number;
}

export interface HandReview {
  plays: Choice[];
  seats: Totals[];
  steps: { scene: Scene; entry: Entry; choice: number | null; comment: string | null }[];
}

export interface Lobby {
  presets: { name: string; fewest: number; most: number; usual: number }[];
  matches: {
    id: string;
    saved: number;
    mode: "play" | "advise";
    rules: string;
    hands: number;
    sides: Side[];
    over: boolean;
  }[];
  /** Files of the folder that are no match, and why. */
  unreadable: string[];
  phone: boolean;
}
