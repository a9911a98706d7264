// The page around the board. What comes from a PGN file is only ever inserted as text.

const JUDGEMENTS = {
  inaccuracy: ["Inaccuracy", "Inaccuracies"],
  mistake: ["Mistake", "Mistakes"],
  blunder: ["Blunder", "Blunders"],
  missed_mate: ["Missed mate", "Missed mates"],
};
const byId = (id) => document.getElementById(id);
const scripts = [...document.querySelectorAll("script.game")];

// `game.steps[0]` is the start. `detour` counts the moves shown of the current step's better line.
let [game, current, detour, flipped] = [null, 0, 0, false];

function element(name, properties, ...children) {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
}

const written = (step) => step.san + (step.sign ?? "");
const across = (index) => (100 * index) / Math.max(1, game.steps.length - 1);

function show(index, depth = 0) {
  current = Math.max(0, Math.min(index, game.steps.length - 1));
  const step = game.steps[current];
  detour = Math.min(depth, step.better?.length ?? 0);
  const tone = detour ? "better" : (step.judgement ?? "");
  drawBoard(byId("board"), detour ? step.better[detour - 1] : step, tone, flipped);
  byId("verdict").className = `card ${tone}`;
  byId("verdict").replaceChildren(...verdict(step));
  byId("gauge").classList.toggle("flipped", flipped);
  byId("gauge-white").style.height = `${detour ? step.best.chance : step.chance}%`;
  byId("cursor").style.left = `${across(current)}%`;
  const list = byId("moves");
  list.querySelectorAll("button").forEach((button, place) => {
    button.ariaCurrent = place + 1 === current;
    // Not scrollIntoView, which on a phone would scroll the board away.
    if (place + 1 === Math.max(current, 1)) list.scrollTop = button.offsetTop - list.clientHeight / 2 + 14;
  });
}

function* verdict(step) {
  const shown = detour ? step.better[detour - 1] : step;
  const name = detour ? "The better line" : (JUDGEMENTS[step.judgement]?.[0] ?? (step.is_best ? "Best move" : ""));
  const heading = current ? `${shown.number} ${written(shown)}` : "Start";
  yield element("h2", {}, heading, element("em", {}, name), element("output", {}, (detour ? step.best : step).score));
  if (step.judgement) {
    const missed = step.missed_mate ? `missed mate in ${step.missed_mate}` : `lost ${Math.round(step.loss)} points of winning chance`;
    yield element("p", {}, `${step.san} ${missed}. The best line keeps ${step.best.score}:`);
    const buttons = step.better.map((move, place) => {
      const text = place === 0 || move.side === "white" ? `${move.number} ${move.san}` : move.san;
      return element("button", { onclick: () => show(current, place + 1), ariaCurrent: place + 1 === detour }, text);
    });
    yield element("div", {}, ...buttons);
  } else if (step.from && !step.is_best) {
    yield element("p", {}, `A sound move. Ivoire's choice was ${step.better[0].san} (${step.best.score}).`);
  }
  for (const comment of step.comments) yield element("p", {}, `“${comment}”`);
}

function drawGraph() {
  const points = game.steps.map((step, index) => `${across(index)},${100 - step.chance}`);
  byId("curve").replaceChildren(
    shape("polygon", { points: `0,100 ${points.join(" ")} 100,${100 - game.steps.at(-1).chance} 100,100` }),
    shape("line", { x1: 0, y1: 50, x2: 100, y2: 50 }),
  );
  const dot = (step, index) => element("i", { className: step.judgement, style: `left: ${across(index)}%; top: ${100 - step.chance}%` });
  byId("dots").replaceChildren(...game.steps.flatMap((step, index) => (step.judgement ? [dot(step, index)] : [])));
}

function drawSummary() {
  const row = (className, label, cell) =>
    element("tr", { className }, cell("white"), element("th", { scope: "row" }, label), cell("black"));
  const accuracy = (side) => element("td", {}, game.accuracy[side] === null ? "–" : `${game.accuracy[side].toFixed(1)}%`);
  const tally = (kind) => (side) => {
    const counts = (step) => step.side === side && (step.judgement === kind || (kind === "missed_mate" && step.missed_mate));
    const count = game.steps.filter(counts).length;
    return element("td", {}, element("button", { disabled: !count, onclick: () => showNext(counts) }, String(count)));
  };
  byId("summary").replaceChildren(
    row("", "", (side) => element("th", { scope: "col" }, game[side])),
    row("accuracy", "Accuracy", accuracy),
    ...Object.entries(JUDGEMENTS).map(([kind, [, plural]]) => row(kind, plural, tally(kind))),
  );
}

function* moveList() {
  for (const [index, step] of game.steps.entries()) {
    if (index === 0) continue;
    if (index === 1 || step.side === "white") yield element("span", {}, String(parseInt(step.number)));
    const properties = { className: `${step.side} ${step.judgement ?? ""}`, onclick: () => show(index) };
    yield element("button", properties, element("b", {}, written(step)), element("small", {}, step.score));
  }
}

// Goes to the next step that passes `test`, round the end of the game if need be.
function showNext(test) {
  const found = game.steps.flatMap((step, index) => (test(step) ? [index] : []));
  if (found.length) show(found.find((index) => index > current) ?? found[0]);
}

function openGame(number, index = 0) {
  game = JSON.parse(scripts[number].textContent);
  document.title = `${game.white} – ${game.black}`;
  byId("title").replaceChildren(document.title, element("small", {}, game.result));
  byId("occasion").textContent = game.occasion.join(" · ");
  byId("games").selectedIndex = number;
  byId("moves").replaceChildren(...moveList());
  byId("next-error").disabled = !game.steps.some((step) => step.judgement);
  drawGraph();
  drawSummary();
  show(index);
}

const actions = {
  first: () => show(0),
  back: () => (detour ? show(current, detour - 1) : show(current - 1)),
  forward: () => (detour ? show(current, detour + 1) : show(current + 1)),
  last: () => show(Infinity),
  flip: () => {
    flipped = !flipped;
    show(current, detour);
  },
  "next-error": () => showNext((step) => step.judgement),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  End: actions.last,
  f: actions.flip,
  n: actions["next-error"],
  b: () => show(current, detour ? 0 : 1),
  Escape: () => show(current),
};
onkeydown = (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target === byId("games")) return;
  event.preventDefault();
  action();
};

// How far across its target a pointer is, from 0 to 1.
function shareAcross(event) {
  const box = event.currentTarget.getBoundingClientRect();
  return (event.clientX - box.left) / box.width;
}
byId("board").onclick = (event) => (shareAcross(event) < 0.5 ? actions.back() : actions.forward());
byId("graph").onpointerdown = byId("graph").onpointermove = (event) => {
  if (event.buttons) show(Math.round(shareAcross(event) * (game.steps.length - 1)));
};

byId("games").hidden = scripts.length < 2;
byId("games").onchange = ({ target }) => {
  openGame(target.selectedIndex);
  target.blur();
};
scripts.forEach((script, number) => {
  const { white, black, result } = JSON.parse(script.textContent);
  byId("games").add(new Option(`${number + 1}. ${white} – ${black}  ${result}`));
});

// An address that ends in #2:35 opens the second game after 35 half-moves.
const [askedGame, askedStep] = location.hash.slice(1).split(":").map((digits) => parseInt(digits) || 0);
if (scripts.length) openGame(scripts[askedGame - 1] ? askedGame - 1 : 0, askedStep);
