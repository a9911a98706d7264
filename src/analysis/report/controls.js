// Buttons, keys, the mouse and fingers.

/** Stepping rewrites the address, and anything else adds to the history, so Back undoes a jump. */
const ACTIONS = {
  first: () => shown && jumpTo(shown.game.start),
  last: () => shown && jumpTo(shown.game.lines[0].at(-1) ?? shown.game.start),
  back: () => stepBy(-1),
  forward: () => stepBy(1),
  "next-error": () => goToNext((step) => Boolean(step.move?.judgement)),
  flip() {
    isFlipped = !isFlipped;
    render();
  },
  leave: () => shown && jumpTo(shown.place.mode ? shown.step : shown.step.trunk),
};

/** @type {Record<string, () => void>} */
const KEYS = {
  Home: ACTIONS.first,
  End: ACTIONS.last,
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  Escape: ACTIONS.leave,
  f: ACTIONS.flip,
  n: ACTIONS["next-error"],
  b: () => (shown?.place.mode === "better" ? ACTIONS.leave() : goOnDetour("better", 0)),
  r: () => (shown?.place.mode === "refutation" ? ACTIONS.leave() : goOnDetour("refutation", 1)),
  t: () => shown && isDrillable(shown.step) && retry(shown.game.number, shown.step),
};

/**
 * @param {Step} step
 * @param {boolean} [isStepping]
 */
function jumpTo({ line, ply }, isStepping = false) {
  if (shown) go({ game: shown.game.number, line, ply }, isStepping);
}

/**
 * @param {"better" | "refutation"} mode
 * @param {number} depth
 */
function goOnDetour(mode, depth) {
  if (shown && detourOf(shown.step, mode).length) go({ ...shown.place, mode, depth }, shown.place.mode === mode);
}

/**
 * Stepping back out of a detour returns to the game.
 * @param {-1 | 1} direction
 */
function stepBy(direction) {
  if (!shown) return;
  const { step, place } = shown;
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
function goToNext(test) {
  const found = shown?.game.lines[0].filter(test) ?? [];
  const next = found.find((step) => step.ply > (shown?.step.trunk.ply ?? 0)) ?? found[0];
  if (next) jumpTo(next);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || finder().open) return;
  if (event.target instanceof HTMLInputElement && event.key !== "Escape") return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = key === "g" || key === "/" ? openFinder : shown && KEYS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** A finger that starts on the graph may mean to scroll, so only its tap counts. A mouse can also drag. */
function listenToGraph() {
  const graph = byId("graph");
  /** @type {(event: MouseEvent, isStepping: boolean) => void} */
  const follow = ({ clientX }, isStepping) => {
    if (!shown) return;
    const [{ left, width }, { start, lines }] = [graph.getBoundingClientRect(), shown.game];
    jumpTo(lines[0][Math.round(((clientX - left) / width) * lines[0].length) - 1] ?? start, isStepping);
  };
  graph.onclick = (event) => follow(event, false);
  graph.onpointermove = (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) follow(event, true);
  };
}

function listen() {
  for (const id of /** @type {const} */ (["first", "back", "forward", "last", "flip", "next-error"])) {
    byId(id).onclick = ACTIONS[id];
  }
  byId("board").onclick = (event) => {
    if (!attempt) stepBy(boardPoint(event).x < 400 ? -1 : 1);
  };
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  listenToGraph();
  listenToDrags();
  listenToFinder();
}
