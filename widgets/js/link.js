// The line to Python: one intent at a time, a heartbeat, and the way back when it breaks.
/** @import {Intent, Scene} from "./scene.js" */

const HEARTBEAT = 2500;
const PATIENCE = 7000;
const RETRY = 1500;

export class Link {
  /**
   * @param {(message: object) => void} post
   * @param {{local: boolean, extras: () => object, show: (scene: Scene) => boolean, broken: (broken: boolean) => void}} page
   *   `show` says whether taps that wait their turn still make sense.
   */
  constructor(post, page) {
    this.post = post;
    this.page = page;
    this.tab = Math.random().toString(36).slice(2);
    /** @type {Intent[]} Taps made while an answer is on its way, so that quick fingers lose none. */
    this.queue = [];
    this.waiting = false;
    this.isBroken = false;
    this.watchdog = 0;
    this.heart = 0;
  }

  /** @param {Intent} intent */
  send(intent) {
    if (this.isBroken) return;
    if (this.waiting) {
      this.queue.push(intent);
      return;
    }
    this.waiting = true;
    const patience = intent.do === "hello" ? 4 * PATIENCE : PATIENCE;
    if (!this.page.local) this.watchdog = setTimeout(() => this.break(), patience);
    this.post({ ...intent, ...(intent.do === "ping" ? {} : this.page.extras()), tab: this.tab });
  }

  /** @param {Partial<Scene> & {tab?: string, lost?: boolean}} reply */
  receive(reply) {
    if (reply.tab !== undefined && reply.tab !== this.tab) return;
    clearTimeout(this.watchdog);
    if (reply.lost) return this.break();
    if (this.isBroken) this.page.broken(false);
    this.waiting = this.isBroken = false;
    if (reply.revision !== undefined && !this.page.show(/** @type {Scene} */ (reply))) this.queue = [];
    const next = this.queue.shift();
    if (next) this.send(next);
  }

  /** Notices a dead kernel, and hears what the teacher has chosen. @param {() => boolean} idle */
  keepWatch(idle) {
    this.heart = setInterval(
      () => !this.waiting && !document.hidden && idle() && this.send({ do: "ping" }),
      HEARTBEAT,
    );
  }

  break() {
    this.isBroken = true;
    this.queue = [];
    this.page.broken(true);
  }

  /** Reloads as soon as the server answers; saved progress then restores the place.
   * @param {string} address a small file on the server @param {() => void} failed */
  async comeBack(address, failed) {
    while (this.isBroken) {
      // Time to read the message, and a different time for each device in the room.
      await new Promise((resolve) => setTimeout(resolve, RETRY * (1 + Math.random())));
      const options = {
        method: "HEAD",
        cache: /** @type {const} */ ("no-store"),
        signal: AbortSignal.timeout?.(PATIENCE),
      };
      const answer = await fetch(address, options).catch(() => null);
      if (answer?.ok && !answer.redirected && this.isBroken) return location.reload();
      failed();
    }
  }

  close() {
    clearTimeout(this.watchdog);
    clearInterval(this.heart);
  }
}
