// The browser's part when the tutor is the whole page: the address and saved progress.
/** @import {PageMessage, Scene, Tap} from "../scene.js" */
import { SavedProgress } from "./storage.js";
import { Typing } from "./typing.js";

/** The query string without the access token that Binder and JupyterHub put in it. */
export function query() {
  const parameters = new URLSearchParams(location.search);
  parameters.delete("token");
  return parameters.toString();
}

/** What Python needs to know of the browser, to warn of lost progress. @returns {Record<string, string>} */
function browserFacts() {
  // Every browser on an iPad is Safari inside. One that was opened from the home screen keeps its storage.
  const safari = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  // The frame's element is out of reach if its page is another site's.
  const framed = window.parent !== window && !window.frameElement;
  return { ...(safari && { safari: "yes" }), ...(framed && { framed: "yes" }) };
}

/**
 * @typedef {object} Keeper What keeps the learner's place and progress between visits.
 * @property {() => Partial<PageMessage>} news what Python has not heard yet
 * @property {() => Record<string, string>} facts for the first message
 * @property {(scene: Scene) => void} follow
 * @property {boolean} isUnsaved
 * @property {() => void} close
 * @property {Typing} [typing]
 * @property {() => Promise<string>} [code] the progress code
 */

/** @param {Scene} scene */
export function nameDocument({ route, language, title }) {
  document.documentElement.lang = language;
  document.documentElement.dataset.ready = "";
  document.title = route ? `${title} – Korttikoulu` : title;
}

export class Page {
  /** @param {(tap: Tap) => void} send @param {string} store */
  constructor(send, store) {
    this.saved = new SavedProgress(store);
    this.typing = new Typing(`${store}.typed`);
    /** @type {string | null} */
    this.route = null;
    this.onBack = () => {
      this.route = null;
      const parameters = new URLSearchParams(query());
      parameters.delete("lang");
      send({ do: "open", value: parameters.toString() });
    };
    addEventListener("popstate", this.onBack);
    // Work that storage refused lives only in this page's place in the tab's history.
    this.onLeaving = (/** @type {Event} */ event) => this.saved.held && event.preventDefault();
    addEventListener("beforeunload", this.onLeaving);
  }

  close() {
    removeEventListener("popstate", this.onBack);
    removeEventListener("beforeunload", this.onLeaving);
  }

  get isUnsaved() {
    return this.saved.held !== null;
  }

  facts() {
    return browserFacts();
  }

  code() {
    return this.saved.code();
  }

  news() {
    return { ...this.saved.news(), memo: this.route === null ? history.state?.memo : undefined };
  }

  /** @param {Scene} scene */
  follow(scene) {
    const { route = "", language } = scene;
    this.saved.follow(scene);
    if (scene.wiped) this.typing.forgetAll();
    // A drill's next example changes the address, but is no new page to go back from.
    const place = route.split("&")[0];
    const address = `?${[route, `lang=${language}`].filter(Boolean).join("&")}`;
    // A private screen's work outlives a reload in the tab's history, and is stored nowhere else.
    const held = scene.memo ? { ...this.saved.held, memo: scene.memo } : this.saved.held;
    if (this.route !== null && this.route !== place) history.pushState(held, "", address);
    // Safari allows only so many of these in a row.
    else if (held || history.state || address !== location.search) history.replaceState(held, "", address);
    this.route = place;
    nameDocument(scene);
  }
}
