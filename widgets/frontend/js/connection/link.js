// The line to Python: one tap at a time, and a heartbeat that notices when it breaks.
/** @import {Explanation, PageMessage, Reply, Scene, Tap} from "../scene.js" */

const HEARTBEAT = 2500;
const NEWS_RETRY = 30;
const PATIENCE = 7000;
const MOST_PATIENCE = 60_000;

export class Link {
  /**
   * @param {(message: PageMessage) => void} post
   * @param {{local: boolean, extras: () => Partial<PageMessage>, show: (scene: Scene) => boolean, isShowing: () => boolean, explain: (explanation: Explanation) => void, broken: (broken: boolean) => void}} page
   *   `show` says whether taps that wait their turn still make sense.
   */
  constructor(post, page) {
    this.post = post;
    this.page = page;
    /** @type {Tap[]} Taps made while an answer is on its way, so that quick fingers lose none. */
    this.queue = [];
    this.waiting = false;
    /** @type {{certain: boolean} | null} A silence is not certain: the line may only be slow. */
    this.outage = null;
    this.sentAt = 0;
    /** The longest recent wait for an answer. */
    this.slowest = 0;
    this.watchdog = 0;
    this.heart = 0;
    this.hasNews = false;
    this.newsTimer = 0;
  }

  /** @param {Tap} tap */
  send(tap) {
    if (this.outage) return;
    if (this.waiting) {
      this.queue.push(tap);
      return;
    }
    this.waiting = true;
    this.sentAt = performance.now();
    const least = tap.do === "hello" ? 4 * PATIENCE : PATIENCE;
    const patience = Math.min(Math.max(least, 3 * this.slowest), MOST_PATIENCE);
    if (!this.page.local) this.watchdog = setTimeout(() => this.break({ certain: false }), patience);
    const message = {
      ...tap,
      ...(tap.do === "ping" || tap.do === "term" ? {} : this.page.extras()),
    };
    try {
      this.post(message);
    } catch {
      // Jupyter has closed the widget's channel: its kernel died, or the page was left and restored.
      this.break({ certain: true });
    }
  }

  /** @param {Reply} reply */
  receive(reply) {
    if ("news" in reply) {
      this.hasNews = true;
      return this.askForNews();
    }
    if ("lost" in reply && reply.lost) return this.break({ certain: true });
    clearTimeout(this.watchdog);
    if (this.waiting) this.slowest = Math.max(performance.now() - this.sentAt, 0.9 * this.slowest);
    if (this.outage) this.page.broken(false);
    this.outage = null;
    this.waiting = false;
    if ("revision" in reply && !this.page.show(reply)) this.queue = [];
    if ("explanation" in reply && reply.explanation) this.page.explain(reply.explanation);
    const next = this.queue.shift();
    if (next) this.send(next);
    this.askForNews();
  }

  /** News waits until the cards that are moving have come to rest, so that each one is seen. */
  askForNews() {
    clearTimeout(this.newsTimer);
    if (!this.hasNews || this.waiting) return;
    if (this.page.isShowing()) {
      this.newsTimer = setTimeout(() => this.askForNews(), NEWS_RETRY);
      return;
    }
    this.hasNews = false;
    this.send({ do: "ping" });
  }

  /** Notices a dead line, and keeps the teacher's view up to date. @param {() => boolean} idle */
  keepWatch(idle) {
    this.heart = setInterval(
      () => !this.waiting && !document.hidden && idle() && this.send({ do: "ping" }),
      HEARTBEAT,
    );
  }

  /** @param {{certain: boolean}} outage */
  break(outage) {
    clearTimeout(this.watchdog);
    this.outage = outage;
    this.queue = [];
    this.page.broken(true);
  }

  close() {
    clearTimeout(this.watchdog);
    clearTimeout(this.newsTimer);
    clearInterval(this.heart);
  }
}
