// Buttons.
/** @import {Action, OptionsBlock, PadBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
/** @import {Attributes, Child} from "../drawing/dom.js" */
import { arrowKeys, h } from "../drawing/dom.js";
import { longestWord, suited } from "../drawing/text.js";

/**
 * @param {Pick<Action, "do" | "label"> & Partial<Action>} action
 * @param {Context} context
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
export function button(action, context, attributes = {}, content = suited(action.label, context)) {
  return h(
    "button",
    {
      type: "button",
      class: action.primary ? "kk-button kk-primary" : "kk-button",
      "data-do": action.do,
      "data-value": action.value,
      "data-key": `${action.do}:${action.value}`,
      "data-mark": action.mark,
      "aria-pressed": action.pressed?.toString(),
      onclick: () => context.send({ do: action.do, value: action.value }),
      ...attributes,
    },
    content,
  );
}

/** @param {OptionsBlock} block @param {Context} context */
export function drawOptions({ label, options, live, stacked }, context) {
  /** @param {Action} option */
  const draw = (option) => {
    const badge = option.badge && h("i", {}, option.badge, " ");
    return button(option, context, { disabled: !live }, [
      badge,
      h("span", {}, suited(option.label, context)),
    ]);
  };
  const attributes = { class: "kk-options", role: "group", "aria-label": label, "data-stacked": stacked };
  return h("div", { ...attributes, onkeydown: arrowKeys }, options.map(draw));
}

/** Whether a rung of the ladder needs smaller letters. @param {string} label */
export const isLongCall = (label) => longestWord(label) > 4;

/** Rows of buttons, such as the bid ladder. @param {PadBlock} block @param {Context} context */
export function drawPad({ label, rows, ladder }, context) {
  /** @param {Action} key */
  const drawKey = (key) => button(key, context, { "data-long": ladder && isLongCall(key.label) });
  const attributes = { class: "kk-pad", role: "group", "aria-label": label, "data-ladder": ladder };
  const drawn = rows.map((row) => h("div", { class: "kk-rungs" }, row.map(drawKey)));
  return h("div", { ...attributes, onkeydown: arrowKeys }, drawn);
}

/** @param {Action | null | undefined} rule @param {Context} context */
export function drawRule(rule, context) {
  if (!rule || !context.linked) return rule && h("small", { class: "kk-rule" }, rule.label);
  return button(rule, context, { class: "kk-rule kk-link" });
}
