// Lists of things to open.
/** @import {Action, Block, Card, Context, Count} from "./scene.js" */
import { icon } from "./art.js";
import { drawCard } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { suited } from "./text.js";

/** @typedef {Action & {note?: string, stars?: Count | null, icon?: string, spoken?: string}} Item */

/** @param {Count} stars */
export function drawStars({ count, label }) {
  const drawn = [1, 2, 3].map((star) => icon("star", star <= count ? "kk-lit" : ""));
  return h("span", { class: "kk-stars", role: "img", "aria-label": label }, drawn);
}

/** @param {{items: Item[]}} block @param {Context} context */
export function drawList({ items }, context) {
  const drawn = items.map((item) => {
    const badge = h("i", { "aria-hidden": "true" }, item.icon && icon(item.icon));
    const state = item.stars ? drawStars(item.stars) : h("small", {}, item.note);
    const content = [badge, h("span", {}, suited(item.label, context)), state];
    return h("li", {}, button(item, context, { class: "kk-item", "aria-label": item.spoken }, content));
  });
  return h("ol", { class: "kk-list" }, drawn);
}

/** @param {Block} block @param {Context} context */
export function drawMenu({ title, text, art, progress, action, items }, context) {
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
    drawList({ items }, context),
  );
}
