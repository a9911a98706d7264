// The board and the card beside it, for a move of the game or of a detour from it.

/**
 * @param {Game} game
 * @param {Step} step
 */
function showStep(game, step) {
  const { move, position, line } = step;
  const tone = move?.judgement ?? (move?.only_move ? "better" : "");
  const reply = move?.refutation?.[0];
  const sign = move?.judgement ? SIGNS[move.judgement] : move?.only_move ? "!" : undefined;
  drawBoard({ position, tone, sign, arrows: reply ? [{ uci: reply, tone: "blunder" }] : [] });
  const title = move ? `${moveNumber(step.before)} ${written(move)}` : WORDS.labels.start;
  const buttons = [
    ...(isDrillable(step) ? [actionButton("retry", WORDS.tryAgain, () => retry(game.number, step))] : []),
    ...(line ? [actionButton("leave", WORDS.backToGame, ACTIONS.leave)] : []),
  ];
  const comments = (move ? move.comments : game.record.comments) ?? [];
  drawCard(tone, title, labelOf(step), scoreOf(step), position, [
    ...reasons(step),
    ...(buttons.length ? [element("div", { className: "actions" }, ...buttons)] : []),
    ...comments.map((comment) => element("p", { className: "comment" }, comment)),
  ]);
}

/**
 * The better line starts from the position before the error, which is where its arrow belongs.
 * @param {Step} step
 * @param {"better" | "refutation"} mode
 * @param {number} depth
 */
function showDetour(step, mode, depth) {
  const [isBetter, shown] = [mode === "better", detourOf(step, mode)[depth - 1]];
  const [tone, position] = [isBetter ? "better" : "blunder", shown?.position ?? step.before];
  const choice = [
    { uci: step.move?.uci ?? "", tone: "played" },
    { uci: step.move?.best ?? "", tone },
  ];
  drawBoard(shown ? { position, tone } : { position, arrows: choice });
  const title = shown ? `${moveNumber(shown.before)} ${shown.san}` : `${moveNumber(position)} ?`;
  const score = (isBetter ? step.move?.best_score : step.move) ?? {};
  drawCard(tone, title, isBetter ? WORDS.betterLine : WORDS.refutation, score, position, [
    element("div", { className: "actions" }, actionButton("leave", WORDS.backToGame, ACTIONS.leave)),
    ...reasons(step, mode, depth),
  ]);
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {string} label
 * @param {Score} score
 * @param {Position} position
 * @param {Child[]} body
 */
function drawCard(tone, title, label, score, position, body) {
  const standing = element("output", {}, element("b", {}, scoreText(score)), " ", element("small", {}, whoLeads(score)));
  byId("verdict").className = `card ${tone}`;
  byId("verdict").replaceChildren(element("h2", {}, element("span", {}, title), element("em", {}, label), standing), ...body);
  byId("gauge").className = `${isFlipped ? "flipped" : ""} ${scoreText(score) ? "" : "unknown"}`;
  byId("gauge-white").style.height = `${whiteChance(score, position.turn)}%`;
}

/** @param {Score} score */
function whoLeads({ cp, mate }) {
  if (cp !== undefined) return Math.abs(cp) < 30 ? WORDS.level : WORDS.ahead[cp > 0 ? "white" : "black"];
  if (mate === undefined) return "";
  return mate ? `${WORDS[mate > 0 ? "white" : "black"]} ${WORDS.mateIn(String(Math.abs(mate)))}` : WORDS.checkmate;
}

/** @param {Step} step */
function labelOf({ move, line }) {
  if (move?.judgement) return WORDS.judgements[move.judgement];
  if (move?.explanation) return WORDS.intoMate;
  if (move?.only_move) return WORDS.onlyMove;
  if (move?.best && move.best === move.uci) return WORDS.bestMove;
  return line ? WORDS.variation : "";
}

/**
 * @param {Step} step
 * @param {Place["mode"]} [mode]
 * @param {number} [depth]
 * @returns {Child[]}
 */
function reasons(step, mode, depth) {
  const { move, before } = step;
  if (move?.explanation) {
    /** @type {("refutation" | "better")[]} */
    const lines = move.cause === "unavoidable_mate" ? ["refutation"] : ["refutation", "better"];
    const buttons = lines.flatMap((kind) => detourButtons(step, kind, kind === mode ? depth : undefined));
    return [element("p", { id: "explanation" }, move.explanation), ...buttons];
  }
  if (move?.only_move) return [element("p", {}, WORDS.onlyMoveFound)];
  if (!move?.best || move.best === move.uci) return [];
  const isMated = (move.mate ?? 0) * (before.turn === "white" ? 1 : -1) < 0;
  return [element("p", {}, isMated ? WORDS.mateAnyway : WORDS.sound(`${move.best_san} (${scoreText(move.best_score ?? {})})`))];
}

/**
 * @param {Step} step
 * @param {"better" | "refutation"} mode
 * @param {number} [depth] of the move that is shown
 */
function detourButtons(step, mode, depth) {
  /** @type {(text: string, place: number) => Node} */
  const button = (text, place) =>
    element("button", { onclick: () => goOnDetour(mode, place), ariaCurrent: place === depth ? "true" : null }, text);
  const moves = detourOf(step, mode).map(({ san, before }, index) =>
    button(index && before.turn === "black" ? san : `${moveNumber(before)} ${san}`, index + 1),
  );
  const name = mode === "better" ? button(WORDS.better, 0) : button(WORDS.refuted, 1);
  return moves.length ? [element("div", { className: `detour ${mode}` }, name, ...moves)] : [];
}
