// Making elements. What comes from a PGN file is only ever inserted as text.

/** @typedef {Node | string} Child */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
function element(name, properties, ...children) {
  const node = document.createElement(name);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function shape(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {() => void} onclick
 */
function actionButton(id, text, onclick) {
  return element("button", { id, type: "button", className: "button", onclick }, text);
}

/** @param {number | null} value */
function percent(value) {
  return value === null ? "–" : `${value.toFixed(1)}%`;
}
