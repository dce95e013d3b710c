// Draws scenes, paces their frames, and keeps focus and typed text across redraws.
/** @import {Block, Context, Feedback, Intent, Scene} from "./scene.js" */
/** @import {Page} from "./page.js" */
import { icon } from "./art.js";
import { drawBar } from "./bar.js";
import { BLOCKS } from "./blocks.js";
import { button, drawRule } from "./controls.js";
import { all, h } from "./dom.js";
import { download } from "./files.js";
import { calm, glide } from "./motion.js";
import { ignoreDoubleTaps } from "./taps.js";
import { paragraph } from "./text.js";

export class View {
  /** @param {(intent: Intent) => void} send @param {Page | null} page null in a notebook */
  constructor(send, page) {
    const ownsPage = page !== null;
    this.ownsPage = ownsPage;
    this.page = page;
    /** @type {Context} */
    this.context = { send, linked: false, labels: {}, memory: new Map(), draw: (block) => this.draw(block) };
    this.bar = h(ownsPage ? "header" : "div", { class: "kk-bar" });
    this.lead = h("div", { class: "kk-lead", tabindex: -1 });
    this.stage = h("div", { class: "kk-stage", tabindex: -1 });
    this.work = h("div", { class: "kk-work" });
    this.status = h("div", { class: "kk-status", role: "status" });
    this.actions = h("div", { class: "kk-actions" });
    this.dock = h("div", { class: "kk-dock" }, this.status, this.actions);
    this.commentary = h("div", { class: "kk-unseen", "aria-live": "polite" });
    this.warning = h("div", { class: "kk-warning", role: "alert" });
    const parts = [
      this.lead,
      this.stage,
      h("div", { class: "kk-side" }, this.work, this.dock),
      this.commentary,
    ];
    this.body = h(ownsPage ? "main" : "div", { class: "kk-body" }, parts);
    // The second attribute stops JupyterLab from taking the keys for its own shortcuts.
    const attributes = { class: "kk", "data-lm-suppress-shortcuts": true, "data-page": ownsPage };
    this.root = h("div", attributes, h("div", { class: "kk-frame" }, this.bar, this.warning, this.body));
    /** @type {Scene | null} */
    this.scene = null;
    this.timer = 0;
    /** @type {(() => void) | null} Jumps to the end of the frames being shown. */
    this.skip = null;
    /** @type {Record<string, string>} The boxes as the scene gave them. */
    this.given = {};
    ignoreDoubleTaps(this.root);
    this.body.addEventListener("input", () => this.onEdit());
    // The sign button edits a box too.
    this.body.addEventListener("click", () => this.rememberTyped());
    this.stage.addEventListener("click", () => this.skip?.());
    this.root.addEventListener("keydown", (event) => event.key === "Escape" && this.skip?.());
  }

  /** @param {Block} block */
  draw(block) {
    const element = BLOCKS[block.type](block, this.context);
    element.toggleAttribute("data-reveal", Boolean(block.reveal));
    return element;
  }

  /** @returns {Record<string, string>} */
  typed() {
    const inputs = /** @type {HTMLInputElement[]} */ (all(this.body, "[name]"));
    return Object.fromEntries(inputs.map((input) => [input.name, input.value]));
  }

  rememberTyped() {
    const edited = Object.entries(this.typed()).filter(([name, text]) => text !== this.given[name]);
    if (this.scene) this.page?.typing.remember(this.scene, Object.fromEntries(edited));
  }

  onEdit() {
    this.rememberTyped();
    // "Saved" or "right" was said of what the boxes held before.
    if (this.dock.dataset.tone === "right") this.tell(null);
  }

  /** What to put back in the boxes of the scene that is about to be shown. @param {Scene} scene */
  typedFor(scene) {
    const before = this.scene;
    if (scene.key === before?.key) return this.typed();
    const place = (/** @type {Scene} */ { route = "" }) => route.split("&")[0];
    // Within one activity, Python has been sent the boxes and decides what stays.
    if (before && place(before) === place(scene)) this.page?.typing.remember(before, {});
    return this.page?.typing.recall(scene) ?? {};
  }

  /** @param {Scene} scene */
  warn({ notSaved }) {
    const text = notSaved && (notSaved.certain || this.page?.saved.held) ? notSaved.text : "";
    // Drawn again only when it changes, or a screen reader would repeat it at every tap.
    if (text === (this.warning.firstChild?.textContent ?? "")) return;
    const parts = notSaved && text ? [h("p", {}, text), button(notSaved.action, this.context)] : [];
    this.warning.replaceChildren(...parts);
  }

  /** @param {Scene} scene */
  show(scene) {
    clearTimeout(this.timer);
    const first = !this.scene;
    const fresh = scene.key !== this.scene?.key;
    const focused = this.root.contains(document.activeElement) || (this.ownsPage && !first);
    const focusKey = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset?.key;
    const typed = this.typedFor(scene);
    this.scene = scene;
    this.context.labels = scene.labels;
    this.context.linked = scene.linked;
    this.root.lang = scene.language;
    this.body.toggleAttribute("data-staged", scene.stage.length > 0);
    this.bar.replaceChildren(...drawBar(scene, this.context));
    this.warn(scene);
    if (fresh) {
      this.stage.replaceChildren();
      this.fill(this.lead, scene.lead);
      if (this.ownsPage) scrollTo(0, 0);
    }
    const finish = () => {
      clearTimeout(this.timer);
      this.skip = null;
      this.settle(scene, typed);
      if (focused) this.focus(fresh ? undefined : focusKey, fresh);
      if (focused) this.reveal(fresh);
      // After the link has finished with this scene, which may empty its queue.
      if (scene.then) queueMicrotask(() => this.context.send({ do: scene.then }));
    };
    if (scene.download) download(scene.download);
    if (scene.frames.length === 0) return finish();
    this.skip = finish;
    this.root.setAttribute("data-busy", "");
    for (const part of [this.status, this.actions, this.work]) part.replaceChildren();
    if (focused) this.stage.focus({ preventScroll: true });
    this.playFrom(scene, 0);
  }

