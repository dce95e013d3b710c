// Buttons and inputs.
/** @import {Action, Block, Context} from "./scene.js" */
/** @import {Attributes, Child} from "./dom.js" */
import { arrowKeys, h } from "./dom.js";
import { suited } from "./text.js";

/**
 * @param {Action} action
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
      onclick: () => context.send({ do: action.do, value: action.value }),
      ...attributes,
    },
    content,
  );
}

/** @param {Block} block @param {Context} context */
export function drawOptions({ label, options, live }, context) {
  return h(
    "div",
    { class: "kk-options", role: "group", "aria-label": label, onkeydown: arrowKeys },
    options.map((/** @type {Action} */ option) => button(option, context, { disabled: !live })),
  );
}

/** A number box. Its sign button is for phones whose number pad has no minus key.
 * @param {Block} block @param {Context} context */
export function drawNumber({ name, label, value, mark, live }, context) {
  const input = h("input", {
    name,
    value,
    type: "text",
    inputmode: "decimal",
    enterkeyhint: "done",
    autocomplete: "off",
    maxlength: 20,
    readonly: !live,
    "data-key": `field:${name}`,
    "data-mark": mark,
    onkeydown: (event) => event.key === "Enter" && context.send({ do: "check", value: name }),
  });
  const flip = () => {
    const negative = /^\s*[-−]/.test(input.value);
    input.value = (negative ? "" : "−") + input.value.replace(/^\s*[-−+]\s*/, "");
    input.focus();
  };
  const sign = {
    type: "button",
    class: "kk-button",
    "aria-label": context.labels["flip-sign"],
    onclick: flip,
  };
  return h(
    "div",
    { class: "kk-number" },
    h("label", {}, h("span", {}, label), input),
    live && h("button", sign, "+/−"),
  );
}
