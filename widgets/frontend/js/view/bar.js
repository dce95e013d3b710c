// The top bar: home, title, reading aids, languages and the steps of a lesson.
/** @import {Action, Scene} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */

import { button } from "../blocks/controls.js";
import { icon, suitIcon } from "../drawing/art.js";
import { h } from "../drawing/dom.js";

/** @param {Action | undefined} alias @param {Action | undefined} work @param {Context} context */
function drawPupil(alias, work, context) {
  return h(
    "div",
    { class: "kk-in-class" },
    alias && button(alias, context, { class: "kk-link kk-alias" }, [icon("person"), alias.label]),
    work && button(work, context, { class: "kk-link" }),
  );
}

/** @param {Scene} scene @param {Context} context @param {() => void} openAids @returns {HTMLElement[]} */
export function drawBar({ bar, title, marks, labels }, context, openAids) {
  if (!bar) return [];
  const home = bar.home
    ? button(bar.home, context, { class: "kk-home", "aria-label": bar.home.label }, [
        icon(bar.home.value ? "back" : "home"),
      ])
    : h("span", { class: "kk-home" }, suitIcon("S"));
  const languages = bar.languages.map((language) => {
    const attributes = { class: "", lang: language.value, "aria-pressed": String(language.primary) };
    const spoken = h("span", { class: "kk-unseen" }, ` ${language.label}`);
    return button(language, context, attributes, [language.value.toUpperCase(), spoken]);
  });
  const steps = marks.map((mark) => {
    const state = {
      "data-done": mark.done,
      "data-missed": mark.missed,
      "aria-current": mark.current && "step",
    };
    if (!mark.do) return h("span", { role: "img", "aria-label": mark.label, ...state });
    return button({ ...mark, do: mark.do }, context, { class: "", "aria-label": mark.label, ...state }, []);
  });
  return [
    home,
    h("h1", {}, title),
    h("button", { type: "button", class: "kk-aids", "aria-haspopup": "dialog", onclick: openAids }, [
      "Aa",
      h("span", { class: "kk-unseen" }, ` ${bar.reading.title}`),
    ]),
    h("div", { class: "kk-languages", role: "group", "aria-label": labels.languages }, languages),
    ...(bar.alias || bar.work ? [drawPupil(bar.alias, bar.work, context)] : []),
    ...(steps.length > 1
      ? [h("div", { class: "kk-steps", role: "group", "aria-label": labels.steps }, steps)]
      : []),
  ];
}
