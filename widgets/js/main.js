// The widget: sends intents to Python and shows the scenes that come back.
/** @import {Intent, Scene} from "./scene.js" */
import { Page, query } from "./page.js";
import { View } from "./view.js";

const PATIENCE = 6000;

/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: string) => any} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: (scene: Scene) => void) => void} on
 * @property {(event: string, listener: (scene: Scene) => void) => void} off
 */

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  // Taps made while an answer is on its way wait their turn, so that quick fingers lose none.
  /** @type {Intent[]} */
  let queue = [];
  let waiting = false;
  let watchdog = 0;

  /** @param {Intent} intent */
  function send(intent) {
    if (waiting) {
      queue.push(intent);
      return;
    }
    waiting = true;
    watchdog = setTimeout(() => view.stalled(), PATIENCE);
    model.send({ ...intent, ...page?.news(), fields: view.typed(), revision: view.scene?.revision });
  }

  /** @param {Scene} scene */
  function receive(scene) {
    clearTimeout(watchdog);
    waiting = false;
    // What was tapped on a screen that has since moved on must not land on the new one.
    if (scene.key !== view.scene?.key || scene.frames.length > 0 || scene.feedback) queue = [];
    page?.follow(scene);
    view.show(scene);
    const next = queue.shift();
    if (next) send(next);
  }

  const page = model.get("owns_page") ? new Page(send) : null;
  const view = new View(send, Boolean(page));
  el.append(view.root);
  model.on("msg:custom", receive);
  send(page ? { do: "hello", value: query() } : { do: "hello" });
  return () => {
    model.off("msg:custom", receive);
    clearTimeout(watchdog);
    page?.close();
  };
}

export default { render };
