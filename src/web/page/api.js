// The server's API. Every rule, and every sentence about the game, comes from there.

import { language, say } from "./words.js";

/** @import { Action, Advice, HandReview, Lobby, State } from "./types.js" */

/** A request that was refused, or that never arrived (status 0). */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, anyway?: boolean, later?: boolean, choices?: string[]}} body
   */
  constructor(status, { error, anyway = false, later = false, choices = [] }) {
    super(error);
    this.status = status;
    /** Whether `anyway` would keep the entry. */
    this.anyway = anyway;
    /** Whether the entry is possible, but one after it no longer is. */
    this.later = later;
    /** The moves that an ambiguous one could mean. */
    this.choices = choices;
  }

  /** Whether another tab moved first. */
  get isStale() {
    return this.status === 409;
  }

  /** Anything else that is thrown is a fault of the page, and goes on up. @param {unknown} error */
  static of(error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function request(method, path, body) {
  const type = body instanceof Blob ? "text/plain" : "application/json";
  const headers = { "content-type": type, "accept-language": language };
  let response, text;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(`/api/${path}`, { method, headers, body: sent });
    text = await response.text();
  } catch {
    throw new Refusal(0, { error: say.offline });
  }
  const isJson = response.headers.get("content-type") === "application/json";
  if (!response.ok) throw new Refusal(response.status, isJson ? JSON.parse(text) : { error: text });
  return isJson ? JSON.parse(text) : text;
}

/** @param {string} id */
const matchPath = (id) => `matches/${encodeURIComponent(id)}`;

/** @type {() => Promise<Lobby>} */
export const lobby = () => request("GET", "lobby");

/** @type {(setup: object) => Promise<State>} */
export const create = (setup) => request("POST", "matches", setup);

/** @type {(file: Blob) => Promise<State>} */
export const upload = (file) => request("POST", "records", file);

/** @type {(id: string) => Promise<State>} */
export const state = (id) => request("GET", matchPath(id));

/** @type {(id: string, revision: string, action: Action) => Promise<State>} */
export const act = (id, revision, action) => request("POST", matchPath(id), { revision, ...action });

/** @type {(id: string) => Promise<string>} */
export const remove = (id) => request("DELETE", matchPath(id));

/** @type {(id: string) => Promise<Advice>} */
export const advice = (id) => request("GET", `${matchPath(id)}/advice`);

/** @type {(id: string, hand: number) => Promise<HandReview>} */
export const review = (id, hand) => request("GET", `${matchPath(id)}/review/${hand}`);

/** @type {(id: string) => Promise<string>} */
export const record = (id) => request("GET", `${matchPath(id)}/record`);

/** @param {string} id */
export const recordLink = (id) => ({ href: `/api/${matchPath(id)}/record`, download: `${id}.txt` });
