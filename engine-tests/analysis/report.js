// Appended to the report of untidy.pgn and run in Chromium. It leaves its verdict in the page.

onload = () => {
  const find = (selector) => document.querySelector(selector);
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const piece = (square) => find(`#board [data-square=${square}]`)?.getAttribute("href").at(-1);
  const says = (text) => find("#verdict").textContent.includes(text);
  const failures = [];
  const expect = (what, holds) => holds || failures.push(what);

  expect("names stay text", find("h1").textContent.startsWith('Zoé <b>Dupré</b> – O\'Hara & "Son"'));
  expect("comments stay text", says("<img src=x>") && !find("img"));
  expect("nothing is fetched", performance.getEntriesByType("resource").length === 0);
  expect("nothing is wider than the window", document.documentElement.scrollWidth <= innerWidth);
  expect("the start is shown", document.querySelectorAll("#board use").length === 32 && piece("e2") === "p");
  press("ArrowRight");
  expect("a key steps on", piece("e4") === "p" && !piece("e2"));
  find("#back").click();
  expect("a button steps back", piece("e2") === "p");
  find("#moves .blunder").click();
  expect("a blunder has its arrow", says("3... Nf6??") && find("#board .arrow") && find("#dots .blunder"));
  press("b");
  expect("the better line is played", says("The better line") && !find("#board .arrow"));
  const graph = find("#graph");
  graph.dispatchEvent(new PointerEvent("pointerdown", { clientX: graph.getBoundingClientRect().right - 2, buttons: 1 }));
  expect("the graph goes to a move", piece("f7") === "q");
  press("f");
  expect("the board turns", find("#board [data-square=a1]").getAttribute("y") === "0");
  expect("the summary has both accuracies", /\d%Accuracy[\d.]+%/.test(find("#summary").textContent));
  find("#games").selectedIndex = 1;
  find("#games").dispatchEvent(new Event("change"));
  find("#next-error").click();
  press("End");
  expect("another game opens", piece("c1") === "k" && says("32. O-O-O"));

  document.body.dataset.verdict = failures.join("; ") || "passed";
};
