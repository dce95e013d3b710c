// Every kind of block that a scene can hold.
/** @import {Action, Block, Card, Context, Count} from "./scene.js" */
import { icon } from "./art.js";
import { drawCard, drawHand } from "./cards.js";
import { button, drawNumber, drawOptions } from "./controls.js";
import { h } from "./dom.js";
import { drawTable } from "./table.js";
import { paragraph, suited } from "./text.js";

/** @param {Count} stars */
function drawStars({ count, label }) {
  const drawn = [1, 2, 3].map((star) => icon("star", star <= count ? "kk-lit" : ""));
  return h("span", { class: "kk-stars", role: "img", "aria-label": label }, drawn);
}

/** @param {Block} block @param {Context} context */
function drawMenu({ title, text, art, progress, action, items }, context) {
  /** @param {Action & {note: string, stars: Count | null}} item */
  const drawItem = (item) => {
    const state = item.stars ? drawStars(item.stars) : h("small", {}, item.note);
    return h("li", {}, button(item, context, { class: "kk-item" }, [h("span", {}, item.label), state]));
  };
  const fan = art.map((/** @type {Card} */ card) => drawCard(card, context));
  return h(
    "section",
    { class: "kk-menu" },
    h(
      "div",
      { class: "kk-menu-head" },
      h("div", {}, h("h2", {}, title), h("p", {}, text)),
      h("div", { class: "kk-art", "aria-hidden": "true" }, fan),
      h("label", {}, h("progress", { value: progress.done, max: progress.total }), progress.label),
      action && button(action, context, { "data-key": title }),
    ),
    h("ol", {}, items.map(drawItem)),
  );
}

/** @param {Block} block @param {Context} context */
function drawGrid({ caption, head, rows }, context) {
  /** @param {string[]} row */
  const drawRow = ([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, suited(cell, context))),
    );
  return h(
    "table",
    { class: "kk-grid" },
    h("caption", {}, suited(caption, context)),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((/** @type {string} */ cell) => h("th", { scope: "col" }, cell)),
      ),
    ),
    h("tbody", {}, rows.map(drawRow)),
  );
}

/** @typedef {{column: string, text: string, amount: string}} Row */

/** @param {Block} block @param {Context} context */
function drawLines({ groups }, context) {
  /** @param {Row} row @param {number} index @param {Row[]} rows */
  const drawRow = ({ column, text, amount }, index, rows) =>
    h(
      "li",
      {},
      h("span", {}, rows[index - 1]?.column !== column && h("small", {}, column), suited(text, context)),
      h("b", {}, amount),
    );
  /** @param {{who: string, rows: Row[]}} group */
  const drawGroup = ({ who, rows }) => h("div", {}, h("h2", {}, who), h("ul", {}, rows.map(drawRow)));
  return h("div", { class: "kk-lines" }, groups.map(drawGroup));
}

/** @type {Record<string, (block: any, context: Context) => HTMLElement>} */
export const BLOCKS = {
  banner: ({ stars, title, text }) =>
    h("div", { class: "kk-banner" }, drawStars(stars), h("h2", {}, title), h("p", {}, text)),
  columns: ({ blocks }, context) => h("div", { class: "kk-columns" }, blocks.map(context.draw)),
  grid: drawGrid,
  hand: drawHand,
  lines: drawLines,
  menu: drawMenu,
  number: drawNumber,
  options: drawOptions,
  prose: ({ paragraphs, style }, context) =>
    h(
      "div",
      { class: "kk-prose", "data-style": style },
      paragraphs.map((/** @type {string} */ text) => paragraph(text, context)),
    ),
  table: drawTable,
};
