// Lists of things to open.
/** @import {Count, ListBlock, MenuBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { icon } from "../drawing/art.js";
import { h } from "../drawing/dom.js";
import { suited } from "../drawing/text.js";
import { drawCard } from "./cards.js";
import { button } from "./controls.js";

/** @param {Count} stars */
export function drawStars({ count, label }) {
  const drawn = [1, 2, 3].map((star) => icon("star", star <= count ? "kk-lit" : ""));
  return h("span", { class: "kk-stars", role: "img", "aria-label": label }, drawn);
}

/** @param {ListBlock} block @param {Context} context */
export function drawList({ items, path }, context) {
  const drawn = items.map((item) => {
    const badge = !item.term && h("i", {}, item.icon ? icon(item.icon) : item.badge);
    const term =
      item.term && h("span", { class: "kk-term" }, h("b", {}, item.term), " ", h("small", {}, item.also));
    const state = [item.note && h("small", {}, item.note), item.stars && drawStars(item.stars)];
    const detail = item.detail && h("small", { class: "kk-detail" }, " ", suited(item.detail, context));
    const entry = h("span", { class: "kk-entry" }, term, suited(item.label, context), detail);
    const content = [badge, entry, ...state];
    const dead = !context.linked && (item.do === "open" || item.do === "rule");
    const attributes = { class: "kk-item", "aria-label": item.spoken };
    const target = item.leaves ? undefined : "_blank";
    if (item.href) return h("li", {}, h("a", { ...attributes, href: item.href, target }, content));
    return h(
      "li",
      {},
      dead ? h("div", { class: "kk-item" }, content) : button(item, context, attributes, content),
    );
  });
  return h("ol", { class: "kk-list", "data-path": path }, drawn);
}

/** @param {MenuBlock} block @param {Context} context */
export function drawMenu({ title, text, art, progress, notes, action, items }, context) {
  const fan = art.map((card) => drawCard(card, context));
  return h(
    "section",
    { class: "kk-menu" },
    h(
      "div",
      { class: "kk-menu-head" },
      h("div", {}, h("h2", {}, title), h("p", {}, text)),
      h("div", { class: "kk-art", "aria-hidden": "true" }, fan),
      h("label", {}, h("progress", { value: progress.done, max: progress.total }), progress.label),
      notes.length > 0 && h("p", { class: "kk-standing" }, notes.join(" ")),
      action && button(action, context, { "data-key": title }),
    ),
    items.length > 0 && drawList({ type: "list", items }, context),
  );
}
