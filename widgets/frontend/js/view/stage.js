// The stage, where the cards move, and the pacing of a scene's frames on it.
/** @import {Block, Frame} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { h } from "../drawing/dom.js";
import { Region } from "../drawing/region.js";
import { glide } from "./motion.js";

export class Stage {
  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.element = h("div", { class: "kk-stage", tabindex: -1 });
    this.region = new Region(this.element);
    this.commentary = h("div", { class: "kk-unseen", "aria-live": "polite" });
    this.timer = 0;
    /** @type {(() => void) | null} What to do after the frames that are being shown. */
    this.afterFrames = null;
    this.element.addEventListener("click", () => this.skip());
  }

  get playing() {
    return this.afterFrames !== null;
  }

  /** @param {HTMLElement} drawing @param {Block[]} blocks what it is a drawing of */
  show(drawing, blocks) {
    if (this.element.firstChild) glide(this.element, () => this.region.show(drawing));
    else this.region.show(drawing);
    const caption = blocks.find((block) => block.type === "table")?.caption ?? "";
    if (caption !== this.commentary.textContent) this.commentary.textContent = caption;
  }

  /** @param {Frame[]} frames @param {() => void} after */
  play([frame, ...rest], after) {
    this.afterFrames = after;
    if (!frame) return this.skip();
    this.show(h("div", {}, this.context.draw(frame.table)), [frame.table]);
    this.timer = setTimeout(() => this.play(rest, after), frame.pause);
  }

  /** Jumps to the end of the frames. */
  skip() {
    const after = this.afterFrames;
    this.stop();
    after?.();
  }

  stop() {
    clearTimeout(this.timer);
    this.afterFrames = null;
  }
}
