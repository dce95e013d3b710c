// Saved progress in the browser. Python says what changed; this keeps the whole and stores it.
/** @import {Scene} from "../scene.js" */

const BASE_32 = "abcdefghijklmnopqrstuvwxyz234567";

/** Storage can be full, or blocked altogether.
 * @template T @param {(storage: Storage) => T} use @returns {T | null} null if it failed */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {unknown} whole @param {NonNullable<Scene["changes"]>[number]} change @returns {unknown} */
function changed(whole, [[key, ...deeper], value]) {
  if (key === undefined) return value;
  const parts = /** @type {Record<string | number, unknown>} */ (whole);
  const copy = Array.isArray(parts) ? [...parts] : { ...parts };
  return Object.assign(copy, { [key]: changed(parts[key], [deeper, value]) });
}

export class SavedProgress {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** @type {unknown} */
    this.progress = null;
    // The tab's history outlives a reload, so it holds what storage would not.
    const { unsaved, seen } = history.state ?? {};
    /** @type {{unsaved: string, seen: string | null} | null} */
    this.held = typeof unsaved === "string" ? { unsaved, seen } : null;
    /** What storage held when this tab last took it in or wrote it. */
    this.seen = this.held?.seen ?? null;
    this.lastRead = this.seen;
    this.hasAskedToKeep = false;
  }

  /** Progress that Python does not have: an earlier visit's, or another tab's. */
  news() {
    this.lastRead = withStorage((storage) => storage.getItem(this.key));
    const unsaved = this.held?.unsaved;
    if (this.lastRead !== this.seen) return { saved: this.lastRead, unsaved };
    return this.progress ? {} : { unsaved };
  }

  /** The progress code, for when Python is no longer there to make it: see tutor/formats/packing.py. */
  async code() {
    const packed = new Blob([JSON.stringify(this.progress)])
      .stream()
      .pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
    return `p1-${bits.replace(/.{1,5}/g, (digit) => BASE_32[Number.parseInt(digit.padEnd(5, "0"), 2)])}`;
  }

  /** @param {Scene} scene */
  follow({ changes, setAside, wiped, worthKeeping }) {
    if (wiped) {
      withStorage((storage) => {
        for (const key of Object.keys(storage)) if (key.split(".")[0] === this.key) storage.removeItem(key);
      });
    }
    // In a class the teacher's laptop keeps the progress.
    if (!changes) return;
    this.progress = changes.reduce(changed, this.progress);
    const text = JSON.stringify(this.progress);
    const stored = withStorage((storage) => {
      if (typeof setAside === "string") storage.setItem(`${this.key}.damaged.${Date.now()}`, setAside);
      // With nothing new here, another tab may just have written something newer.
      if (changes.length || this.held || storage.getItem(this.key) === null) storage.setItem(this.key, text);
      else return this.seen;
      return text;
    });
    this.seen = stored ?? this.lastRead;
    this.held = stored === null ? { unsaved: text, seen: this.seen } : null;
    if (worthKeeping && changes.length > 0 && !this.held) this.askToKeep();
  }

  /** Otherwise a browser may clear the storage when it is short of room. Firefox asks the learner. */
  askToKeep() {
    if (!this.hasAskedToKeep) navigator.storage?.persist?.().catch(() => false);
    this.hasAskedToKeep = true;
  }
}
