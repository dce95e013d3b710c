// Small tables, explained score lines, and the tricks of a finished deal.
/** @import {GridBlock, LineGroup, LineRow, LinesBlock, PastPlay, PastTrick, TricksBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */

import { h } from "../drawing/dom.js";
import { longestWord, suited, worded } from "../drawing/text.js";
import { drawCard } from "./cards.js";
import { drawRule } from "./controls.js";

// In letters: a phone's width, the gap between two columns, and a heading that is never turned.
const PHONE_WIDTH = 36;
const GAP = 1.5;
const SHORT_HEADING = 6;

/** Where the columns cannot fit a phone, the long headings are turned on their side.
 * @param {string[]} head @param {string[][]} rows */
export function drawHead(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => longestWord(row[column]))));
  const crowded = widths.reduce((sum, width) => sum + width + GAP, 0) > PHONE_WIDTH;
  /** @param {string} text @param {number} column */
  const drawHeading = (text, column) => {
    const turned = crowded && column > 0 && longestWord(text) > SHORT_HEADING;
    return h("th", { scope: "col" }, h("span", { "data-turned": turned }, text));
  };
  return h("thead", {}, h("tr", {}, head.map(drawHeading)));
}

/** @param {GridBlock} block @param {Context} context */
export function drawGrid({ caption, head, rows, rowHeads, large }, context) {
  /** @param {string} text @param {number} column */
  const drawCell = (text, column) =>
    rowHeads && column === 0 ? h("th", { scope: "row" }, text) : h("td", {}, suited(text, context));
  return h(
    "table",
    { class: "kk-grid", "data-even": !rowHeads, "data-large": large },
    h("caption", {}, suited(caption, context)),
    drawHead(head, rows),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, row.map(drawCell))),
    ),
  );
}

/** @param {LinesBlock} block @param {Context} context */
export function drawLines({ groups }, context) {
  /** @param {LineRow} row @param {number} index @param {LineRow[]} rows */
  const drawRow = ({ column, text, amount, rule }, index, rows) => {
    const label = rows[index - 1]?.column !== column && h("small", { class: "kk-column" }, column);
    return h(
      "li",
      {},
      h("span", {}, label, worded(text, context), " ", drawRule(rule, context)),
      h("b", {}, amount),
    );
  };
  /** @param {LineGroup} group */
  const drawGroup = ({ who, rows }) => h("div", {}, h("h2", {}, who), h("ul", {}, rows.map(drawRow)));
  return h("div", { class: "kk-lines" }, groups.map(drawGroup));
}

/** @param {TricksBlock} block @param {Context} context */
export function drawTricks({ title, tricks }, context) {
  /** @param {PastPlay} play */
  const drawPlay = ({ who, card, ours }) =>
    h(
      "div",
      { "data-ours": ours },
      drawCard(card, context, { owner: who }),
      h("small", { "aria-hidden": "true" }, who),
    );
  /** @param {PastTrick} trick */
  const drawTrick = ({ label, plays }) => h("li", { "aria-label": label }, plays.map(drawPlay));
  return h(
    "div",
    { class: "kk-tricks" },
    h("b", { class: "kk-chip" }, suited(title, context)),
    h("ol", {}, tricks.map(drawTrick)),
  );
}
