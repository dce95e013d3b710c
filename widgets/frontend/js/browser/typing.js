// Text that is typed but not yet sent, kept so that a reload or a detour does not lose it.
/** @import {Scene} from "../scene.js" */
import { withStorage } from "./storage.js";

/** @typedef {Record<string, string>} Typed each box's text by its name */

const SCREENS_KEPT = 20;

/** @param {Scene} scene */
function screenName({ route = "", key }) {
  // A lesson or a deal in a link makes a long route, and its end tells it from others.
  return `${route.slice(-200)} ${key.split("#")[0]}`;
}

export class Typing {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** @type {Map<string, Typed>} Also holds the private screens, which are never stored. */
    this.open = new Map();
    this.warnOnLeaving = (/** @type {Event} */ event) => event.preventDefault();
  }

  /** @returns {Map<string, Typed>} */
  stored() {
    return withStorage((storage) => new Map(JSON.parse(storage.getItem(this.key) ?? "[]"))) ?? new Map();
  }

  /** @param {Scene} scene @returns {Typed} */
  recall(scene) {
    const name = screenName(scene);
    return this.open.get(name) ?? this.stored().get(name) ?? {};
  }

  /** @param {Scene} scene @param {Typed} typed */
  remember(scene, typed) {
    const [name, any] = [screenName(scene), Object.keys(typed).length > 0];
    if (any) this.open.set(name, typed);
    else this.open.delete(name);
    if (scene.private) {
      if (any) addEventListener("beforeunload", this.warnOnLeaving);
      return;
    }
    const screens = this.stored();
    if (!(screens.delete(name) || any)) return;
    if (any) screens.set(name, typed);
    withStorage((storage) => storage.setItem(this.key, JSON.stringify([...screens].slice(-SCREENS_KEPT))));
  }

  forgetAll() {
    this.open.clear();
    removeEventListener("beforeunload", this.warnOnLeaving);
  }
}
