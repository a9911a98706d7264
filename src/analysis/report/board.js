// Drawing a position. A square is 100 units wide.

function shape(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

function corner(square, flipped) {
  const [file, rank] = [square.charCodeAt(0) - 97, square[1] - 1];
  return flipped ? { x: 700 - 100 * file, y: 100 * rank } : { x: 100 * file, y: 700 - 100 * rank };
}

function* squares(flipped) {
  for (let index = 0; index < 64; index++) {
    const [column, row] = [index % 8, index >> 3];
    const tone = (column + row) % 2 ? "dark" : "light";
    yield shape("rect", { x: 100 * column, y: 100 * row, width: 100, height: 100, class: tone });
  }
  for (let index = 0; index < 8; index++) {
    const name = flipped ? 7 - index : index;
    yield shape("text", { x: 100 * index + 86, y: 795, class: "coordinate" }, "abcdefgh"[name]);
    yield shape("text", { x: 4, y: 100 * index + 19, class: "coordinate" }, String(8 - name));
  }
}

function* pieces(fen, flipped) {
  const letters = fen.split(" ")[0].replace(/\d/g, (gap) => " ".repeat(gap)).replaceAll("/", "");
  for (const [index, letter] of [...letters].entries()) {
    if (letter === " ") continue;
    const [role, square] = [letter.toLowerCase(), "abcdefgh"[index % 8] + (8 - (index >> 3))];
    const side = letter === role ? "black" : "white";
    yield shape("use", { ...corner(square, flipped), href: `#piece-${role}`, class: side, "data-square": square });
  }
}

function arrow({ from, to }, flipped) {
  const [tail, head] = [corner(from, flipped), corner(to, flipped)];
  const length = Math.hypot(head.x - tail.x, head.y - tail.y);
  const degrees = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
  return shape("path", {
    d: `M18 -9H${length - 40}V-26L${length} 0L${length - 40} 26V9H18z`,
    transform: `translate(${tail.x + 50} ${tail.y + 50}) rotate(${degrees})`,
    class: "arrow",
  });
}

function badge({ to, judgement, sign }, flipped) {
  const { x, y } = corner(to, flipped);
  const transform = `translate(${Math.min(x + 90, 778)} ${Math.max(y + 10, 22)})`;
  return shape("g", { transform, class: `badge ${judgement}` }, shape("circle", { r: 20 }), shape("text", { y: 8 }, sign));
}

// Draws the position after `step`, with an arrow for the move that was better.
function drawBoard(board, step, tone, flipped) {
  const moved = (square) => shape("rect", { ...corner(square, flipped), width: 100, height: 100, class: `moved ${tone}` });
  board.setAttribute("aria-label", step.fen);
  board.replaceChildren(
    ...squares(flipped),
    ...(step.from ? [moved(step.from), moved(step.to)] : []),
    ...pieces(step.fen, flipped),
    ...(step.judgement ? [arrow(step.better[0], flipped), badge(step, flipped)] : []),
  );
}
