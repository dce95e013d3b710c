// Cards glide from where they were to where they are.
import { all } from "./dom.js";

const GLIDE = { duration: 420, easing: "cubic-bezier(.2, .7, .2, 1)" };

export function calm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Runs `redraw`, then moves each card from its old place or its player's seat.
 * @param {HTMLElement} stage @param {() => void} redraw */
export function glide(stage, redraw) {
  const before = new Map(
    all(stage, "[data-face]").map((card) => [card.dataset.face, card.getBoundingClientRect()]),
  );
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
