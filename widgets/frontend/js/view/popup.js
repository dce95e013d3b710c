// A small window over the screen. The screen under it stays exactly as it was.
import { h } from "../drawing/dom.js";

export class Popup {
  constructor() {
    this.element = h("dialog", { class: "kk-popup" });
    // A tap outside the window lands on the dialog itself.
    this.element.addEventListener("click", (event) => event.target === this.element && this.element.close());
  }

  /** @param {string} title @param {HTMLElement[]} content @param {string} close the button's label */
  open(title, content, close) {
    const onclick = () => this.element.close();
    const button = h("button", { type: "button", class: "kk-button kk-close", onclick }, close);
    this.element.setAttribute("aria-label", title);
    this.element.replaceChildren(h("div", {}, h("h2", {}, title), content, button));
    if (!this.element.open) this.element.showModal();
  }

  close() {
    this.element.close();
    this.element.replaceChildren();
  }
}
