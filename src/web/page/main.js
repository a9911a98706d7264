// Shows the screen that the address names: #/, #/match/ID or #/review/ID.

import { Refusal } from "./api.js";
import { el, fill } from "./dom.js";
import { showLobby } from "./lobby.js";
import { applyPreferences } from "./preferences.js";
import { say } from "./words.js";

let visit = new AbortController();

/** The first page does not wait for the code of the others. @param {string | undefined} name */
async function screenNamed(name) {
  try {
    if (name === "match") return (await import("./match.js")).showMatch;
    return name === "review" ? (await import("./review.js")).showReview : showLobby;
  } catch {
    throw new Refusal(0, { error: say.offline });
  }
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const screen = document.getElementById("screen") ?? document.body;
  const [, name, id = ""] = location.hash.split("/");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  scrollTo(0, 0);
  try {
    const show = await screenNamed(name);
    await show(screen, new URLSearchParams(`id=${id}`).get("id") ?? "", signal);
  } catch (error) {
    const reason = el("p", { role: "alert" }, Refusal.of(error).message);
    const home = el("a", { class: "button primary", href: "/" }, say.allMatches);
    if (!signal.aborted) fill(screen, el("main", { class: "lost" }, el("h1", {}, "Ivoire"), reason, home));
  }
}

applyPreferences();
// The secret is in a cookie by now, and need not stay in the address bar.
history.replaceState(null, "", `/${location.hash}`);
addEventListener("hashchange", route);
route();
