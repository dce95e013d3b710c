// Sentences with suit symbols, bold parts and terms to tap.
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

/** @param {string} word @param {string} term @param {Context} context */
function termButton(word, term, context) {
  const onclick = () => context.send({ do: "term", value: term });
  const hooks = { "data-term": term, "data-key": `term:${term}` };
  return h(
    "button",
    { type: "button", class: "kk-word", "aria-haspopup": "dialog", ...hooks, onclick },
    word,
  );
}

/**
 * With each term tappable where it first stands.
 * @param {string} text
 * @param {Context} context
 * @param {Set<string>} met the terms that came earlier in the same paragraph
 * @returns {(Node | string)[]}
 */
export function worded(text, context, met = new Set()) {
  const words = Object.keys(context.terms).sort((a, b) => b.length - a.length);
  if (words.length === 0) return suited(text, context);
  const choices = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
  // A line could break between a button and its punctuation, so they are kept together.
  const pattern = new RegExp(`([“”]?)(?<![\\p{L}\\d-])(${choices})(?![\\p{L}\\d-])([”.,:;!?]*)`, "u");
  const pieces = text.split(pattern);
  return pieces.flatMap((piece, index) => {
    if (index % 4 === 0) return suited(piece, context);
    if (index % 4 !== 2) return [];
    const [before, term, after] = [pieces[index - 1], context.terms[piece], pieces[index + 1]];
    if (met.has(term)) return [before + piece + after];
    met.add(term);
    return [h("span", { class: "kk-unbroken" }, before, termButton(piece, term, context), after)];
  });
}

/** @param {string} text @param {Context} context */
export function paragraph(text, context) {
  const met = new Set();
  const parts = text.split("**").map((part, index) => {
    const nodes = worded(part, context, met);
    return index % 2 ? [h("strong", {}, nodes)] : nodes;
  });
  return h("p", {}, ...parts);
}
