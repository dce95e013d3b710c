// Drawings of a score: who writes against whom, and the standings over a game.
/** @import {Arrow, ArrowsBlock, ChartBlock, Series} from "../scene.js" */
import { h, svg } from "../drawing/dom.js";

/** @type {Record<number, [number, number][]>} Seats, clockwise from the bottom. */
const SPOTS = {
  3: [
    [150, 182],
    [42, 22],
    [258, 22],
  ],
  4: [
    [150, 282],
    [22, 150],
    [150, 18],
    [278, 150],
  ],
};
const LANE = 9;
const DASHES = ["", "7 4", "2 4", "10 4 2 4"];

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : name;
}

/** @param {ArrowsBlock} block */
export function drawArrows({ names, arrows, label }) {
  const spots = SPOTS[names.length];
  /** @param {Arrow} arrow */
  const drawArrow = ({ from, to, text }) => {
    const [[x, y], [toX, toY]] = [spots[from], spots[to]];
    const [length, angle] = [Math.hypot(toX - x, toY - y), Math.atan2(toY - y, toX - x)];
    const gap = 20 + 22 * Math.cos(angle) ** 2;
    // Each arrow keeps to its own side of the line, so that the one coming back fits too.
    const along = length * (names.length > 3 ? 0.37 : 0.5);
    const shaft = `M${gap} ${LANE}H${length - gap}m-8 -4l8 4l-8 4`;
    const at = {
      x: x + along * Math.cos(angle) - LANE * Math.sin(angle) * 1.4,
      y: y + along * Math.sin(angle) + LANE * Math.cos(angle),
    };
    return svg(
      "g",
      { class: `kk-player-${from}` },
      svg("path", { d: shaft, transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})` }),
      svg("text", at, text),
    );
  };
  /** @param {string} name @param {number} seat */
  const drawName = (name, seat) =>
    svg("text", { x: spots[seat][0], y: spots[seat][1], class: `kk-player-${seat}` }, shortened(name));
  const frame = { viewBox: `-24 -8 348 ${spots[0][1] + 26}`, "aria-hidden": "true" };
  return h(
    "figure",
    { class: "kk-figure" },
    svg("svg", frame, arrows.map(drawArrow), names.map(drawName)),
    h("figcaption", {}, label),
  );
}

/** @param {ChartBlock} block */
export function drawChart({ title, series, axis }) {
  const every = series.flatMap((each) => each.values);
  const [low, high, deals] = [Math.min(0, ...every), Math.max(0, ...every), series[0].values.length - 1];
  const x = (/** @type {number} */ deal) => 44 + (deal / deals) * 246;
  const y = (/** @type {number} */ value) => 120 - ((value - low) / (high - low || 1)) * 110;
  const levels = [0, ...[low, high].filter((value) => Math.abs(y(value) - y(0)) > 12)].map((value) =>
    svg(
      "g",
      { class: "kk-axis" },
      svg("path", { d: `M44 ${y(value)}H290` }),
      svg("text", { x: 20, y: y(value) }, String(value).replace("-", "−")),
    ),
  );
  const ticks = [0, deals].map((deal) => svg("text", { x: x(deal), y: 134 }, String(deal)));
  /** @param {number} seat @param {string} d */
  const stroke = (seat, d) =>
    svg("g", { class: `kk-player-${seat}` }, svg("path", { d, "stroke-dasharray": DASHES[seat] }));
  /** @param {Series} each @param {number} seat */
  const drawLine = ({ values }, seat) =>
    stroke(seat, `M${values.map((value, deal) => `${x(deal)} ${y(value)}`).join("L")}`);
  /** @param {Series} each @param {number} seat */
  const drawKey = ({ name, last }, seat) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, stroke(seat, "M1 4H27")),
      name,
      " ",
      h("b", {}, last),
    );
  const scale = svg("g", { class: "kk-axis" }, ticks, svg("text", { x: 167, y: 134 }, axis));
  return h(
    "figure",
    { class: "kk-figure" },
    h("figcaption", {}, title),
    svg("svg", { viewBox: "0 0 300 142", "aria-hidden": "true" }, levels, scale, series.map(drawLine)),
    h("ul", {}, series.map(drawKey)),
  );
}
