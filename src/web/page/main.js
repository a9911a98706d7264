// Shows the screen that the address names: #/, #/match/ID or #/review/ID.

import { Refusal } from "./api.js";
import { el, fill } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showMatch } from "./match.js";
import { applyPreferences } from "./preferences.js";
import { showReview } from "./review.js";
import { say } from "./words.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const screen = document.getElementById("screen") ?? document.body;
  const [, name, id = ""] = location.hash.split("/");
  const show = name === "match" ? showMatch : name === "review" ? showReview : showLobby;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  scrollTo(0, 0);
  try {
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
