// Moving about. The address says what is shown, so a reload, a copied link and Back all work.

import { addressOf, detourOf } from "./game.js";

/** @import { Game, Place, Step } from "./game.js" */

/** Browsers refuse to rewrite the address as often as a held key repeats. */
const PAUSE_MS = 350;

/** @type {{ address: string, isFlipped: boolean, shown?: { game: Game, step: Step, place: Place }, draw: () => void }} */
export const view = { address: location.hash, isFlipped: false, draw() {} };

/** @type {number | undefined} */
let timer;
/** The address bar as this page last read or wrote it. */
let known = location.hash;
const isStale = () => view.address !== known;

/** Has `draw` show what the address says, now and whenever it changes. @param {() => void} draw */
export function followAddress(draw) {
  view.draw = draw;
  addEventListener("hashchange", () => {
    view.address = known = location.hash;
    draw();
  });
  draw();
}

/**
 * Stepping rewrites the address, and anything else adds to the history, so Back undoes a jump.
 * @param {Place} place
 */
export function go(place, isStepping = false) {
  if (addressOf(place) === view.address) return;
  if (!isStepping) catchUp();
  view.address = addressOf(place);
  if (!isStepping) write("pushState");
  if (timer === undefined) rewriteAddress();
  view.draw();
}

function rewriteAddress() {
  timer = isStale() ? setTimeout(rewriteAddress, PAUSE_MS) : undefined;
  catchUp();
}

function catchUp() {
  // Back or a link changes the address before `hashchange` tells of it, and must not be undone.
  if (isStale() && location.hash === known) write("replaceState");
}

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  history[method](null, "", view.address);
  known = location.hash;
}

/** @param {Step} step */
export function jumpTo({ line, ply }, isStepping = false) {
  if (view.shown) go({ game: view.shown.game.number, line, ply }, isStepping);
}

/** @type {(game: number, step: { line: number, ply: number }) => void} */
export const retry = (game, { line, ply }) => go({ game, line, ply, mode: "retry" });

/** @type {(mode: Detour, depth: number) => void} */
export function goOnDetour(mode, depth) {
  const { shown } = view;
  if (shown && detourOf(shown.step, mode).length) go({ ...shown.place, mode, depth }, shown.place.mode === mode);
}

/** Out of a detour or a drill, or else out of a variation. */
export function leave() {
  if (view.shown) jumpTo(view.shown.place.mode ? view.shown.step : view.shown.step.trunk);
}

/** Stepping back out of a detour returns to the game. @param {-1 | 1} direction */
export function stepBy(direction) {
  if (!view.shown) return;
  const { step, place } = view.shown;
  if (place.mode === "better" || place.mode === "refutation") {
    const depth = (place.depth ?? 0) + direction;
    if (depth < (place.mode === "better" ? 0 : 1)) jumpTo(step, true);
    else goOnDetour(place.mode, Math.min(depth, detourOf(step, place.mode).length));
    return;
  }
  // A drill shows the position before its step.
  const from = (place.mode && step.previous) || step;
  jumpTo((direction < 0 ? from.previous : place.mode ? step : from.next) ?? from, true);
}

/**
 * Goes to the next move of the main line that passes `test`, round the end of the game if need be.
 * @param {(step: Step) => boolean} test
 */
export function goToNext(test) {
  const found = view.shown?.game.lines[0].filter(test) ?? [];
  const next = found.find((step) => step.ply > (view.shown?.step.trunk.ply ?? 0)) ?? found[0];
  if (next) jumpTo(next);
}
