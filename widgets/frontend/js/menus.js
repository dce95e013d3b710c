// Lists of things to open.
/** @import {Action, Block, Card, Context, Count} from "./scene.js" */
import { icon } from "./art.js";
import { drawCard } from "./cards.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { suited } from "./text.js";

/** @typedef {Action & {note?: string, stars?: Count | null, icon?: string, spoken?: string, term?: string, also?: string}} Item */

/** @param {Count} stars */
export function drawStars({ count, label }) {
  const drawn = [1, 2, 3].map((star) => icon("star", star <= count ? "kk-lit" : ""));
  return h("span", { class: "kk-stars", role: "img", "aria-label": label }, drawn);
}

/** @param {{items: Item[], path?: boolean}} block @param {Context} context */
export function drawList({ items, path }, context) {
  const drawn = items.map((item) => {
    const badge = !item.term && h("i", {}, item.icon ? icon(item.icon) : item.badge);
    const term =
      item.term && h("span", { class: "kk-term" }, h("b", {}, item.term), " ", h("small", {}, item.also));
    const state = item.stars ? drawStars(item.stars) : item.note && h("small", {}, item.note);
    const content = [badge, h("span", { class: "kk-entry" }, term, suited(item.label, context)), state];
    const dead = !context.linked && ["open", "rule"].includes(item.do);
    const attributes = { class: "kk-item", "aria-label": item.spoken };
    return h(
      "li",
      {},
      dead ? h("div", { class: "kk-item" }, content) : button(item, context, attributes, content),
    );
  });
  return h("ol", { class: "kk-list", "data-path": path }, drawn);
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
    items.length > 0 && drawList({ items }, context),
  );
}
