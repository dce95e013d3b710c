// The editor's list of steps, and the pack from which cards are placed.
/** @import {Action, CardFace, Do, PackBlock, StepRow, StepsBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { icon } from "../drawing/art.js";
import { arrowKeys, h } from "../drawing/dom.js";
import { suited } from "../drawing/text.js";
import { drawCard } from "./cards.js";
import { button } from "./controls.js";

/** @type {Partial<Record<Do, string>>} */
const TOOL_ICONS = { up: "up", down: "down", edit: "pencil", remove: "wrong", peek: "eye" };

/** @param {StepsBlock} block @param {Context} context */
export function drawSteps({ steps }, context) {
  /** @param {Action} tool */
  const drawTool = (tool) => {
    const name = TOOL_ICONS[tool.do];
    if (!name) return button(tool, context);
    return button(tool, context, { "aria-label": tool.label, title: tool.label }, [icon(name)]);
  };
  /** @param {StepRow} step @param {number} index */
  const drawStep = ({ label, problems, tools }, index) =>
    h(
      "li",
      { "data-verdict": problems.length > 0 && "wrong" },
      h("span", { class: "kk-label" }, h("b", {}, `${index + 1}. `), suited(label, context)),
      h("span", { class: "kk-answer kk-tools" }, tools.map(drawTool)),
      problems.map((problem) => h("p", {}, problem)),
    );
  return h("div", { class: "kk-form kk-step-list" }, h("ul", {}, steps.map(drawStep)));
}

/** @param {PackBlock} block @param {Context} context */
export function drawPack({ label, rows }, context) {
  /** @param {CardFace[]} row */
  const drawRow = (row) =>
    h(
      "div",
      {},
      row.map((card) => drawCard(card, context, { do: "pick", toggle: true })),
    );
  return h(
    "div",
    { class: "kk-pack", role: "group", "aria-label": label, onkeydown: arrowKeys },
    rows.map(drawRow),
  );
}
