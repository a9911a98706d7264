// The list of games, and the search in it. The records are first read when it is opened.

const MOST_LISTED = 200;

/** @type {{ number: number, title: string, details: string, words: string[] }[] | undefined} */
let catalogue;

/**
 * Lower case and without accents, cut into words. A date or a round such as 3.1 stays one word.
 * @param {string} text
 */
function searchWords(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/(\d)[-/](?=\d)/g, "$1.");
  return plain.match(/\d+(\.\d+)*|\p{L}+/gu) ?? [];
}

/** @param {number} number */
function catalogueEntry(number) {
  const record = readRecord(number);
  if ("error" in record) {
    return { number, title: WORDS.unreadable, details: record.error, words: searchWords(record.source.slice(0, 500)) };
  }
  const { players, result, occasion, opening } = headingOf(record);
  const details = [occasion, opening].filter(Boolean).join(" · ");
  return { number, title: `${players}  ${result}`, details, words: searchWords(`${players} ${details}`) };
}

/**
 * Letters match the start of a word. A number must be whole, or the first parts of a date or round,
 * and belongs to the word before it if there is one: `round 3` is not round 31, nor a game of March 3.
 * @param {string[]} words
 * @param {string[]} asked
 */
function fitsQuery(words, asked) {
  const isNumber = (/** @type {string} */ word) => /^\d/.test(word);
  return asked.every((wanted, place) => {
    if (!isNumber(wanted)) return words.some((word) => word.startsWith(wanted));
    const isRound = asked[place - 1] === searchWords(WORDS.round(""))[0];
    return words.some((word, index) => `${word}.`.startsWith(`${wanted}.`) && (!isRound || words[index - 1] === asked[place - 1]));
  });
}

function listGames() {
  catalogue ??= SCRIPTS.map((_, index) => catalogueEntry(index + 1));
  const query = /** @type {HTMLInputElement} */ (byId("query")).value;
  const asked = searchWords(query);
  const found = catalogue.filter(({ words, number }) => fitsQuery(words, asked) || query.trim() === String(number));
  const links = found.slice(0, MOST_LISTED).map(({ number, title, details }) => {
    const ariaCurrent = number === shown?.game.number ? "true" : null;
    return element("a", { href: `#${number}:0`, onclick: closeFinder, ariaCurrent }, element("b", {}, `${number}. ${title}`), element("small", {}, details));
  });
  byId("found").textContent = WORDS.games(String(found.length)) + (found.length > MOST_LISTED ? WORDS.firstShown(String(MOST_LISTED)) : "");
  byId("games").replaceChildren(...links);
}

function finder() {
  return /** @type {HTMLDialogElement} */ (byId("finder"));
}

function openFinder() {
  if (SCRIPTS.length < 2) return;
  listGames();
  finder().showModal();
  byId("games").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function closeFinder() {
  finder().close();
}

function listenToFinder() {
  byId("find").hidden = SCRIPTS.length < 2;
  byId("find").onclick = openFinder;
  byId("close-finder").onclick = closeFinder;
  byId("query").oninput = listGames;
  byId("query").setAttribute("placeholder", WORDS.labels.search);
  byId("finder-form").onsubmit = (event) => {
    event.preventDefault();
    byId("games").querySelector("a")?.click();
  };
  finder().onclick = ({ target }) => {
    if (target === finder()) closeFinder();
  };
}
