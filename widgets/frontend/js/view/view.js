// Shows scenes: lays out the parts of a screen, and gives each its share of a scene.
/** @import {Block, Explanation, Scene, Tap} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
/** @import {Keeper} from "../browser/page.js" */
/** @import {Typed} from "../browser/typing.js" */
import { button } from "../blocks/controls.js";
import { download } from "../blocks/files.js";
import { drawBlock } from "../blocks/kinds.js";
import { icon } from "../drawing/art.js";
import { all, h } from "../drawing/dom.js";
import { Region } from "../drawing/region.js";
import { nextFocus, reveal, uncoverTable } from "./attention.js";
import { drawBar } from "./bar.js";
import { Boxes } from "./boxes.js";
import { Dock } from "./dock.js";
import { shakeRefused } from "./motion.js";
import { Popup } from "./popup.js";
import { Reading } from "./reading.js";
import { Stage } from "./stage.js";
import { ignoreDoubleTaps } from "./taps.js";

const TYPING_PAUSE = 500;

export class View {
  /** @param {(tap: Tap) => void} send @param {Keeper | null} page null in a notebook */
  constructor(send, page) {
    const ownsPage = page !== null;
    this.ownsPage = ownsPage;
    this.page = page;
    /** @type {Context} */
    this.context = {
      send,
      linked: false,
      labels: {},
      terms: {},
      memory: new Map(),
      draw: (block) => drawBlock(block, this.context),
    };
    this.bar = new Region(h(ownsPage ? "header" : "div", { class: "kk-bar" }));
    this.lead = new Region(h("div", { class: "kk-lead", tabindex: -1 }));
    this.stage = new Stage(this.context);
    this.work = new Region(h("div", { class: "kk-work", tabindex: -1 }));
    this.dock = new Dock(this.context);
    this.warning = h("div", { class: "kk-warning", role: "alert" });
    this.curtain = h("div", { class: "kk-curtain", "aria-live": "assertive" });
    const side = h("div", { class: "kk-side" }, this.work.element, this.dock.element);
    const parts = [this.lead.element, this.stage.element, side, this.stage.commentary];
    this.body = h(ownsPage ? "main" : "div", { class: "kk-body" }, parts);
    // The second attribute stops JupyterLab from taking the keys for its own shortcuts.
    const attributes = { class: "kk", "data-lm-suppress-shortcuts": true, "data-page": ownsPage };
    this.popup = new Popup();
    const frame = h("div", { class: "kk-frame" }, this.bar.element, this.warning, this.curtain, this.body);
    this.root = h("div", attributes, frame);
    frame.append(this.popup.element);
    this.reading = ownsPage ? new Reading(this.root, this.popup) : null;
    if (this.reading) this.body.prepend(this.reading.again);
    this.boxes = new Boxes(this.body, page?.typing);
    /** @type {Scene | null} */
    this.scene = null;
    this.savingTimer = 0;
    ignoreDoubleTaps(this.root);
    this.body.addEventListener("input", () => this.onEdit());
    // The sign button edits a box too.
    this.body.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest(".kk-sign")) this.onEdit();
    });
    this.root.addEventListener("keydown", (event) => event.key === "Escape" && this.stage.skip());
  }

  onEdit() {
    this.boxes.remember(this.scene);
    // "Saved" or "right" was said of what the boxes held before.
    if (this.dock.tone === "right") this.dock.tell(null);
    this.saveSoon();
  }

  /** A test may be closed before the pupil's next tap. */
  saveSoon() {
    clearTimeout(this.savingTimer);
    const { scene } = this;
    if (!scene?.work.some((block) => block.type === "number" && block.savesItself)) return;
    const save = () => this.scene?.key === scene.key && this.context.send({ do: "keep" });
    this.savingTimer = setTimeout(save, TYPING_PAUSE);
  }

  /** A scene with a new key is a new page. One with the same key changes only what differs.
   * @param {Scene} scene */
  show(scene) {
    this.stage.stop();
    const fresh = scene.key !== this.scene?.key;
    const active = /** @type {HTMLElement | null} */ (document.activeElement);
    const focused = this.root.contains(active) || (this.ownsPage && this.scene !== null);
    const typed = this.boxes.typedFor(scene, this.scene);
    // Folds are remembered by their titles, which a new language changes.
    const translated = !fresh && scene.language !== this.scene?.language;
    const wereOpen = translated ? all(this.body, "details").map((fold) => fold.hasAttribute("open")) : [];
    this.scene = scene;
    this.context.labels = scene.labels;
    this.context.terms = scene.terms;
    this.context.linked = scene.linked;
    this.root.lang = scene.language;
    this.body.toggleAttribute("data-staged", scene.stage.length > 0);
    this.bar.show(
      h(
        "div",
        {},
        drawBar(scene, this.context, () => this.reading?.openSettings()),
      ),
    );
    this.warn(scene);
    this.pause(scene.paused);
    this.root.toggleAttribute("data-projected", Boolean(scene.projected));
    if (fresh) this.turnPage(scene);
    if (scene.download) download(scene.download);
    if (scene.frames.length > 0) {
      // A narrator speaks of the moves while they are being made.
      if (scene.lead.some((block) => block.type === "prose" && block.style.includes("narrated")))
        this.lead.show(this.draw(scene.lead));
      this.root.setAttribute("data-busy", "");
      this.showPlayState("");
      this.work.clear();
      this.dock.clear();
      if (focused) this.stage.element.focus({ preventScroll: true });
    }
    this.stage.play(scene.frames, () => {
      this.settle(scene, typed);
      for (const [place, open] of wereOpen.entries())
        all(this.body, "details")[place]?.toggleAttribute("open", open);
      if (focused && !this.popup.element.open) this.drawAttention(fresh, active);
      this.reading?.follow(scene);
      const { then } = scene;
      // After the link has finished with this scene, which may empty its queue.
      if (then) queueMicrotask(() => this.context.send({ do: then }));
    });
  }

  /** @param {Explanation} explanation */
  explain({ title, blocks, close }) {
    const plain = { ...this.context, terms: {} };
    this.popup.open(
      title,
      blocks.map((block) => drawBlock(block, plain)),
      close,
    );
    this.reading?.readPopup();
  }

  /** @param {Block[]} blocks */
  draw(blocks) {
    return h("div", {}, blocks.map(this.context.draw));
  }

  /** @param {Scene} scene */
  warn({ notSaved }) {
    const text = (notSaved?.certain || this.page?.isUnsaved ? notSaved?.text : notSaved?.otherwise) ?? "";
    if (!(notSaved && text)) return this.warning.replaceChildren();
    const { href, label } = notSaved.action;
    const anchor = this.warning.querySelector("a");
    // Drawn again only when it changes, or a screen reader would repeat it at every tap.
    if (this.warning.textContent === text + label) return href && anchor?.setAttribute("href", href);
    const way = href
      ? h("a", { class: "kk-button", href, target: "_blank" }, label)
      : button(notSaved.action, this.context);
    this.warning.replaceChildren(h("p", {}, text), way);
  }

  /** @param {Scene} scene */
  turnPage(scene) {
    this.popup.close();
    for (const part of [this.lead, this.stage.region, this.work, this.dock]) part.clear();
    this.lead.show(this.draw(scene.lead));
    if (this.ownsPage) scrollTo(0, 0);
  }

  /** @param {Scene} scene @param {Typed} typed */
  settle(scene, typed) {
    const [lead, stage, work] = [scene.lead, scene.stage, scene.work].map((blocks) => this.draw(blocks));
    this.boxes.putBack([lead, stage, work], typed);
    this.lead.show(lead);
    this.stage.show(stage, scene.stage);
    this.work.show(work);
    shakeRefused(this.body);
    this.boxes.remember(scene);
    this.dock.tell(scene.feedback);
    this.dock.offer(scene.actions);
    this.root.toggleAttribute("data-busy", Boolean(scene.then));
    this.showPlayState(scene.paused ? "" : scene.playState);
    this.root.dataset.revision = String(scene.revision);
  }

  /** @param {string | undefined} state */
  showPlayState(state) {
    this.root.toggleAttribute("data-turn", state === "turn");
    this.root.toggleAttribute("data-over", state === "over");
  }

  /** The screen is only hidden, so that even half-typed text is there afterwards.
   * @param {string | undefined} told */
  pause(told = "") {
    this.root.toggleAttribute("data-paused", Boolean(told));
    if (told === this.curtain.textContent) return;
    this.curtain.replaceChildren(...(told ? [icon("eye"), h("p", {}, told)] : []));
    this.popup.close();
  }

  /** @param {boolean} fresh @param {HTMLElement | null} active what had the focus */
  drawAttention(fresh, active) {
    const target = fresh ? null : nextFocus(this.root, active);
    // An empty part is hidden, and cannot take the focus.
    const top = [this.lead, this.stage, this.work].find((part) => part.element.firstChild);
    (target || top?.element)?.focus({ preventScroll: true });
    if (!this.ownsPage) return;
    const wanted = this.body.querySelector("[data-reveal]");
    if (wanted) reveal(wanted);
    else if (!fresh && this.scene?.feedback)
      uncoverTable(this.stage.element, this.work.element, this.dock.element);
  }

  /** @param {boolean} broken whether Python has stopped answering */
  showBroken(broken) {
    if (!this.scene) return;
    this.root.toggleAttribute("data-broken", broken);
    if (!broken) return this.settle(this.scene, this.boxes.typed());
    this.dock.note(this.context.labels[this.ownsPage ? "offline" : "no-answer"]);
    this.dock.offer([]);
  }

  /** The server is gone for good: offers the progress code and a link that starts a new one. */
  async showRescue() {
    const rescue = this.scene?.rescue;
    if (!rescue || !this.page?.code || this.dock.hasActions) return;
    this.dock.offerRescue(rescue, await this.page.code());
  }
}
