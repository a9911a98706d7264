// The first page: a new match in each mode, and the saved ones.

import * as api from "./api.js";
import { button, dialog, el, fill, iconButton } from "./dom.js";
import { preferences } from "./preferences.js";
import { askRecord, askSetup } from "./setup.js";
import { face } from "./tile.js";
import { language, rulesTitle, say } from "./words.js";

/** @import { Lobby, Tile } from "./types.js" */

const DATES = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Element} screen @param {string} _id @param {AbortSignal} left */
export async function showLobby(screen, _id, left) {
  const lobby = await api.lobby();
  if (left.aborted) return;
  const brand = el("span", { class: "brand" }, el("img", { src: "/icon.svg", alt: "" }), "Ivoire");
  /** @type {Tile[]} */
  const fan = [
    [6, 6],
    [6, 3],
    [5, 3],
    [5, 1],
    [4, 2],
  ];
  const hero = el(
    "section",
    { class: "hero" },
    el("div", {}, el("h1", {}, say.headline), el("p", {}, say.tagline)),
    el("div", { class: "fan" }, ...fan.map((tile) => face(tile, true))),
  );
  const modes = el(
    "div",
    { class: "modes" },
    mode("play", [6, 5], () => askSetup("play", lobby.presets)),
    mode("advise", [4, 3], () => askSetup("advise", lobby.presets)),
    mode("review", [2, 1], askRecord),
  );
  const reload = () => showLobby(screen, "", left);
  const saved = el(
    "section",
    { class: "saved" },
    el("h2", {}, say.yourMatches),
    lobby.matches.length > 0
      ? el("ul", {}, ...lobby.matches.map((match) => savedMatch(match, reload)))
      : el("p", { class: "note" }, say.noMatches),
    ...lobby.unreadable.map((reason) => el("p", { class: "note" }, reason)),
  );
  const phone = lobby.phone && button(say.onYourPhone, showCode, { class: "button quiet" });
  const header = el("header", {}, brand, phone, ...preferences());
  fill(screen, el("div", { class: "lobby" }, header, el("main", {}, hero, modes, saved)));
}

/** @type {(name: "play" | "advise" | "review", tile: Tile, onclick: () => void) => HTMLElement} */
const mode = (name, tile, onclick) =>
  el(
    "button",
    { type: "button", class: "mode", "data-key": name, onclick },
    face(tile, true),
    el("b", {}, say.modes[name][0]),
    el("span", {}, say.modes[name][1]),
  );

/** @param {Lobby["matches"][number]} match @param {() => void} reload */
function savedMatch({ id, saved, mode, rules, hands, sides, over }, reload) {
  const when = DATES.format(1000 * saved);
  const path = encodeURIComponent(id);
  const scores = sides.map(({ name, score }) => el("span", {}, `${name} `, el("b", {}, String(score))));
  return el(
    "li",
    {},
    el(
      "a",
      { href: `#/${over ? "review" : "match"}/${path}` },
      el("span", { class: over ? "tag" : "tag best" }, over ? say.finished : say.hand(hands)),
      el("span", { class: "standing" }, ...scores),
      el("small", {}, `${say.modes[mode][0]} · ${rulesTitle(rules)} · ${when}`),
    ),
    iconButton("export", say.export, api.recordLink(id)),
    iconButton("remove", say.removeMatch, { onclick: () => confirmRemoval(id, reload) }),
  );
}

/** @param {string} id @param {() => void} reload */
function confirmRemoval(id, reload) {
  const text = el("p", { role: "alert" }, say.removalNote);
  const remove = async () => {
    try {
      await api.remove(id);
      box.close();
      reload();
    } catch (error) {
      fill(text, api.Refusal.of(error).message);
    }
  };
  const actions = el(
    "div",
    { class: "actions" },
    button(say.removeMatch, remove, { class: "button danger" }),
  );
  const box = dialog(say.removeMatch, say.close, text, actions);
}

const showCode = () =>
  dialog(
    say.onYourPhone,
    say.close,
    el("img", { class: "qr", src: "/api/phone", alt: say.qrCode }),
    el("p", {}, say.scanNote),
  );
