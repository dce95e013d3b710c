// Boxes to fill in.
/** @import {Action, Block, Context} from "./scene.js" */
import { icon } from "./art.js";
import { button, drawRule } from "./controls.js";
import { all, h } from "./dom.js";
import { suited } from "./text.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [who]
 * @property {string} [value] text to edit
 * @property {string} [shown] or a number that is only shown
 * @property {Action} [tap] or one to tap
 * @property {[string, string][] | null} [options]
 * @property {boolean} [text] words rather than a number
 * @property {boolean} [signed]
 * @property {string} [placeholder]
 * @property {string} [mark]
 * @property {string} [verdict]
 * @property {string[]} [notes]
 * @property {Action | null} [rule]
 */

/** Enter goes on to the next box, and from the last one it checks.
 * @param {KeyboardEvent} event @param {Context} context */
function onEnter(event, context) {
  const input = /** @type {HTMLElement} */ (event.target);
  if (event.key !== "Enter") return;
  const boxes = all(/** @type {Element} */ (input.closest(".kk-form, .kk-boxes, .kk-number")), "[name]");
  const next = boxes[boxes.indexOf(input) + 1];
  if (next) next.focus();
  else context.send({ do: "check" });
}

/** @param {Field} field @param {Context} context @param {string} spoken */
function drawInput({ name, value, text, placeholder, mark }, context, spoken) {
  return h("input", {
    name,
    value,
    placeholder,
    type: "text",
    inputmode: text ? "text" : "decimal",
    autocomplete: "off",
    "aria-label": spoken,
    "aria-invalid": mark === "typo" && "true",
    "data-key": `field:${name}`,
    "data-text": text,
    onkeydown: (event) => onEnter(event, context),
  });
}

/** For phones whose number pad has no minus key.
 * @param {() => HTMLInputElement | undefined} find @param {Context} context */
function signButton(find, context) {
  const onclick = () => {
    const input = find();
    if (!input) return;
    const negative = /^\s*[-−]/.test(input.value);
    input.value = (negative ? "" : "−") + input.value.replace(/^\s*[-−+]\s*/, "");
    input.focus();
  };
  const label = context.labels["flip-sign"];
  return h("button", { type: "button", class: "kk-button kk-sign", "aria-label": label, onclick }, "+/−");
}

/** @param {Block & Field} block @param {Context} context */
export function drawNumber(block, context) {
  const input = drawInput(block, context, block.label);
  input.readOnly = !block.live;
  input.dataset.mark = block.mark;
  const label = h("label", {}, h("span", {}, block.label), input);
  return h("div", { class: "kk-number" }, label, block.live && signButton(() => input, context));
}

/** @param {Block & Field} block @param {Context} context */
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
    const options = field.options.map(([value, label]) =>
      h("option", { selected: value === field.value }, label),
    );
    for (const [index, option] of options.entries()) option.value = field.options[index][0];
    return [
      h("select", { name: field.name, "aria-label": spoken, "data-key": `field:${field.name}` }, options),
    ];
  }
  const input = drawInput(field, context, spoken);
  return [field.signed && signButton(() => input, context), input];
}

/** @param {Block} block @param {Context} context */
export function drawForm({ groups }, context) {
  /** @param {Field} field */
  const drawRow = (field) => {
    const notes = (field.notes ?? []).map((note) => h("p", {}, suited(note, context)));
    notes.at(-1)?.append(" ", drawRule(field.rule, context) || "");
    return h(
      "li",
      { "data-verdict": field.mark, "data-reveal": field.mark === "wrong" || field.mark === "typo" },
      h("span", { class: "kk-label" }, field.who && h("b", {}, field.who), " ", field.label),
      h("span", { class: "kk-answer" }, drawAnswer(field, context)),
      notes,
    );
  };
  /** @param {{title: string, rows: Field[]}} group */
  const drawGroup = ({ title, rows }) => [title && h("h2", {}, title), h("ul", {}, rows.map(drawRow))];
  return h("div", { class: "kk-form" }, groups.flatMap(drawGroup));
}

/** A table of boxes, with one sign button for whichever was last in use.
 * @param {Block} block @param {Context} context */
export function drawBoxes({ head, rows }, context) {
  /** @type {HTMLInputElement | undefined} */
  let last;
  /** @param {Field} field */
  const drawBox = (field) => {
    const input = drawInput(field, context, field.label);
    input.addEventListener("focus", () => {
      last = field.text ? undefined : input;
    });
    return h("td", {}, input);
  };
  const table = h(
    "table",
    {},
    h(
      "tr",
      {},
      head.map((/** @type {string} */ text) => h("th", { scope: "col" }, text)),
    ),
    rows.map((/** @type {Field[]} */ row) => h("tr", {}, row.map(drawBox))),
  );
  return h(
    "div",
    { class: "kk-boxes" },
    table,
    signButton(() => last, context),
  );
}

/** @param {Block} block */
export function drawArea({ name, label, placeholder, value, rows = 8, words }) {
  const plain = words ? { rows } : { spellcheck: "false", autocapitalize: "off", wrap: "off", rows };
  return h(
    "textarea",
    { name, placeholder, "aria-label": label, "data-key": `field:${name}`, ...plain },
    value,
  );
}
