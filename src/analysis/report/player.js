// The report on one player.

/** @param {PlayerReport} report */
function playerSheet(report) {
  const drill = playersDrill(1);
  const advice = report.advice.map(({ name, errors, text, examples }) =>
    element(
      "li",
      { className: "card" },
      element("h3", {}, `${name} (${errors})`),
      element("p", {}, text),
      ...examples.map(({ link, move, game, opponent }) =>
        element("a", { href: link }, `${move}, ${WORDS.game(String(game))} ${WORDS.against(opponent)}`),
      ),
    ),
  );
  return [
    ...(advice.length ? [element("h2", {}, WORDS.advice), element("ol", { id: "advice" }, ...advice)] : []),
    element(
      "div",
      { className: "actions" },
      ...(drill ? [actionButton("drill-player", WORDS.drill, () => retry(drill.number, drill.step))] : []),
      element("a", { className: "button", href: `#${Math.min(...SIDES.flatMap((side) => report.played[side].slice(0, 1)))}:0` }, WORDS.toGames),
    ),
    ...resultsTable(WORDS.colour, report.by_colour),
    ...resultsTable(WORDS.phase, report.by_phase),
    ...faultsTable(WORDS.motif, report.by_motif, false),
    ...faultsTable(WORDS.clock, report.by_clock, true),
    ...resultsTable(WORDS.opening, report.by_opening),
  ];
}

/**
 * @param {string} title
 * @param {Results[]} rows
 */
function resultsTable(title, rows) {
  /** @param {Results} row */
  const cells = (row) => [row.name, row.games, row.wins, row.draws, row.losses, percent(row.accuracy), row.errors, row.blunders];
  return sheetTable([title, ...WORDS.resultColumns], rows.map(cells));
}

/**
 * @param {string} title
 * @param {Faults[]} rows
 * @param {boolean} hasRates
 */
function faultsTable(title, rows, hasRates) {
  /** @param {Faults} row */
  const cells = ({ name, errors, blunders, points_lost, moves, examples }) => [
    name,
    errors,
    blunders,
    Math.round(points_lost),
    ...(hasRates ? [percent((100 * errors) / moves)] : []),
    element("span", {}, ...examples.map(({ link, move }) => element("a", { href: link }, move))),
  ];
  return sheetTable([title, ...WORDS.faultColumns, ...(hasRates ? [WORDS.errorRate] : []), WORDS.worst], rows.map(cells));
}

/**
 * @param {string[]} headings
 * @param {(Child | number)[][]} rows
 */
function sheetTable(headings, rows) {
  const cell = (/** @type {Child | number} */ value) => element("td", {}, typeof value === "number" ? String(value) : value);
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const table = element("table", {}, head, ...rows.map((row) => element("tr", {}, ...row.map(cell))));
  return rows.length ? [element("div", { className: "card" }, table)] : [];
}
