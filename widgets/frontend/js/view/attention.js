// Where the focus goes, and what is scrolled into sight, once a scene has been shown.
import { all } from "../drawing/dom.js";
import { calm } from "./motion.js";

const USABLE = ":not(:disabled, [readonly])";

/** Where the focus belongs on a screen that has changed but is still the same screen.
 * @param {HTMLElement} root @param {HTMLElement | null} before what had the focus */
export function nextFocus(root, before) {
  const first = (/** @type {string} */ selector) => all(root, selector)[0];
  const stays = root.contains(before) && before?.matches(`summary, textarea, [id]${USABLE}`);
  const key = before?.dataset.key;
  return (
    first("[aria-invalid]") ||
    (stays && before) ||
    (key && first(`[data-key="${CSS.escape(key)}"]${USABLE}`)) ||
    first(`.kk-work input[name]${USABLE}`) ||
    first(".kk-actions .kk-primary") ||
    first(".kk-stage button")
  );
}

/** @returns {ScrollBehavior} */
const behavior = () => (calm() ? "instant" : "smooth");

/** @param {Element} element */
export function reveal(element) {
  const block = element.clientHeight > innerHeight / 2 ? "start" : "center";
  element.scrollIntoView({ block, behavior: behavior() });
}

/** Keeps the feedback off the cards that it speaks of.
 * @param {HTMLElement} stage @param {HTMLElement} work @param {HTMLElement} dock */
export function uncoverTable(stage, work, dock) {
  const stacked = stage.offsetLeft === dock.offsetLeft;
  if (!stacked || !stage.querySelector(".kk-table")) return;
  const answering = work.querySelector(":scope > :not(details)");
  const { top, bottom } = (answering ? work : stage).getBoundingClientRect();
  const covered = Math.min(top, bottom - dock.getBoundingClientRect().top);
  if (covered > 0) scrollBy({ top: covered, behavior: behavior() });
}
