// What stays the same throughout a game: its graph, its summary and its list of moves.

const JUDGEMENTS = /** @type {Judgement[]} */ (Object.keys(SIGNS));

/** @type {Map<Step, HTMLElement>} */
const moveButtons = new Map();

/**
 * How far along the graph a ply is, out of 100.
 * @param {Game} game
 * @param {number} ply
 */
function across(game, ply) {
  return (100 * ply) / Math.max(1, game.lines[0].length);
}

/** @param {Game} game */
function drawGraph(game) {
  const steps = [game.start, ...game.lines[0]];
  const heights = steps.map((step) => 100 - whiteChance(scoreOf(step), step.position.turn));
  const points = heights.map((height, ply) => `${across(game, ply)},${height}`);
  byId("curve").replaceChildren(
    shape("polygon", { points: `0,100 ${points.join(" ")} 100,${heights.at(-1)} 100,100` }),
    shape("line", { x1: 0, y1: 50, x2: 100, y2: 50 }),
  );
  const dots = steps.flatMap(({ move, ply }) => {
    if (!move?.judgement) return [];
    const dot = element("i", { className: move.judgement });
    Object.assign(dot.style, { left: `${across(game, ply)}%`, top: `${heights[ply]}%` });
    return [dot];
  });
  byId("dots").replaceChildren(...dots);
}

/** @param {Game} game */
function drawSummary(game) {
  /** @type {(className: string, label: string, cell: (side: Side) => Node) => Node} */
  const row = (className, label, cell) =>
    element("tr", { className }, cell("white"), element("th", { scope: "row" }, label), cell("black"));
  /** @type {(kind: Judgement, side: Side) => Node} */
  const tally = (kind, side) => {
    /** @param {Step} step */
    const counts = ({ move, before }) =>
      before.turn === side && (move?.judgement === kind || (kind === "missed_mate" && Boolean(move?.missed_mate)));
    const count = game.lines[0].filter(counts).length;
    return element("td", {}, element("button", { disabled: !count, onclick: () => goToNext(counts) }, String(count)));
  };
  /** @param {Side} side */
  const drill = (side) => {
    const first = game.lines[0].find((step) => isDrillable(step, side));
    const start = actionButton(`drill-${side}`, WORDS.drill, () => first && retry(game.number, first));
    start.disabled = !first;
    return element("td", {}, start);
  };
  byId("summary").replaceChildren(
    row("", "", (side) => element("th", { scope: "col" }, playerOf(game.record, side))),
    row("accuracy", WORDS.accuracy, (side) => element("td", {}, percent(game.record.accuracy[side]))),
    ...JUDGEMENTS.map((kind) => row(kind, WORDS.tallies[kind], (side) => tally(kind, side))),
    row("drills", "", drill),
  );
}

/** @param {Game} game */
function drawMoves(game) {
  moveButtons.clear();
  byId("moves").replaceChildren(...mainLine(game));
}

/**
 * Two moves to a row, broken wherever the user has something to say.
 * @param {Game} game
 */
function* mainLine(game) {
  const aside = (/** @type {Child[]} */ notes) => (notes.length ? [element("div", { className: "notes" }, ...notes)] : []);
  yield* aside(remarks(game.record.comments));
  let isBroken = true;
  for (const step of game.lines[0]) {
    if (isBroken || step.before.turn === "white") yield element("span", {}, String(step.before.number));
    yield moveButton(step, "", element("small", {}, scoreText(scoreOf(step))));
    const notes = notesOn(game, step);
    yield* aside(notes);
    isBroken = notes.length > 0;
  }
}

/**
 * @param {Game} game
 * @param {Step} step
 * @returns {Child[]}
 */
function notesOn(game, step) {
  const variations = step.variations.flatMap((line) => {
    const record = game.record.variations?.[line - 1];
    let isBroken = true;
    const moves = game.lines[line].flatMap((inner) => {
      const number = isBroken || inner.before.turn === "white" ? `${moveNumber(inner.before)} ` : "";
      const notes = notesOn(game, inner);
      isBroken = notes.length > 0;
      return [moveButton(inner, number), ...notes];
    });
    return [element("div", { className: "variation" }, ...remarks(record?.comments), ...moves), ...remarks(record?.comments_after)];
  });
  return [...remarks(step.move?.comments), ...variations];
}

/** @param {string[]} [comments] */
function remarks(comments = []) {
  return comments.map((comment) => element("span", { className: "comment" }, comment));
}

/**
 * @param {Step} step
 * @param {string} number
 * @param {Child[]} more
 */
function moveButton(step, number, ...more) {
  const className = `${step.before.turn} ${step.move?.judgement ?? ""}`;
  const name = element("b", {}, number + (step.move ? written(step.move) : ""));
  const button = element("button", { className, onclick: () => jumpTo(step) }, name, ...more);
  moveButtons.set(step, button);
  return button;
}

/**
 * @param {Game} game
 * @param {Step} step
 */
function markInOverview(game, step) {
  byId("cursor").style.left = `${across(game, step.trunk.ply)}%`;
  const [list, button] = [byId("moves"), moveButtons.get(step)];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "true");
  // Not scrollIntoView, which would move the rest of the page too.
  const top = (button?.offsetTop ?? 0) - list.scrollTop;
  if (top < 0 || top > list.clientHeight - 40) list.scrollTop += top - list.clientHeight / 2;
}
