// The dialogs that start a match, or bring one in from a record.

import * as api from "./api.js";
import { dialog, el, fill, segments } from "./dom.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Lobby, State } from "./types.js" */

/** The policies that the other seats can follow, weakest first. */
const LEVELS = /** @type {const} */ (["random", "greedy", "heuristic", "skilled", "solver"]);

/** @param {"play" | "advise"} mode @param {Lobby["presets"]} presets */
export function askSetup(mode, presets) {
  const usual = { preset: presets[0].name, players: presets[0].usual, seat: 1, against: "heuristic" };
  /** @type {typeof usual} */
  const chosen = { ...usual, ...JSON.parse(localStorage.getItem(mode) ?? "{}") };
  const plain = { type: "text", autocapitalize: "off", spellcheck: "false" };
  const settings = el("input", { ...plain, placeholder: "target=150 hand=7" });
  const names = el("input", { type: "text", placeholder: "Ana Luis Eva Sam" });
  const choices = el("div", { class: "choices" });

  /** @param {Partial<typeof usual>} change */
  function choose(change) {
    Object.assign(chosen, change);
    const preset = presets.find(({ name }) => name === chosen.preset) ?? presets[0];
    chosen.seat = Math.min(chosen.seat, chosen.players);
    const cards = presets.map(({ name, usual }) => {
      const [title, about] = say.presets[name] ?? [name, ""];
      const props = { type: "button", "data-key": name, "aria-pressed": name === preset.name };
      const onclick = () => choose({ preset: name, players: usual });
      return el("button", { ...props, onclick }, el("b", {}, title), el("span", {}, about));
    });
    const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, say.levels[level]]));
    const [counts, seats] = [numbers(preset.fewest, preset.most), numbers(1, chosen.players)];
    fill(
      choices,
      field(say.rules, el("div", { class: "presets", role: "group", "aria-label": say.rules }, ...cards)),
      el("p", { class: "note about" }, say.presets[preset.name]?.[1]),
      field(
        say.players,
        segments(say.players, counts, chosen.players, (players) => choose({ players })),
      ),
      field(
        say.yourSeat,
        segments(say.yourSeat, seats, chosen.seat, (seat) => choose({ seat })),
      ),
      mode === "play" &&
        field(
          say.opponents,
          segments(say.opponents, levels, chosen.against, (against) => choose({ against })),
        ),
    );
  }

  choose({});
  const start = () => {
    localStorage.setItem(mode, JSON.stringify(chosen));
    const { preset, players, seat, against } = chosen;
    return api.create({
      mode,
      rules: `${preset} ${settings.value}`,
      players,
      seat,
      against,
      names: names.value,
    });
  };
  form(say.modes[mode][0], say.start, start, "match", [
    choices,
    mode === "advise" && el("label", { class: "field" }, say.names, names),
    el(
      "details",
      {},
      el("summary", {}, say.moreRules),
      el("label", { class: "field" }, say.settings, settings),
    ),
  ]);
}

export function askRecord() {
  const file = el("input", { type: "file", accept: ".txt,text/plain" });
  const text = el("textarea", {
    rows: 8,
    spellcheck: "false",
    placeholder: "hand 6-6 6-3 4-2 5-0 4-1\n1 6-6\n2 6-4",
  });
  const open = () => api.upload(file.files?.[0] ?? new Blob([text.value]));
  form(say.modes.review[0], say.open, open, "review", [
    el("p", {}, say.importNote),
    el("label", { class: "field" }, say.chooseFile, file),
    el("label", { class: "field" }, say.orPaste, text),
  ]);
}

/**
 * A dialog that makes a match and goes to its `screen`, or says why it could not.
 * @type {(title: string, verb: string, make: () => Promise<State>, screen: string, fields: Child[]) => void}
 */
function form(title, verb, make, screen, fields) {
  const alert = el("div", { role: "alert" });
  const submit = el("button", { class: "button primary" }, verb);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      const { id, history } = await make();
      location.hash = `#/${history.length > 0 ? screen : "match"}/${encodeURIComponent(id)}`;
    } catch (error) {
      fill(alert, el("div", { class: "problem" }, el("p", {}, api.Refusal.of(error).message)));
    }
    submit.disabled = false;
  };
  dialog(title, say.close, el("form", { onsubmit }, ...fields, el("footer", {}, alert, submit)));
}

/** @type {(label: string, control: Child) => HTMLElement} */
const field = (label, control) =>
  el("div", { class: "field" }, el("span", { "aria-hidden": true }, label), control);

/** @type {(first: number, last: number) => [number, string][]} */
const numbers = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => [first + n, String(first + n)]);
