// What has happened so far, latest first. At a real table, any entry can be mended.

import * as api from "./api.js";
import { button, dialog, el, fill, icon, segments } from "./dom.js";
import { picker, Selection } from "./picker.js";
import { tone } from "./stage.js";
import { inlineTile, nameOf } from "./tile.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Action, Entry, Scene, Tile } from "./types.js" */

/** @param {Session} session @returns {Child[]} */
export function historyList(session) {
  const { history, scene, mode, id } = session.state;
  const item = (/** @type {Entry} */ entry) => {
    const mend = {
      type: "button",
      "data-key": entry.line,
      title: say.mend,
      onclick: () => new Mender(session, entry),
    };
    const parts = entryParts(scene, entry);
    const row =
      mode === "advise"
        ? el("button", { class: "entry", ...mend }, ...parts, icon("edit"))
        : el("div", { class: "entry" }, ...parts);
    return el("li", {}, row);
  };
  const hands = history.flatMap(({ hand, entries }) => [
    el("ol", { class: "entries" }, ...entries.map(item).reverse()),
    el("h2", {}, say.hand(hand)),
  ]);
  const links = el(
    "div",
    { class: "actions" },
    el("a", { class: "button", ...api.recordLink(id) }, say.export),
    mode === "advise" && button(say.editText, () => editText(session)),
  );
  return [...hands.reverse(), links];
}

/** @type {(scene: Scene, entry: Entry) => Child[]} */
export function entryParts(scene, { seat, label, tiles }) {
  const { name, side } = scene.seats[seat];
  const deed = el("span", { class: "deed" }, ...tiles.map(inlineTile), label && el("span", {}, label));
  return [el("span", { class: `who ${tone(scene, side)}` }, name), deed];
}

/** The dialog that replaces an entry, removes it, or puts a forgotten one before it. */
class Mender {
  #body = el("div", { class: "mender" });
  #problem = el("div", { role: "alert" });
  #isInserting = false;

  /** @param {Session} session @param {Entry} entry */
  constructor(session, entry) {
    this.session = session;
    this.entry = entry;
    this.revision = session.state.revision;
    this.seat = entry.seat;
    this.selection = new Selection(entry.tiles);
    this.box = dialog(say.mend, say.close, el("p", {}, entry.sentence), this.#problem, this.#body);
    this.#draw();
  }

  #draw() {
    const { entry } = this;
    const { scene, set } = this.session.state;
    /** @type {<T>(change: (value: T) => unknown) => (value: T) => void} */
    const redrawing = (change) => (value) => {
      change(value);
      this.#draw();
    };
    const isList = !this.#isInserting && entry.kind !== "play" && entry.tiles.length > 0;
    const head = entry.kind === "hand" ? "hand" : `${this.seat + 1} ${entry.kind}`;
    const names = scene.seats.map(({ name }, seat) => /** @type {[number, string]} */ ([seat, name]));
    const play = (/** @type {Tile} */ tile) => ({
      onclick: () => this.#put(`${this.seat + 1} ${nameOf(tile)}`),
    });
    /** @type {[boolean, string][]} */
    const manners = [
      [false, say.replace],
      [true, say.insertBefore],
    ];
    fill(
      this.#body,
      entry.kind !== "hand" &&
        segments(
          say.mend,
          manners,
          this.#isInserting,
          redrawing((value) => (this.#isInserting = value)),
        ),
      !isList &&
        segments(
          say.seats,
          names,
          this.seat,
          redrawing((seat) => (this.seat = seat)),
        ),
      isList ? this.selection.picker(say.mend, set, () => this.#draw()) : picker(say.mend, set, play),
      el(
        "div",
        { class: "actions" },
        isList && button(say.done, () => this.#put(`${head} ${this.selection}`), { class: "button primary" }),
        !isList && button(say.they.pass, () => this.#put(`${this.seat + 1} pass`)),
        !isList && button(say.they.draw, () => this.#put(`${this.seat + 1} draw`)),
        !this.#isInserting && button(say.removeEntry, () => this.#put(""), { class: "button danger" }),
      ),
    );
  }

  /** @param {string} statement @param {boolean} [cut] Whether to drop the later entries that no longer fit. */
  async #put(statement, cut = false) {
    const text = this.#isInserting ? `${statement}\n${this.entry.statement}` : statement;
    const refusal = await attempt(this.session, this.revision, {
      do: "mend",
      line: this.entry.line,
      text,
      cut,
    });
    if (!refusal) return this.box.close();
    fill(
      this.#problem,
      problem(
        refusal,
        ...refusal.choices.map((move) => button(move, () => this.#put(`${this.seat + 1} ${move}`))),
        refusal.anyway && !refusal.later && button(say.anyway, () => this.#put(`${statement} anyway`)),
        refusal.later && button(say.dropLater, () => this.#put(statement, true)),
      ),
    );
  }
}

/** @param {Session} session */
async function editText(session) {
  const { id, revision } = session.state;
  const area = el("textarea", { rows: 14, spellcheck: "false", "aria-label": say.editText });
  const alert = el("div", { role: "alert" });
  const save = async () => {
    const refusal = await attempt(session, revision, { do: "rewrite", text: area.value });
    return refusal ? fill(alert, problem(refusal)) : box.close();
  };
  const box = dialog(say.editText, say.close, alert, area);
  try {
    area.value = await api.record(id);
    box.append(el("div", { class: "actions" }, button(say.done, save, { class: "button primary" })));
  } catch (error) {
    fill(alert, problem(api.Refusal.of(error)));
  }
}

/**
 * Sends an action that was prepared at `revision`, and returns its refusal if there is one.
 * @param {Session} session
 * @param {string} revision
 * @param {Action} action
 */
const attempt = (session, revision, action) =>
  session.send(action, revision).then(() => null, api.Refusal.of);

/** @type {(refusal: api.Refusal, ...remedies: Child[]) => HTMLElement} */
const problem = (refusal, ...remedies) =>
  el("div", { class: "problem" }, el("p", {}, refusal.message), ...remedies);
