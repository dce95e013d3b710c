// The browser's part when the tutor is the whole page: the address and saved progress.
/** @import {Scene, Tap} from "../scene.js" */
import { SavedProgress } from "./storage.js";
import { Typing } from "./typing.js";

/** The query string without the access token that Binder and JupyterHub put in it. */
export function query() {
  const parameters = new URLSearchParams(location.search);
  parameters.delete("token");
  return parameters.toString();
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

  news() {
    return { ...this.saved.news(), memo: this.route === null ? history.state?.memo : undefined };
  }

  /** @param {Scene} scene */
  follow(scene) {
    const { route = "", language, title } = scene;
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
    document.documentElement.lang = language;
    document.documentElement.dataset.ready = "";
    document.title = route ? `${title} – Korttikoulu` : title;
  }
}
