// The widget: sends taps to Python and shows the scenes that come back.
/** @import {PageMessage, Reply, Tap} from "./scene.js" */
/** @import {Keeper} from "./browser/page.js" */

import { Page, query } from "./browser/page.js";
import { PlatformPage } from "./browser/platform.js";
import { comeBack } from "./connection/comeback.js";
import { Link } from "./connection/link.js";
import { View } from "./view/view.js";

const LONGEST_IDLE = 25 * 60_000;

/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: string) => unknown} get
 * @property {(message: PageMessage) => void} send
 * @property {(event: string, listener: (reply: Reply) => void) => void} on
 * @property {(event: string, listener: (reply: Reply) => void) => void} off
 */

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  let used = Date.now();
  const send = (/** @type {Tap} */ tap) => {
    used = Date.now();
    link.send(tap);
  };
  /** @type {Keeper | null} */
  let page = null;
  if (model.get("in_platform")) page = new PlatformPage(() => view.scene && view.warn(view.scene));
  else if (model.get("owns_page")) page = new Page(send, String(model.get("store")));
  const view = new View(send, page);
  // On the static site Python runs in this browser: it may be slow, but cannot be cut off.
  const local = Boolean(model.get("local"));
  const link = new Link((message) => model.send(message), {
    local,
    extras: () => ({
      ...page?.news(),
      fields: view.scene
        ? view.boxes.typed()
        : { address: location.origin + location.pathname, ...page?.facts() },
      revision: view.scene?.revision,
    }),
    show(scene) {
      // What was tapped on a screen that has since moved on must not land on the new one.
      const same = scene.key === view.scene?.key && !(scene.frames.length || scene.feedback || scene.then);
      page?.follow(scene);
      view.show(scene);
      return same;
    },
    isShowing: () => view.stage.playing,
    explain: (explanation) => view.explain(explanation),
    broken(broken) {
      view.showBroken(broken);
      if (broken && local && !view.scene) throw new Error("Python did not start");
      if (!broken || !page) return;
      comeBack(link, {
        probe: String(model.get("probe") ?? `${document.body.dataset.baseUrl}static/voila.js`),
        // Binder is a hub too, but one that never starts the same server again.
        restartable: !view.scene?.rescue,
        absent: () => view.showRescue(),
      });
    },
  });
  const receive = (/** @type {Reply} */ reply) => link.receive(reply);
  el.append(view.root);
  model.on("msg:custom", receive);
  send(page ? { do: "hello", value: query() } : { do: "hello" });
  // On Binder a ping counts as use, and must not hold a free server for a page that was left open.
  if (page && !local)
    link.keepWatch(() => !view.stage.playing && !(view.scene?.rescue && Date.now() - used > LONGEST_IDLE));
  return () => {
    model.off("msg:custom", receive);
    link.close();
    page?.close();
  };
}

export default { render };
// For tests, which draw scenes with no Python behind them.
export { Page, View };