  /** @param {Scene} scene @param {number} index */
  playFrom(scene, index) {
    const frame = scene.frames[index];
    if (!frame) return this.skip?.();
    this.drawStage([frame.table]);
    this.timer = setTimeout(() => this.playFrom(scene, index + 1), frame.pause);
  }

  /** @param {HTMLElement} part @param {Block[]} blocks */
  fill(part, blocks) {
    part.replaceChildren(...blocks.map(this.context.draw));
  }

  /** @param {Block[]} blocks */
  drawStage(blocks) {
    if (this.stage.firstChild) glide(this.stage, () => this.fill(this.stage, blocks));
    else this.fill(this.stage, blocks);
    const caption = blocks.find((block) => block.type === "table")?.caption ?? "";
    if (caption !== this.commentary.textContent) this.commentary.textContent = caption;
  }

  /** @param {Scene} scene @param {Record<string, string>} typed */
  settle(scene, typed) {
    this.fill(this.lead, scene.lead);
    this.drawStage(scene.stage);
    this.fill(this.work, scene.work);
    this.given = this.typed();
    for (const input of /** @type {HTMLInputElement[]} */ (all(this.body, "[name]:not([readonly])"))) {
      input.value = typed[input.name] ?? input.value;
    }
    this.rememberTyped();
    this.tell(scene.feedback);
    const actions = scene.actions.filter((action) => scene.linked || action.do !== "open");
    this.actions.replaceChildren(...actions.map((action) => button(action, this.context)));
    this.root.toggleAttribute("data-busy", Boolean(scene.then));
    this.root.dataset.revision = String(scene.revision);
  }

  /** @param {Feedback | null} feedback */
  tell(feedback) {
    this.dock.dataset.tone = feedback?.tone ?? "";
    if (!feedback) return this.status.replaceChildren();
    const { tone, title, rule, texts } = feedback;
    const heading =
      title && h("p", { class: "kk-verdict" }, h("b", {}, title), " ", drawRule(rule, this.context));
    const sentences = texts.map((text) => paragraph(text, this.context));
    this.status.replaceChildren(icon(tone), h("div", {}, heading, sentences));
  }

  /** @param {boolean} broken whether Python has stopped answering */
  showBroken(broken) {
    if (!this.scene) return;
    this.root.toggleAttribute("data-broken", broken);
    if (!broken) return this.settle(this.scene, this.typed());
    this.tell({
      tone: "note",
      title: "",
      texts: [this.context.labels[this.ownsPage ? "offline" : "no-answer"]],
    });
    this.actions.replaceChildren();
  }

  /** The server is gone for good: offers the progress code and a link that starts a new one. */
  async showRescue() {
    const rescue = this.scene?.rescue;
    if (!rescue || !this.page || this.actions.firstChild) return;
    const text = await this.page.saved.code();
    const withCode = rescue.linkBeforeCode + text;
    const href = withCode.length <= rescue.longestLink ? withCode : rescue.linkWithoutCode;
    this.tell({ tone: "note", title: "", texts: [rescue.text] });
    const again = h("a", { href, class: "kk-button kk-primary" }, rescue.label);
    this.actions.replaceChildren(
      h("div", { class: "kk-rescue" }, this.draw({ ...rescue.code, text }), again),
    );
  }

  /** @param {string | undefined} key @param {boolean} fresh */
  focus(key, fresh) {
    const usable = ":not(:disabled, [readonly])";
    const choices = fresh
      ? []
      : [
          "[aria-invalid]",
          key && `[data-key="${CSS.escape(key)}"]${usable}`,
          `.kk-work input[name]${usable}`,
          ".kk-actions .kk-primary",
          ".kk-stage button",
        ];
    const target = choices.map((selector) => selector && all(this.root, selector)[0]).find(Boolean);
    (target || this.lead).focus({ preventScroll: true });
  }

  /** Scrolls to what just appeared, and keeps the feedback off the cards that it speaks of.
   * @param {boolean} fresh */
  reveal(fresh) {
    if (!this.ownsPage) return;
    const behavior = calm() ? "instant" : "smooth";
    const wanted = this.body.querySelector("[data-reveal]");
    const stacked = this.stage.offsetLeft === this.dock.offsetLeft;
    if (wanted) {
      wanted.scrollIntoView({ block: wanted.clientHeight > innerHeight / 2 ? "start" : "center", behavior });
    } else if (!fresh && this.scene?.feedback && this.stage.querySelector(".kk-table")) {
      const answering = this.work.querySelector(":scope > :not(details)");
      const { top, bottom } = (answering ? this.work : this.stage).getBoundingClientRect();
      const covered = Math.min(top, bottom - this.dock.getBoundingClientRect().top);
      if (stacked && covered > 0) scrollBy({ top: covered, behavior });
    }
  }
}
