// Retrying an error on the board. The record lists the legal moves and the good ones.

/**
 * @typedef {object} Attempt
 * @property {Game} game
 * @property {Step} step
 * @property {string} [selected] the square of the man that has been picked up
 * @property {string[]} [promotions] the moves to choose between
 * @property {string} [feedback] on the last try
 * @property {string} [solution] the good move that was found
 */

/** @type {Attempt | undefined} */
let attempt;

/**
 * @param {Step} step
 * @param {Side} [side]
 */
function isDrillable({ move, before }, side = before.turn) {
  return Boolean(move?.judgement && move.good_moves?.length) && before.turn === side;
}

/**
 * @param {number} game
 * @param {Step} step
 */
function retry(game, { line, ply }) {
  go({ game, line, ply, mode: "retry" });
}

/**
 * The next error of one side after a ply. For the player of a report it may be in a later game.
 * @param {Game} game
 * @param {Side} side
 * @param {number} ply
 */
function nextDrill(game, side, ply) {
  const step = game.lines[0].find((later) => later.ply > ply && isDrillable(later, side));
  if (step) return { number: game.number, step };
  return PLAYER?.played[side].includes(game.number) ? playersDrill(game.number + 1) : undefined;
}

/**
 * The first error of the report's player, from the game of this number on.
 * @param {number} first
 */
function playersDrill(first) {
  for (let number = first; number <= SCRIPTS.length; number++) {
    const side = SIDES.find((side) => PLAYER?.played[side].includes(number));
    const record = side && readRecord(number);
    const step = record && "moves" in record && buildGame(number, record).lines[0].find((step) => isDrillable(step, side));
    if (step) return { number, step };
  }
  return undefined;
}

/**
 * @param {Game} game
 * @param {Step} step
 */
function showDrill(game, step) {
  if (attempt?.step !== step) {
    attempt = { game, step };
    isFlipped = step.before.turn === "black";
  }
  const { selected, promotions, feedback, solution } = attempt;
  const { before, move } = /** @type {Step & { move: MoveRecord & Lesson }} */ (step);
  const next = nextDrill(game, before.turn, step.trunk.ply);
  const actions = element(
    "div",
    { className: "actions" },
    actionButton("answer", solution ? WORDS.betterLine : WORDS.showAnswer, () => goOnDetour("better", 0)),
    ...(next ? [actionButton("next-drill", WORDS.nextDrill, () => retry(next.number, next.step))] : []),
    actionButton("leave", WORDS.backToGame, ACTIONS.leave),
  );
  if (solution) {
    const position = play(before, solution);
    const praise = solution === move.best ? WORDS.isBest : WORDS.isGood(move.best_san ?? "");
    drawBoard({ position, tone: "better", sign: "✓" });
    drawCard("better", `${moveNumber(before)} ${move.legal_moves[solution]}`, WORDS.solved, {}, position, [
      element("p", { id: "feedback" }, next ? praise : `${praise} ${WORDS.drillsDone}`),
      actions,
    ]);
    return;
  }
  const targets = movesFrom(step, selected).map((uci) => squaresOf(before, uci)[1]);
  drawBoard({ position: before, selected, targets, arrows: [{ uci: move.uci, tone: "played" }] });
  const choices = promotions?.map((uci) => actionButton(`promote-${uci[4]}`, move.legal_moves[uci], () => submit(uci)));
  drawCard(feedback ? "mistake" : "", WORDS[before.turn], WORDS.yourTurn, {}, before, [
    element("p", { id: "feedback" }, feedback ?? WORDS.findBetter(`${moveNumber(before)} ${move.san}`)),
    choices ? element("div", { className: "actions" }, WORDS.promoteTo, ...choices) : moveField(move.legal_moves),
    actions,
  ]);
}

/** @param {Record<string, string>} legalMoves */
function moveField(legalMoves) {
  const field = element("input", { id: "typed", placeholder: WORDS.yourMove, ariaLabel: WORDS.yourMove, autocomplete: "off" });
  const bare = (/** @type {string} */ text) => text.replace(/[\sx=+#!?-]/g, "").replaceAll("0", "O");
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const found = Object.keys(legalMoves).find((uci) => [uci, bare(legalMoves[uci])].includes(bare(field.value)));
    if (found) submit(found);
    else if (field.value) updateAttempt({ feedback: WORDS.notLegal(field.value) });
    document.getElementById("typed")?.focus();
  };
  return element("form", { onsubmit }, field);
}

/**
 * @param {Step} step
 * @param {string} [square]
 */
function movesFrom({ move }, square) {
  return Object.keys(move?.legal_moves ?? {}).filter((uci) => uci.slice(0, 2) === square);
}

/** @param {Partial<Attempt>} changes */
function updateAttempt(changes) {
  if (!attempt) return;
  Object.assign(attempt, { selected: undefined, promotions: undefined }, changes);
  showDrill(attempt.game, attempt.step);
}

/** @param {string} uci */
function submit(uci) {
  const move = attempt?.step.move;
  if (move?.good_moves?.includes(uci)) updateAttempt({ solution: uci });
  else if (uci === move?.uci) updateAttempt({ feedback: move.explanation ?? undefined });
  else updateAttempt({ feedback: WORDS.notGood(move?.legal_moves?.[uci] ?? uci) });
}

/**
 * Puts the man that was picked up on a square, or else picks up the one that stands there.
 * @param {string} square
 */
function touchSquare(square) {
  if (!attempt || attempt.solution) return;
  const { step, selected } = attempt;
  const moves = movesFrom(step, selected);
  const direct = moves.filter((uci) => uci.slice(2, 4) === square);
  /** @param {string} uci */
  const castlesThere = (uci) => {
    const castled = castling(step.before, uci);
    return square !== selected && (castled?.king === square || castled?.rookFrom === square);
  };
  const meant = direct.length ? direct : moves.filter(castlesThere);
  if (meant.length > 1) updateAttempt({ promotions: meant });
  else if (meant.length) submit(meant[0]);
  else updateAttempt({ selected: movesFrom(step, square).length ? square : undefined });
}

/** A move is two taps, or one drag. */
function listenToDrags() {
  const board = byId("board");
  board.onpointerdown = (event) => {
    if (!attempt) return;
    board.setPointerCapture(event.pointerId);
    touchSquare(squareUnder(event));
  };
  board.onpointermove = (event) => {
    if (!attempt?.selected || !event.buttons) return;
    const [man, { x, y }] = [board.querySelector(`[data-square=${attempt.selected}]`), boardPoint(event)];
    man?.setAttribute("x", String(x - 50));
    man?.setAttribute("y", String(y - 50));
  };
  board.onpointerup = (event) => {
    if (attempt?.selected) touchSquare(squareUnder(event));
  };
}
