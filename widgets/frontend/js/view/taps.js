// The second half of a double tap would land on whatever has since come under the finger.

const DOUBLE_TAP = 350;
const SAME_SPOT = 12;

/** @param {HTMLElement} root */
export function ignoreDoubleTaps(root) {
  let last = { time: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail === 0 || !(/** @type {Element} */ (event.target).closest("button"))) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    const quick = tap.time - last.time < DOUBLE_TAP && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT;
    // Browsers count clicks, but not all of them count taps.
    if (quick && (event.detail > 1 || matchMedia("(pointer: coarse)").matches)) event.stopPropagation();
    else last = tap;
  };
  root.addEventListener("click", guard, { capture: true });
}
