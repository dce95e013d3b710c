// Boxes to fill in.
/** @import {AreaBlock, BoxesBlock, Field, FieldGroup, FormBlock, Input, NumberBlock, SearchBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { icon } from "../drawing/art.js";
import { around, boxesIn, h } from "../drawing/dom.js";
import { worded } from "../drawing/text.js";
import { button, drawRule } from "./controls.js";

/** Enter goes on to the next box, and from the last one it checks.
 * @param {KeyboardEvent} event @param {Context} context */
function onEnter(event, context) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (event.key !== "Enter") return;
  const boxes = boxesIn(around(event, ".kk-form, .kk-boxes, .kk-number"));
  const next = boxes[boxes.indexOf(input) + 1];
  if (next) next.focus();
  else context.send({ do: "check" });
}

/** @param {Input} field @param {Context} context @param {string} spoken */
function drawInput({ name, value = "", text, date, code, placeholder, mark }, context, spoken) {
  const input = h("input", {
    name,
    placeholder,
    ...(date ? { type: "date" } : { type: "text", inputmode: text ? "text" : "decimal" }),
    ...(code && { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" }),
    autocomplete: "off",
    "aria-label": spoken,
    "aria-invalid": mark === "typo" && "true",
    "data-key": `field:${name}`,
    "data-text": text,
    onkeydown: (/** @type {KeyboardEvent} */ event) => onEnter(event, context),
  });
  input.value = value;
  return input;
}

/** For phones whose number pad has no minus key.
 * @param {Context} context @param {(event: Event) => HTMLInputElement | undefined} find its box */
function signButton(context, find = (event) => boxesIn(around(event, ".kk-number, .kk-answer"))[0]) {
  const onclick = (/** @type {Event} */ event) => {
    const input = find(event);
    if (!input) return;
    const negative = /^\s*[-−]/.test(input.value);
    input.value = (negative ? "" : "−") + input.value.replace(/^\s*[-−+]\s*/, "");
    input.focus();
  };
  const label = context.labels["flip-sign"];
  return h("button", { type: "button", class: "kk-button kk-sign", "aria-label": label, onclick }, "+/−");
}

/** @param {NumberBlock} block @param {Context} context */
export function drawNumber(block, context) {
  const input = drawInput(block, context, block.label);
  input.readOnly = !block.live;
  input.dataset.mark = block.mark ?? "";
  const label = h("label", {}, h("span", {}, block.label), input);
  return h("div", { class: "kk-number" }, label, block.live && signButton(context));
}

/** @param {SearchBlock} block @param {Context} context */
export function drawSearch(block, context) {
  const go = button({ do: "check", label: block.label }, context);
  return h("div", { class: "kk-number kk-search" }, drawInput(block, context, block.label), go);
}

/** @param {Field} field @param {Context} context */
function drawAnswer(field, context) {
  const spoken = [field.who, field.label].filter(Boolean).join(", ");
  if (field.tap) return [button(field.tap, context, { "aria-label": `${spoken}: ${field.tap.label}` })];
  if (field.shown !== undefined) {
    const sign = field.verdict && icon(field.mark === "wrong" ? "wrong" : "right");
    return [
      h("b", {}, field.shown, field.verdict && h("span", { class: "kk-unseen" }, `, ${field.verdict}`)),
      sign,
    ];
  }
  if (field.options) {
    const options = field.options.map(
      ([value, label]) => new Option(label, value, value === field.value, value === field.value),
    );
    const onchange = field.applies && (() => context.send({ do: "option" }));
    const attributes = { name: field.name, "aria-label": spoken, "data-key": `field:${field.name}` };
    return [h("select", { ...attributes, onchange }, options)];
  }
  return [field.signed && signButton(context), drawInput(field, context, spoken)];
}

/** @param {FormBlock} block @param {Context} context */
export function drawForm({ groups }, context) {
  /** @param {Field} field */
  const drawRow = (field) => {
    const notes = (field.notes ?? []).map((note) => h("p", {}, worded(note, context)));
    notes.at(-1)?.append(" ", drawRule(field.rule, context) || "");
    return h(
      "li",
      { "data-verdict": field.mark, "data-reveal": field.mark === "wrong" || field.mark === "typo" },
      h(
        "span",
        { class: "kk-label" },
        field.who && h("b", {}, field.label ? `${field.who}:` : field.who),
        " ",
        field.label,
      ),
      h("span", { class: "kk-answer" }, drawAnswer(field, context)),
      notes,
    );
  };
  /** @param {FieldGroup} group */
  const drawGroup = ({ title, rows }) => [title && h("h2", {}, title), h("ul", {}, rows.map(drawRow))];
  return h("div", { class: "kk-form" }, groups.flatMap(drawGroup));
}

/** @type {WeakMap<Element, HTMLInputElement | undefined>} By table: the box last in use, if for a number. */
const lastInUse = new WeakMap();

/** A table of boxes, with one sign button for whichever was last in use.
 * @param {BoxesBlock} block @param {Context} context */
export function drawBoxes({ head, rows, names }, context) {
  /** @param {Input} field */
  const drawBox = (field) => {
    const onfocusin = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      lastInUse.set(around(event, ".kk-boxes"), field.text ? undefined : input);
    };
    return h("td", { onfocusin }, drawInput(field, context, field.label));
  };
  /** @param {Input[]} row @param {number} place */
  const drawRow = (row, place) => {
    const boxes = h("tr", {}, row.map(drawBox));
    if (!names) return boxes;
    return h(
      "tbody",
      {},
      h("tr", {}, h("th", { scope: "rowgroup", colspan: row.length }, names[place])),
      boxes,
    );
  };
  const table = h(
    "table",
    {},
    h(
      "tr",
      {},
      head.map((text) => h("th", { scope: "col" }, text)),
    ),
    rows.map(drawRow),
  );
  return h(
    "div",
    { class: "kk-boxes" },
    table,
    signButton(context, (event) => lastInUse.get(around(event, ".kk-boxes"))),
  );
}

/** @param {AreaBlock} block */
export function drawArea({ name, label, placeholder, value, rows = 8, words }) {
  const plain = words ? { rows } : { spellcheck: "false", autocapitalize: "off", wrap: "off", rows };
  const area = h("textarea", {
    name,
    placeholder,
    "aria-label": label,
    "data-key": `field:${name}`,
    ...plain,
  });
  area.value = value;
  return area;
}
