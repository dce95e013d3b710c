// Card faces, drawn as paths so that they look the same in every font. A card is 100 by 140.
import { svg } from "./dom.js";

/** @type {Record<string, string>} Each fills a box of 100 by 100. */
const SUITS = {
  H: "M50 95C38 76 4 58 4 31 4 16 15 7 28 7c10 0 18 6 22 16C54 13 62 7 72 7c13 0 24 9 24 24 0 27-34 45-46 64Z",
  D: "M50 1C61 19 74 35 90 50 74 65 61 81 50 99 39 81 26 65 10 50 26 35 39 19 50 1Z",
  S: "M50 2C61 21 94 38 94 61c0 13-9 21-21 21-8 0-15-4-19-11 1 11 5 20 13 27H33c8-7 12-16 13-27-4 7-11 11-19 11C15 82 6 74 6 61 6 38 39 21 50 2Z",
  C: "M50 3a21 21 0 0 1 12 38.5A21 21 0 1 1 54.5 67C55 79 59 90 67 98H33c8-8 12-19 12.5-31A21 21 0 1 1 38 41.5 21 21 0 0 1 50 3Z",
};

/** @type {Record<string, string>} Strokes in a box of 20 by 30. */
const RANKS = {
  A: "M0 30 10 0l10 30M4 21h12",
  K: "M2 0v30M18 0 2 18M8 12l11 18",
  Q: "M10 0C3 0 1 6 1 15s2 15 9 15 9-6 9-15S17 0 10 0ZM11 22l9 10",
  J: "M9 0h7v21c0 6-3 9-7 9s-7-3-7-8",
  10: "M-2 3l3-3v30M16 0c-5 0-6.5 5-6.5 15S11 30 16 30s6.5-5 6.5-15S21 0 16 0Z",
  9: "M5 30c8-1 13-8 13-21A8 9 0 1 0 2 9a8 9 0 1 0 16 0",
  8: "M10 0a7 6.8 0 1 0 .01 0ZM10 13.6a8.3 8.2 0 1 0 .01 0Z",
  7: "M2 0h16L7 30",
  6: "M15 0C7 1 2 8 2 21a8 9 0 1 0 16 0 8 9 0 1 0-16 0",
  5: "M17 0H5L3 13c2-1.5 4-2 7-2 5 0 8 4 8 9 0 6-3 10-9 10-3 0-6-2-7-5",
  4: "M14 30V0L0 21h20",
  3: "M3 0h14L9 12c6 0 9 3 9 9s-4 9-9 9c-3 0-6-2-7-5",
  2: "M2 7c1-5 4-7 8-7 5 0 8 3 8 8 0 7-11 12-16 22h17",
};

const INK = "#22252b";
const GOLD = "#e3a92b";
const SKIN = "#f6d9b8";

/** @type {Record<string, {behind: string, hair: string, hat: string}>} */
const COURTS = {
  K: {
    behind: "M46 62h36v26H46Z",
    hair: "M50 78q14 10 28 0c0 16-7 24-14 27-7-3-14-11-14-27Z",
    hat: "M46 63 42 36l13 12 9-18 9 18 13-12-4 27Z",
  },
  Q: {
    behind: "M64 52c16 0 20 14 20 26s6 16 4 24H40c-2-8 4-12 4-24s4-26 20-26Z",
    hair: "M48 74c0-12 6-18 16-18s16 6 16 18c-8-2-13-6-16-11-3 5-8 9-16 11Z",
    hat: "M51 57l-4-16 10 7 7-13 7 13 10-7-4 16q-13-4-26 0Z",
  },
  J: {
    behind: "M46 62h36v18q0 7-6 7H52q-6 0-6-7Z",
    hair: "M72 52c0-12 7-20 19-22-1 12-6 21-15 26Z",
    hat: "M42 63c0-11 10-17 23-17s21 7 21 17q-22 5-44 0Z",
  },
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, fill = "currentColor") {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("path", { d: SUITS[suit], class: fill === "currentColor" && "kk-pip", fill, transform });
}

/** @param {string} rank @param {string} suit */
function court(rank, suit) {
  const { behind, hair, hat } = COURTS[rank];
  const locks = rank === "K" ? "#aeb4bd" : "#8a5426";
  return [
    svg("path", { d: behind, fill: locks }),
    svg("path", { d: "M33 132c0-24 12-36 31-36s30 12 30 36Z", fill: "currentColor" }),
    svg("path", { d: "M47 99q17 16 34 0l-6-6H53Z", fill: GOLD }),
    svg("ellipse", { cx: 64, cy: 76, rx: 15, ry: 18, fill: SKIN }),
    svg("path", { d: hair, fill: rank === "J" ? GOLD : locks }),
    svg("path", { d: hat, fill: rank === "J" ? "currentColor" : GOLD }),
    svg("path", {
      d: "M58 74v1.5M70 74v1.5M60 86q4 2.5 8 0",
      stroke: INK,
      "stroke-width": 2.4,
      "stroke-linecap": "round",
      fill: "none",
    }),
    pip(suit, 55, 111, 18, "#fff"),
  ];
}

/** @param {string} code such as 10H, or empty for a card's back */
export function cardArt(code) {
  const frame = { viewBox: "0 0 100 140", "aria-hidden": "true" };
  if (!code) {
    return svg(
      "svg",
      frame,
      svg("rect", { x: 7, y: 7, width: 86, height: 126, rx: 6, fill: "#27477f" }),
      svg("path", { d: "M50 22 82 70 50 118 18 70Z", fill: "none", stroke: "#9db7e6", "stroke-width": 4 }),
      pip("D", 33, 53, 34, "#9db7e6"),
    );
  }
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const index = svg("path", {
    d: RANKS[rank],
    transform: "translate(11.5 11) scale(1.05)",
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 5,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const picture = rank in COURTS ? court(rank, suit) : [pip(suit, 38, 76, 56)];
  return svg("svg", { ...frame, class: `kk-suit-${suit}` }, picture, index, pip(suit, 8, 50, 28));
}

/** @param {string} suit @param {string} [label] left out where the suit is named beside it */
export function suitIcon(suit, label) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg(
    "svg",
    { viewBox: "0 0 100 100", class: `kk-icon kk-suit-${suit}`, ...spoken },
    pip(suit, 0, 0, 100),
  );
}

/** @type {Record<string, string>} */
const ICONS = {
  home: "M3 11.5 12 3l9 8.5M5.5 10v10h13V10",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  back: "M15 4l-8 8 8 8",
  book: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2Zm0 0v14",
  cards: "M10 3h10v15H10ZM7 6 3 7l3.5 14 7-1",
  course: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  sums: "M7 4v7M3.5 7.5h7M14 7.5h7M4.5 15l5 5M9.5 15l-5 5M14 15.5h7M14 19.5h7",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21c0-8 16-8 16 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  right: "M4 13l5 5L20 6",
  wrong: "M6 6l12 12M18 6 6 18",
  refused: "M12 3a9 9 0 1 0 .01 0ZM6 6l12 12",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Z",
  note: "M12 3a9 9 0 1 0 .01 0ZM12 11v5M12 7.5v.5",
  clockwise: "M19.5 15A8 8 0 1 1 19 8M20 3v5.5h-5.5",
  speaker: "M4 9v6h4l5 4V5L8 9ZM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9Z",
};

/** @param {string} name */
export function icon(name, style = "") {
  const attributes = { viewBox: "0 0 24 24", class: `kk-icon kk-line ${style}`, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
