// The feedback and the actions at the foot of a screen.
/** @import {Action, Notice, Rescue} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { button, drawRule } from "../blocks/controls.js";
import { icon } from "../drawing/art.js";
import { h } from "../drawing/dom.js";
import { Region } from "../drawing/region.js";
import { paragraph } from "../drawing/text.js";

export class Dock {
  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.status = h("div", { class: "kk-status", role: "status" });
    this.actions = new Region(h("div", { class: "kk-actions" }));
    this.element = h("div", { class: "kk-dock" }, this.status, this.actions.element);
  }

  get tone() {
    return this.element.dataset.tone;
  }

  get hasActions() {
    return this.actions.element.hasChildNodes();
  }

  clear() {
    this.status.replaceChildren();
    this.actions.clear();
  }

  /** Always drawn anew, so that a screen reader also says a refusal that is repeated.
   * @param {Notice | null} feedback */
  tell(feedback) {
    this.element.dataset.tone = feedback?.tone ?? "";
    if (!feedback) return this.status.replaceChildren();
    const { tone, title, rule, texts } = feedback;
    const heading =
      title && h("p", { class: "kk-verdict" }, h("b", {}, title), " ", drawRule(rule, this.context));
    const sentences = texts.map((text) => paragraph(text, this.context));
    this.status.replaceChildren(icon(tone), h("div", {}, heading, sentences));
  }

  /** @param {string} text */
  note(text) {
    this.tell({ tone: "note", title: "", texts: [text] });
  }

  /** @param {Action[]} actions */
  offer(actions) {
    const working = actions.filter((action) => this.context.linked || action.do !== "open");
    const buttons = working.map((action) => button(action, this.context));
    this.actions.show(h("div", {}, buttons));
  }

  /** @param {Rescue} rescue @param {string} code the progress code */
  offerRescue(rescue, code) {
    const withCode = rescue.linkBeforeCode + code;
    const href = withCode.length <= rescue.longestLink ? withCode : rescue.linkWithoutCode;
    this.note(rescue.text);
    const again = h("a", { href, class: "kk-button kk-primary" }, rescue.label);
    const copy = this.context.draw({ ...rescue.code, text: code });
    this.actions.show(h("div", {}, h("div", { class: "kk-rescue" }, copy, again)));
  }
}
