// Drawing a position. A square is 100 units wide.

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {string} [tone] the class that colours the last move
 * @property {string} [sign] shown on the man that has moved
 * @property {{ uci: string, tone: string }[]} [arrows] moves that can be played in the position
 * @property {string} [selected]
 * @property {string[]} [targets]
 */

let isFlipped = false;

/** @param {string} square */
function corner(square) {
  const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
  return isFlipped ? { x: 700 - 100 * file, y: 100 * rank } : { x: 100 * file, y: 700 - 100 * rank };
}

/**
 * Where a pointer is on the board, in the board's units.
 * @param {MouseEvent} event
 */
function boardPoint({ clientX, clientY }) {
  const box = byId("board").getBoundingClientRect();
  return { x: (800 * (clientX - box.left)) / box.width, y: (800 * (clientY - box.top)) / box.height };
}

/** @param {MouseEvent} event */
function squareUnder(event) {
  const { x, y } = boardPoint(event);
  const [column, row] = [x, y].map((units) => Math.floor(units / 100));
  return isFlipped ? FILES[7 - column] + (row + 1) : FILES[column] + (8 - row);
}

function* checkers() {
  for (let index = 0; index < 64; index++) {
    const [column, row] = [index % 8, index >> 3];
    const tone = (column + row) % 2 ? "dark" : "light";
    yield shape("rect", { x: 100 * column, y: 100 * row, width: 100, height: 100, class: tone });
  }
  for (let index = 0; index < 8; index++) {
    const name = isFlipped ? 7 - index : index;
    yield shape("text", { x: 100 * index + 86, y: 795, class: "coordinate" }, FILES[name]);
    yield shape("text", { x: 4, y: 100 * index + 19, class: "coordinate" }, String(8 - name));
  }
}

/**
 * @param {[string, string]} squares
 * @param {string} tone
 */
function arrow([from, to], tone) {
  const [tail, head] = [corner(from), corner(to)];
  const length = Math.hypot(head.x - tail.x, head.y - tail.y);
  const degrees = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
  return shape("path", {
    d: `M18 -9H${length - 40}V-26L${length} 0L${length - 40} 26V9H18z`,
    transform: `translate(${tail.x + 50} ${tail.y + 50}) rotate(${degrees})`,
    class: `arrow ${tone}`,
    "data-move": from + to,
  });
}

/**
 * @param {string} square
 * @param {string} sign
 * @param {string} tone
 */
function badge(square, sign, tone) {
  const { x, y } = corner(square);
  const transform = `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`;
  return shape("g", { transform, class: `badge ${tone}` }, shape("circle", { r: 20 }), shape("text", { y: 8 }, sign));
}

/** @param {Scene} scene */
function drawBoard({ position, tone = "", sign, arrows = [], selected, targets = [] }) {
  const men = [...position.men];
  const tinted = [...(position.moved ?? []), ...(selected ? [selected] : [])];
  byId("board").ariaLabel = men.map(([square, letter]) => letter + square).join(" ");
  byId("board").replaceChildren(
    ...checkers(),
    ...tinted.map((square) => shape("rect", { ...corner(square), width: 100, height: 100, class: `moved ${tone}` })),
    ...men.map(([square, letter]) =>
      shape("use", { ...corner(square), href: `#piece-${letter.toLowerCase()}`, class: sideOf(letter), "data-square": square }),
    ),
    ...targets.map(corner).map(({ x, y }) => shape("circle", { cx: x + 50, cy: y + 50, r: 15, class: "target" })),
    ...arrows.map(({ uci, tone }) => arrow(squaresOf(position, uci), tone)),
    ...(sign && position.moved ? [badge(position.moved[1], sign, tone)] : []),
  );
}
