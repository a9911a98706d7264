// One match as this tab knows it: it sends actions, follows other tabs, and fetches advice.

import * as api from "./api.js";
import { isStill } from "./dom.js";

/** @import { Action, Advice, State } from "./types.js" */

/** How long the program's seats seem to think, so that their moves can be followed. */
const PACE_MS = 750;
/** How often to look for moves made in another tab. */
const POLL_MS = 2000;

export class Session {
  /** @type {Advice | null} */
  advice = null;
  /** Why the last action failed, and what it was. @type {{refusal: api.Refusal, action?: Action} | null} */
  problem = null;
  #isBusy = false;
  /** Called when the state, the advice or the problem changes. */
  changed = () => {};
  #askedAbout = "";
  #replyTimer = 0;
  #queue = Promise.resolve();
  #refusals = 0;

  /** @param {State} state @param {AbortSignal} left Aborts when the person leaves the match. */
  constructor(state, left) {
    this.state = state;
    this.left = left;
    const polling = setInterval(() => document.hidden || this.#refresh(), POLL_MS);
    left.addEventListener("abort", () => clearInterval(polling));
    this.#carryOn();
  }

  /** Sends an action that was chosen at `revision`, and throws if it is refused. @param {Action} action */
  async send(action, revision = this.state.revision) {
    this.#isBusy = true;
    clearTimeout(this.#replyTimer);
    try {
      this.#adopt(await api.act(this.state.id, revision, action));
    } finally {
      this.#isBusy = false;
    }
  }

  /**
   * Sends an action after those before it, so that quick taps all count, unless one of those is refused.
   * @param {Action} action
   */
  act(action) {
    const refusals = this.#refusals;
    this.#queue = this.#queue.then(() => (refusals === this.#refusals ? this.#attempt(action) : undefined));
  }

  /** @param {Action} action */
  async #attempt(action) {
    try {
      await this.send(action);
    } catch (error) {
      const refusal = api.Refusal.of(error);
      if (refusal.isStale) await this.#refresh();
      this.#refusals++;
      // Two tabs both ask for the program's reply, and it is no matter which came first.
      if (!refusal.isStale || action.do !== "reply") this.problem = { refusal, action };
      this.changed();
    }
  }

  async askAdvice() {
    const { id, revision } = this.state;
    if (this.#askedAbout === revision || this.state.next.step === "hand") return;
    this.#askedAbout = revision;
    try {
      const advice = await api.advice(id);
      if (advice.revision === this.state.revision) this.advice = advice;
    } catch (error) {
      this.#askedAbout = "";
      this.problem = { refusal: api.Refusal.of(error) };
    }
    this.changed();
  }

  /** @param {State} state */
  #adopt(state) {
    [this.state, this.advice, this.problem, this.#askedAbout, this.#isBusy] = [state, null, null, "", false];
    this.#carryOn();
    this.changed();
  }

  #carryOn() {
    clearTimeout(this.#replyTimer);
    if (this.state.mode === "advise") this.askAdvice();
    if (this.state.next.step !== "reply") return;
    const reply = () => this.left.aborted || this.act({ do: "reply" });
    this.#replyTimer = setTimeout(reply, isStill() ? PACE_MS / 5 : PACE_MS);
  }

  async #refresh() {
    const known = this.state;
    try {
      const state = await api.state(known.id);
      // Taking the state again also asks again for a reply that failed.
      const isStuck = this.problem && (this.problem.refusal.status === 0 || known.next.step === "reply");
      const isNews = state.revision !== known.revision || isStuck;
      if (isNews && this.state === known && !this.#isBusy) this.#adopt(state);
    } catch (error) {
      const refusal = api.Refusal.of(error);
      if (refusal.message === this.problem?.refusal.message) return;
      this.problem = { refusal };
      this.changed();
    }
  }
}
