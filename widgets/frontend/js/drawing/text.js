// Sentences with suit symbols and bold parts.
/** @import {Context} from "./context.js" */
import { suitIcon } from "./art.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_OF = { "♠": "S", "♣": "C", "♦": "D", "♥": "H" };

/**
 * Draws the suit symbols, which phones would turn into emoji.
 * @param {string} text
 * @param {Context} context
 * @returns {(Node | string)[]}
 */
export function suited(text, { labels }) {
  // A sum stays on one line.
  const sums = text.replace(/([\d)]) ([×÷+−=≈]) (?=[\d(−])/g, "$1\u00a0$2\u00a0");
  return sums.split(/((?:\d{1,2}|\b[AKQJ])?[♠♣♦♥])/).map((part, index, parts) => {
    if (index % 2 === 0) return part;
    const symbol = part.slice(-1);
    const named = parts[index + 1].trim().toLowerCase() === labels[symbol];
    const drawn = suitIcon(SUIT_OF[symbol], named ? undefined : labels[symbol]);
    return h("span", { class: "kk-named-card" }, part.slice(0, -1), drawn);
  });
}

/** In letters. @param {string} text */
export function longestWord(text) {
  return Math.max(...text.split(/\s/).map((word) => word.length));
}

/** @param {string} text @param {Context} context */
export function paragraph(text, context) {
  const parts = text.split("**").map((part, index) => {
    const nodes = suited(part, context);
    return index % 2 ? [h("strong", {}, nodes)] : nodes;
  });
  return h("p", {}, ...parts);
}
