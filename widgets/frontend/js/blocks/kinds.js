// Every kind of block that a scene can hold.
/** @import {Action, Block} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */

import { around, h } from "../drawing/dom.js";
import { paragraph } from "../drawing/text.js";
import { drawHand } from "./cards.js";
import { button, drawOptions, drawPad } from "./controls.js";
import { drawPack, drawSteps } from "./editing.js";
import { drawArrows, drawChart } from "./figures.js";
import { drawUpload } from "./files.js";
import { drawArea, drawBoxes, drawForm, drawNumber, drawSearch } from "./forms.js";
import { drawList, drawMenu, drawStars } from "./menus.js";
import { drawPhases, drawSeating } from "./orientation.js";
import { drawBars, drawMarks, drawPupils } from "./pupils.js";
import { drawGrid, drawLines, drawTricks } from "./scores.js";
import { drawCopy, drawQr } from "./sharing.js";
import { drawSheet } from "./sheet.js";
import { drawTable } from "./table.js";

/** @param {Action[]} actions @param {Context} context */
const drawButtons = (actions, context) => actions.map((action) => button(action, context));

/** @typedef {{[Each in Block as Each["type"]]: Each}} BlockOfKind */

/** @type {{[Kind in keyof BlockOfKind]: (block: BlockOfKind[Kind], context: Context) => HTMLElement}} */
export const BLOCKS = {
  area: drawArea,
  arrows: drawArrows,
  banner: ({ stars, title, text }) =>
    h("div", { class: "kk-banner" }, drawStars(stars), h("h2", {}, title), h("p", {}, text)),
  bars: drawBars,
  boxes: drawBoxes,
  buttons: ({ actions }, context) => h("div", { class: "kk-options" }, drawButtons(actions, context)),
  chart: drawChart,
  columns: ({ blocks }, context) => h("div", { class: "kk-columns" }, blocks.map(context.draw)),
  copy: drawCopy,
  folded: ({ title, blocks }, context) => {
    const ontoggle = (/** @type {Event} */ event) =>
      context.memory.set(title, around(event, "details").hasAttribute("open") ? "open" : "");
    const content = h("div", { class: "kk-section" }, blocks.map(context.draw));
    return h(
      "details",
      { open: Boolean(context.memory.get(title)), "data-key": `folded:${title}`, ontoggle },
      h("summary", {}, title),
      content,
    );
  },
  form: drawForm,
  grid: drawGrid,
  hand: drawHand,
  heading: ({ text }) => h("h2", { class: "kk-heading" }, text),
  lines: drawLines,
  list: drawList,
  marks: drawMarks,
  menu: drawMenu,
  number: drawNumber,
  options: drawOptions,
  pack: drawPack,
  pad: drawPad,
  phases: drawPhases,
  prose: ({ paragraphs, style }, context) => {
    const draw = (/** @type {string} */ text) =>
      style.includes("plain") ? h("p", {}, text) : paragraph(text, context);
    return h("div", { class: "kk-prose", "data-style": style }, paragraphs.map(draw));
  },
  pupils: drawPupils,
  qr: drawQr,
  search: drawSearch,
  seating: drawSeating,
  section: ({ blocks, inert }, context) => h("div", { class: "kk-section", inert }, blocks.map(context.draw)),
  sheet: drawSheet,
  steps: drawSteps,
  table: drawTable,
  tabs: ({ label, tabs }, context) =>
    h("div", { class: "kk-tabs", role: "group", "aria-label": label }, drawButtons(tabs, context)),
  tricks: drawTricks,
  upload: drawUpload,
};

/**
 * @template {keyof BlockOfKind} Kind
 * @param {BlockOfKind[Kind] & {type: Kind}} block
 * @param {Context} context
 */
export function drawBlock(block, context) {
  /** @type {(block: BlockOfKind[Kind], context: Context) => HTMLElement} */
  const draw = BLOCKS[block.type];
  const element = draw(block, context);
  element.toggleAttribute("data-reveal", Boolean(block.reveal));
  return element;
}
