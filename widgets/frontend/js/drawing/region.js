// Updating in place, so that focus, selection, scroll and a tap in progress outlive a new scene.
import { Idiomorph } from "idiomorph";
import { all, boxesIn, copyListeners } from "./dom.js";

// What a person can use never turns into something else: it is kept as itself, or it goes.
const USABLE = "button, input, select, textarea, details";

const MORPH = /** @type {const} */ ({
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (/** @type {Node} */ shown, /** @type {Node} */ drawn) => !shown.isEqualNode(drawn),
    beforeAttributeUpdated: mayUpdate,
  },
});

/** What is typed and what is unfolded are the person's to change.
 * @param {string} name @param {Element} element */
function mayUpdate(name, element) {
  if (name === "value") return !element.hasAttribute("name");
  // An element that is still empty has only just been made.
  return name !== "open" || !element.hasChildNodes();
}

/** An element whose children are made to match each new drawing. */
export class Region {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    // A notebook has many widgets on one page.
    this.prefix = `kk-${Math.random().toString(36).slice(2)}`;
    this.idsGiven = 0;
    /** @type {Map<string, string>} The id of each usable element that is shown, by what it is. */
    this.ids = new Map();
  }

  clear() {
    this.element.replaceChildren();
  }

  /** @param {HTMLElement} drawing its children are what to show */
  show(drawing) {
    this.identify(drawing);
    if (!this.element.firstChild) return this.element.append(...drawing.childNodes);
    const drawn = all(drawing, "*");
    const texts = boxesIn(drawing).map((box) => box.value);
    Idiomorph.morph(this.element, [...drawing.childNodes], MORPH);
    // The two trees now have the same shape, but listeners and typed text are no part of it.
    for (const [index, element] of all(this.element, "*").entries()) copyListeners(drawn[index], element);
    for (const [index, box] of boxesIn(this.element).entries()) {
      if (box.value !== texts[index]) box.value = texts[index];
    }
  }

  /** Idiomorph knows elements by their ids. @param {HTMLElement} drawing */
  identify(drawing) {
    const ids = new Map();
    const counts = new Map();
    for (const element of all(drawing, USABLE)) {
      const kind = `${element.localName} ${element.dataset.key ?? element.className}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const identity = `${counts.get(kind)} ${kind}`;
      element.id = this.ids.get(identity) ?? `${this.prefix}-${this.idsGiven++}`;
      ids.set(identity, element.id);
    }
    this.ids = ids;
  }
}
