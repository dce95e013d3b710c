// The browser's part when the tutor is the whole page: the address and saved progress.
/** @import {Intent, Scene} from "./scene.js" */

/** Storage is off in some private windows. The tutor then works without saving.
 * @template T @param {(storage: Storage) => T} use @returns {T | null} */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** The query string without the access token that Binder and JupyterHub put in it. */
export function query() {
  const parameters = new URLSearchParams(location.search);
  parameters.delete("token");
  return parameters.toString();
}

export class Page {
  /** @param {(intent: Intent) => void} send @param {string} store */
  constructor(send, store) {
    this.store = store;
    /** @type {string | null} */
    this.lastSaved = null;
    /** @type {string | null} */
    this.route = null;
    this.onBack = () => {
      this.route = null;
      const parameters = new URLSearchParams(query());
      parameters.delete("lang");
      send({ do: "open", value: parameters.toString() });
    };
    addEventListener("popstate", this.onBack);
  }

  close() {
    removeEventListener("popstate", this.onBack);
  }

  /** Saved progress that this tab did not write: an earlier visit's, or another tab's. */
  news() {
    const saved = withStorage((storage) => storage.getItem(this.store));
    return saved !== null && saved !== this.lastSaved ? { saved } : {};
  }

  /** @param {Scene} scene */
  follow({ saved, setAside, wiped, route = "", language, title }) {
    withStorage((storage) => {
      if (wiped)
        for (const key of Object.keys(storage)) if (key.split(".")[0] === this.store) storage.removeItem(key);
      // In a class the teacher's laptop keeps the progress.
      if (!saved) return;
      if (typeof setAside === "string") storage.setItem(`${this.store}.damaged.${Date.now()}`, setAside);
      storage.setItem(this.store, saved);
      this.lastSaved = saved;
    });
    // A drill's next example changes the address, but is no new page to go back from.
    const place = route.split("&")[0];
    const address = `?${[route, `lang=${language}`].filter(Boolean).join("&")}`;
    if (this.route === null || this.route === place) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.route = place;
    document.documentElement.lang = language;
    document.documentElement.dataset.ready = "";
    document.title = route ? `${title} – Korttikoulu` : title;
  }
}
