// The page's language, its labels and its numbers.

import { english } from "./english.js";
import { french } from "./french.js";

const wanted = localStorage.getItem("language") ?? navigator.language;

export const language = wanted.startsWith("fr") ? "fr" : "en";
export const say = language === "fr" ? french : english;

/** Rules such as `fives target=200`, with the preset under its usual name. @param {string} rules */
export const rulesTitle = (rules) => rules.replace(/^\w+/, (name) => say.presets[name]?.[0] ?? name);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {number} points */
export function signed(points, digits = 1) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return points.toLocaleString(language, { signDisplay: "exceptZero", ...precision }).replace("-", "−");
}
