// Cards glide from where they were to where they are, and a refused move shakes.
import { all } from "../drawing/dom.js";

const GLIDE = { duration: 420, easing: "cubic-bezier(.2, .7, .2, 1)" };
const SHAKE = { rotate: ["0deg", "-3deg", "3deg", "0deg"], offset: [0, 0.25, 0.75, 1], easing: "ease" };

export function calm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Not left to CSS, which would not shake a card again when it is refused again.
 * @param {HTMLElement} body */
export function shakeRefused(body) {
  if (calm()) return;
  for (const refused of all(body, '.kk-table [data-mark="refused"]')) refused.animate(SHAKE, 300);
}

/** Runs `redraw`, then moves each card from its old place or its player's seat.
 * @param {HTMLElement} stage @param {() => void} redraw */
export function glide(stage, redraw) {
  const before = new Map(
    all(stage, "[data-face]").map((card) => [card.dataset.face, card.getBoundingClientRect()]),
  );
  // A card that is still on its way sets off again from where it has got to.
  for (const animation of stage.getAnimations({ subtree: true })) animation.cancel();
  redraw();
  if (calm()) return;
  for (const card of all(stage, "[data-face]")) {
    const player = card.parentElement?.dataset.from;
    const seat = player && stage.querySelector(`[data-place="${player}"] .kk-plate`);
    const known = before.get(card.dataset.face);
    const from = known ?? (seat ? seat.getBoundingClientRect() : null);
    if (!from) {
      card.animate({ opacity: [0, 1] }, GLIDE);
      continue;
    }
    const to = card.getBoundingClientRect();
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    if (Math.hypot(x, y) < 1) continue;
    const scale = known ? from.width / to.width : 0.4;
    const brief = Math.hypot(x, y) < to.width ? { duration: 140 } : {};
    card.animate(
      { transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"] },
      { ...GLIDE, ...brief },
    );
  }
}
