// The teacher's grids: her pupils at work, their marks, and their answers as bars.
/** @import {BarRow, BarsBlock, MarksBlock, MarksCell, MarksHead, MarksRow, PupilTile, PupilsBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { icon } from "../drawing/art.js";
import { h } from "../drawing/dom.js";
import { suited } from "../drawing/text.js";
import { button } from "./controls.js";

/** @param {PupilsBlock} block @param {Context} context */
export function drawPupils({ pupils }, context) {
  /** @param {PupilTile} pupil */
  const draw = ({ name, state, flag, where, notes, action }) => {
    const content = [
      h("b", {}, name),
      " ",
      flag && h("em", {}, flag),
      " ",
      h("span", {}, where),
      " ",
      h("small", {}, notes),
    ];
    return h("li", { "data-state": state }, button(action, context, { class: "" }, content));
  };
  return h("ul", { class: "kk-pupils" }, pupils.map(draw));
}

/** @param {MarksBlock} block @param {Context} context */
export function drawMarks({ label, corner, head, rows }, context) {
  /** @param {MarksHead} column */
  const drawHead = ({ title, measure, action }) => {
    const name = action ? button(action, context, { class: "kk-link" }) : title;
    return h("th", { scope: "col" }, name, " ", h("small", {}, measure));
  };
  /** @param {MarksCell} cell */
  const drawCell = ({ text, state, note }) =>
    h("td", { "data-state": state }, text, " ", note && h("small", {}, note));
  /** @param {MarksRow} row */
  const drawRow = ({ pupil, cells }) => {
    const name = typeof pupil === "string" ? pupil : button(pupil, context, { class: "kk-link" });
    return h("tr", {}, h("th", { scope: "row" }, name), cells.map(drawCell));
  };
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, corner), head.map(drawHead))),
    h("tbody", {}, rows.map(drawRow)),
  );
  return h("div", { class: "kk-marks", role: "region", "aria-label": label, tabindex: 0 }, table);
}

/** @param {BarsBlock} block @param {Context} context */
export function drawBars({ rows, most }, context) {
  /** @param {BarRow} row */
  const draw = ({ label, count, mark, verdict }) =>
    h(
      "li",
      { "data-verdict": mark },
      h(
        "span",
        {},
        mark && icon(mark),
        suited(label, context),
        verdict && h("span", { class: "kk-unseen" }, `, ${verdict}`),
      ),
      h("progress", { value: count, max: most, "aria-hidden": "true" }),
      h("b", {}, String(count)),
    );
  return h("ul", { class: "kk-bars" }, rows.map(draw));
}
