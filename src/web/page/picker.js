// Tiles to choose from, for saying what happened at a real table.

import { el } from "./dom.js";
import { nameOf, tileButton } from "./tile.js";

/** @import { Tile } from "./types.js" */
/** @import { Props } from "./dom.js" */

/** Fewer tiles than this are drawn larger. */
const ROOMY = 15;

/**
 * The tiles by their higher half, which is how a person looks for one.
 * @param {string} label
 * @param {Tile[]} tiles
 * @param {(tile: Tile) => Props} props What each button does and shows.
 */
export const picker = (label, tiles, props) =>
  el(
    "div",
    { class: tiles.length < ROOMY ? "picker roomy" : "picker", role: "group", "aria-label": label },
    ...tiles
      .toSorted((one, other) => other[0] - one[0] || other[1] - one[1])
      .map((tile) => tileButton(tile, props(tile))),
  );

/** Several tiles, each put in or taken out by a tap. */
export class Selection {
  /** @param {Tile[]} [tiles] */
  constructor(tiles = []) {
    this.tiles = tiles;
  }

  /** As a record lists them. */
  toString() {
    return this.tiles.map(nameOf).join(" ");
  }

  /**
   * @param {string} label
   * @param {Tile[]} tiles
   * @param {() => void} changed
   */
  picker(label, tiles, changed) {
    const others = (/** @type {Tile} */ tile) => this.tiles.filter((held) => nameOf(held) !== nameOf(tile));
    return picker(label, tiles, (tile) => {
      const isIn = others(tile).length < this.tiles.length;
      const onclick = () => {
        this.tiles = isIn ? others(tile) : [...this.tiles, tile];
        changed();
      };
      return { "aria-pressed": isIn, onclick };
    });
  }
}
