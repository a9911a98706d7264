// The address says what is shown, so a reload, a copied link and Back all work.

/** Browsers refuse to rewrite the address as often as a held key repeats. */
const ADDRESS_PAUSE_MS = 350;
const UNREADABLE_LISTED = 20;

/** @type {{ game: Game, step: Step, place: Place } | undefined} */
let shown;
let address = location.hash;
/** @type {number | undefined} */
let addressTimer;
let addressIsStale = false;

/**
 * @param {Place} place
 * @param {boolean} [isStepping]
 */
function go(place, isStepping = false) {
  if (addressOf(place) === address) return;
  if (!isStepping && addressIsStale) history.replaceState(null, "", address);
  address = addressOf(place);
  if (!isStepping) history.pushState(null, "", address);
  addressIsStale = isStepping;
  if (addressTimer === undefined) rewriteAddress();
  render();
  if (!isStepping) revealVerdict();
}

function rewriteAddress() {
  addressTimer = addressIsStale ? setTimeout(rewriteAddress, ADDRESS_PAUSE_MS) : undefined;
  if (addressIsStale) history.replaceState(null, "", address);
  addressIsStale = false;
}

function followAddress() {
  [address, addressIsStale] = [location.hash, false];
  render();
  revealVerdict();
}

/** On a small screen the board stays put and the rest scrolls. A drill or a detour needs its card in sight. */
function revealVerdict() {
  if (shown?.place.mode) byId("panel").scrollTop = 0;
}

function render() {
  const place = placeAt(address);
  byId("find").textContent = WORDS.gameOf(`${place.game} / ${SCRIPTS.length}`);
  if (PLAYER && !/^#\d/.test(address)) return showPlayer(PLAYER);
  const record = shown?.game.number === place.game ? shown.game.record : readRecord(place.game);
  if ("error" in record) {
    return showSheet(WORDS.unreadable, record.error, [element("pre", { className: "card" }, record.source)]);
  }
  const game = shown?.game.record === record ? shown.game : openGame(place.game, record);
  const line = game.lines[place.line] ?? game.lines[0];
  const step = line[Math.min(place.ply, line.length) - 1] ?? game.start;
  const depth = Math.min(place.depth ?? 1, detourOf(step, place.mode).length);
  const isPossible = place.mode === "retry" ? isDrillable(step) : depth > 0 || (place.mode === "better" && step.move?.explanation);
  const mode = isPossible ? place.mode : undefined;
  shown = { game, step, place: { game: game.number, line: step.line, ply: step.ply, mode, depth } };
  if (mode !== "retry") attempt = undefined;
  byId("review").classList.toggle("retry", mode === "retry");
  if (mode === "retry") showDrill(game, step);
  else if (mode) showDetour(step, mode, depth);
  else showStep(game, step);
  markInOverview(game, step);
}

/**
 * @param {number} number
 * @param {GameRecord} record
 */
function openGame(number, record) {
  const game = buildGame(number, record);
  const { players, result, occasion, opening } = headingOf(record);
  const novelty = record.opening && game.lines[0][record.known_plies];
  const departure = novelty && WORDS.leftKnownLines(`${moveNumber(novelty.before)} ${novelty.move?.san}`);
  drawHeader(players, result, [opening, departure, occasion].filter(Boolean).join(" · "), record.warnings ?? []);
  [byId("review").hidden, byId("sheet").hidden] = [false, true];
  if (PLAYER) isFlipped = PLAYER.played.black.includes(number);
  byId("next-error").toggleAttribute("disabled", !record.moves.some((move) => move.judgement));
  drawGraph(game);
  drawSummary(game);
  drawMoves(game);
  return game;
}

/** @param {PlayerReport} report */
function showPlayer(report) {
  const { player, games, wins, draws, losses, accuracy } = report;
  const totals = `${WORDS.games(String(games))} · +${wins} =${draws} −${losses} · ${WORDS.accuracy} ${percent(accuracy)}`;
  showSheet(WORDS.reportOn(player), totals, playerSheet(report));
  byId("to-player").hidden = true;
  byId("find").textContent = WORDS.games(String(SCRIPTS.length));
}

/**
 * Shows text in place of the board.
 * @param {string} title
 * @param {string} subtitle
 * @param {Child[]} body
 */
function showSheet(title, subtitle, body) {
  [shown, attempt] = [undefined, undefined];
  drawHeader(title, "", subtitle, []);
  [byId("review").hidden, byId("sheet").hidden] = [true, false];
  byId("sheet").replaceChildren(...body);
}

/**
 * @param {string} title
 * @param {string} result
 * @param {string} subtitle
 * @param {string[]} warnings
 */
function drawHeader(title, result, subtitle, warnings) {
  document.title = title;
  byId("title").replaceChildren(title, element("small", {}, result));
  byId("occasion").textContent = subtitle;
  byId("to-player").hidden = !PLAYER;
  const numbers = SCRIPTS.flatMap((script, index) => (script.classList.contains("unreadable") ? [String(index + 1)] : []));
  const links = numbers.slice(0, UNREADABLE_LISTED).map((number) => element("a", { href: `#${number}` }, WORDS.game(number)));
  const unreadable = element("span", {}, WORDS.unreadableGames, ...links, numbers.length > links.length ? " …" : "");
  byId("notices").replaceChildren(...warnings.map((warning) => element("span", {}, warning)), ...(links.length ? [unreadable] : []));
  byId("notices").hidden = !byId("notices").hasChildNodes();
}

for (const node of document.querySelectorAll("[data-label], [data-text]")) {
  const { label, text } = /** @type {HTMLElement} */ (node).dataset;
  if (label) for (const name of ["title", "aria-label"]) node.setAttribute(name, WORDS.labels[label]);
  if (text) node.textContent = WORDS.labels[text];
}
byId("to-player").textContent = WORDS.reportOn(PLAYER?.player ?? "");
listen();
render();
