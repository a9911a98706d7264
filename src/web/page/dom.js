// Building elements. Strings only ever become text nodes and attribute values, never markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Props */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props Attributes, and listeners under names such as `onclick`.
 * @param {Child[]} children
 */
function furnish(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && typeof value === "boolean")
      element.setAttribute(name, String(value));
    else if (value || value === 0 || value === "")
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {...Child} children
 */
export const el = (tag, props = {}, ...children) => furnish(document.createElement(tag), props, children);

/** @type {(tag: string, props?: Props, ...children: Child[]) => SVGElement} */
export const svg = (tag, props = {}, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/**
 * Replaces what `parent` holds. The focus stays on the element with the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) focusFirst(parent, `[data-key="${CSS.escape(key)}"]`);
}

/** @type {(parent: Element, selector: string) => void} */
export function focusFirst(parent, selector) {
  const found = parent.querySelector(selector);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

/**
 * Sets custom properties, which the style sheets turn into sizes and colours.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} values
 */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  skip: "M6 5l7 7-7 7M13 5l7 7-7 7",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 00-4 10.5c.7.7 1 1.5 1 2h6c0-.5.3-1.3 1-2A6 6 0 0012 3z",
  theme: "M20 14.5A8 8 0 019.5 4 8 8 0 1020 14.5z",
  export: "M12 4v11M7 11l5 5 5-5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  review: "M4 20V10M10 20V4M16 20v-7M21 20H3",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/** @type {(label: string, onclick: () => unknown, props?: Props) => HTMLButtonElement} */
export const button = (label, onclick, props = {}) =>
  el("button", { type: "button", class: "button", "data-key": label, onclick, ...props }, label);

/** @type {(name: keyof typeof ICONS, label: string, props: Props) => HTMLElement} */
export const iconButton = (name, label, props) =>
  el(
    props.href ? "a" : "button",
    { class: "button quiet round", "aria-label": label, title: label, "data-key": name, ...props },
    icon(name),
  );

/**
 * A row of buttons of which one is pressed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(label, options, chosen, choose) {
  const segment = (/** @type {[T, string]} */ [value, text]) =>
    button(text, () => choose(value), {
      class: "",
      "aria-pressed": value === chosen,
      "data-key": label + value,
    });
  return el("div", { class: "segments", role: "group", "aria-label": label }, ...options.map(segment));
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {string} closeLabel
 * @param {...Child} children
 */
export function dialog(title, closeLabel, ...children) {
  const close = iconButton("close", closeLabel, { onclick: () => box.close() });
  const head = el("header", {}, el("h2", {}, title), close);
  const box = el("dialog", { "aria-label": title }, head, ...children);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/** Has a screen reader say `text`. @param {string} text */
export const announce = (text) => document.getElementById("announcer")?.replaceChildren(text);

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Scrolls to a part of the page that a phone has out of sight. @param {Element} part */
export const reveal = (part) =>
  part.scrollIntoView({ block: "nearest", behavior: isStill() ? "auto" : "smooth" });
