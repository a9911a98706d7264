// Dragging a tile with a mouse, a pen or a finger.

import { el, styled } from "./dom.js";

/** A press that moves fewer pixels than this is a tap. */
const SLACK = 8;

/**
 * @param {HTMLElement} tile
 * @param {{start: () => void, drop: (x: number, y: number, box: DOMRect) => void, cancel: () => void}} on
 */
export function makeDraggable(tile, on) {
  tile.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const [home, dragging] = [tile.getBoundingClientRect(), new AbortController()];
    const ghost = styled(el("div", { class: "ghost" }, tile.children[0].cloneNode(true)), {
      width: home.width,
    });
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
    const listen = (type, listener) =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), dragging);
    const finish = () => {
      dragging.abort();
      ghost.remove();
      tile.classList.remove("lifted");
    };
    listen("pointermove", ({ clientX, clientY }) => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (!ghost.isConnected && Math.hypot(across, down) >= SLACK) {
        document.body.append(ghost);
        tile.classList.add("lifted");
        on.start();
      }
      styled(ghost, { x: home.x + across, y: home.y + down });
    });
    listen("pointerup", ({ clientX, clientY }) => {
      if (ghost.isConnected) {
        // A tile that is put back where it was has not been tapped.
        const swallow = (/** @type {Event} */ click) => click.stopPropagation();
        addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
        on.drop(clientX, clientY, ghost.getBoundingClientRect());
      }
      finish();
    });
    listen("pointercancel", () => {
      finish();
      on.cancel();
    });
  });
}
