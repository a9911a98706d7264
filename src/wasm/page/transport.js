// How the app reaches the table: it runs in two workers, so that thinking never holds up an entry.
// The build puts this file in the place of the server's `transport.js`.

/** @import { Answer, Request, Standing } from "../../web/page/types.js" */

export const home = "app";

const THOUGHTS = ["advice", "odds", "review"];

/** Starts a worker. @returns {(request: Request) => Promise<Answer>} */
function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<Answer>} */
  const broken = new Promise((done) => worker.addEventListener("error", () => done({ failed: "broken" })));
  return (request) => Promise.race([broken, ask(worker, request)]);
}

/** @template T @param {Worker | ServiceWorker} worker @param {unknown} message @returns {Promise<T>} */
function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}

const clerk = start();
/** @type {typeof clerk | undefined} */
let thinker;
/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;
const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));

/** @param {Request} request @returns {Promise<Answer>} */
export async function call(request) {
  const answer = await (thinker && THOUGHTS.includes(request.ask) ? thinker : clerk)(request);
  // Started late, these two find the code already downloaded, and do not hold up the first page.
  thinker ??= start();
  // Without HTTPS there is neither a service worker nor lasting storage.
  registered ??= navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  // Some browsers put this to the person, so it waits until there is a match to keep.
  if (["create", "import"].includes(request.ask)) navigator.storage?.persist().then(changed);
  return answer;
}

navigator.serviceWorker?.addEventListener("controllerchange", changed);

/** Tells `listener` how the app stands, now and at each change. @type {import("../../web/page/types.js").Watch} */
export function watch(listener, signal) {
  const tell = async () => listener(await standing());
  changes.addEventListener("change", tell, { signal });
  tell();
  registered?.then((registration) => registration?.update()).catch(() => {});
}

/** @returns {Promise<Standing>} */
async function standing() {
  const keeper = navigator.serviceWorker?.controller;
  const versions = keeper ? await ask(keeper, "count") : 0;
  return {
    worksOffline: versions > 0,
    mayBeCleared: !(await navigator.storage?.persisted()),
    update: keeper && versions > 1 ? () => ask(keeper, "update") : undefined,
  };
}
