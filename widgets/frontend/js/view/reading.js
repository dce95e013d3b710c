// The reading aids: larger and wider text, hollow red suits, and reading aloud.
// They are this device's own, so they are kept apart from the progress.
/** @import {Scene} from "../scene.js" */
/** @import {Popup} from "./popup.js" */
import { localVoice, speak, spokenText } from "../browser/speech.js";
import { withStorage } from "../browser/storage.js";
import { icon } from "../drawing/art.js";
import { all, h } from "../drawing/dom.js";

const KEY = "korttikoulu.reading";
const AIDS = ["large", "spaced", "hollow", "aloud"];
const READ = [
  ".kk-lead .kk-prose p",
  ".kk-work :is(.kk-prose p, .kk-banner :is(h2, p), .kk-options[role] button):not(details:not([open]) *)",
].join(",");
const FEEDBACK = ".kk-status :is(.kk-verdict > b, p:not(.kk-verdict))";

export class Reading {
  /** @param {HTMLElement} root @param {Popup} popup */
  constructor(root, popup) {
    this.root = root;
    this.popup = popup;
    /** @type {Record<string, string>} */
    this.words = {};
    /** @type {Set<string>} What was on the screen when it was last read. */
    this.said = new Set();
    this.again = h("button", { type: "button", class: "kk-link kk-again", onclick: () => this.readAll() });
    this.choose(withStorage((storage) => storage.getItem(KEY))?.split(" ") ?? []);
    // Some browsers load their voices only once they are asked for.
    localVoice("");
  }

  get chosen() {
    return (this.root.dataset.reading ?? "").split(" ").filter(Boolean);
  }

  /** @param {string[]} aids */
  choose(aids) {
    this.root.dataset.reading = AIDS.filter((aid) => aids.includes(aid)).join(" ");
  }

  /** @param {string} aid @param {boolean} on */
  set(aid, on) {
    this.choose(on ? [...this.chosen, aid] : this.chosen.filter((each) => each !== aid));
    withStorage((storage) => storage.setItem(KEY, this.chosen.join(" ")));
    // An iPad speaks only after it has once been asked to by a tap.
    if (aid === "aloud") on ? this.readAll() : speak([], this.root.lang);
  }

  openSettings() {
    const voiceless = !localVoice(this.root.lang);
    const switches = AIDS.map((aid) => {
      const onchange = (/** @type {Event} */ event) =>
        this.set(aid, /** @type {HTMLInputElement} */ (event.target).checked);
      const checked = this.chosen.includes(aid);
      const disabled = aid === "aloud" && voiceless && !checked;
      const box = h("input", { type: "checkbox", "data-aid": aid, checked, disabled, onchange });
      return h("label", { class: "kk-switch" }, box, this.words[aid]);
    });
    const note = voiceless ? [h("p", {}, this.words["no-voice"])] : [];
    this.popup.open(this.words.title, [...switches, ...note], this.words.close);
  }

  /** Reads what is new on the screen. @param {Scene} scene */
  follow(scene) {
    this.words = scene.bar?.reading ?? {};
    if (scene.wiped) {
      this.choose([]);
      withStorage((storage) => storage.removeItem(KEY));
    }
    this.again.replaceChildren(icon("speaker"), ` ${this.words.again}`);
    if (!this.chosen.includes("aloud")) return;
    const [text, feedback] = [this.sentences(READ), this.sentences(FEEDBACK)];
    const news = [...feedback, ...text.filter((sentence) => !this.said.has(sentence))];
    this.said = new Set(text);
    if (news.length > 0) speak(news, this.root.lang);
  }

  readAll() {
    this.said = new Set(this.sentences(READ));
    speak([...this.said, ...this.sentences(FEEDBACK)], this.root.lang);
  }

  readPopup() {
    if (this.chosen.includes("aloud")) speak(this.sentences(".kk-popup :is(h2, p)"), this.root.lang);
  }

  /** @param {string} selector */
  sentences(selector) {
    return all(this.root, selector).map((each) => spokenText(each, this.words).replace(/\s+/g, " ").trim());
  }
}
