// The text in a screen's boxes, which outlives new scenes, detours and reloads.
/** @import {Scene} from "../scene.js" */
/** @import {Typed, Typing} from "../browser/typing.js" */
import { boxesIn } from "../drawing/dom.js";

/** @param {HTMLInputElement[]} boxes @returns {Typed} */
const textsOf = (boxes) => Object.fromEntries(boxes.map((box) => [box.name, box.value]));

export class Boxes {
  /** @param {HTMLElement} body @param {Typing | undefined} typing none in a notebook */
  constructor(body, typing) {
    this.body = body;
    this.typing = typing;
    /** @type {Typed} The boxes as the scene gave them. */
    this.given = {};
  }

  typed() {
    return textsOf(boxesIn(this.body));
  }

  /** @param {Scene | null} scene the one that is shown */
  remember(scene) {
    const edited = Object.entries(this.typed()).filter(([name, text]) => text !== this.given[name]);
    if (scene) this.typing?.remember(scene, Object.fromEntries(edited));
  }

  /** What to put back in the boxes of the scene that is about to be shown.
   * @param {Scene} scene @param {Scene | null} before */
  typedFor(scene, before) {
    if (scene.key === before?.key) return this.typed();
    const place = (/** @type {Scene} */ { route = "" }) => route.split("&")[0];
    // Within one activity, Python has been sent the boxes and decides what stays.
    if (before && place(before) === place(scene)) this.typing?.remember(before, {});
    return this.typing?.recall(scene) ?? {};
  }

  /** @param {HTMLElement[]} drawings of a scene, not yet shown @param {Typed} typed */
  putBack(drawings, typed) {
    const boxes = drawings.flatMap(boxesIn);
    this.given = textsOf(boxes);
    for (const box of boxes) if (!box.readOnly) box.value = typed[box.name] ?? box.value;
  }
}
