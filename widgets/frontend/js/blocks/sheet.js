// A Preferenssi sheet, drawn like the paper one and as a plain table.
/** @import {SheetBlock, SheetBox, SheetPlayer} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { all, around, h, svg } from "../drawing/dom.js";
import { drawHead } from "./scores.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Area */

/**
 * The ruling and each seat's areas on paper of 100 by 100, clockwise from the bottom. Keko is
 * nearest the middle, then pulja, and the whists at the edge, each towards the player it is against.
 * @type {Record<number, {lines: string, seats: Record<string, Area>[]}>}
 */
const PAPER = {
  3: {
    lines: "M50 0V45L0 100M50 45l50 55M16 0v82.4h68V0M31 9v56.9h38V9M16 9h68M50 82.4V100M0 43h16M84 43h16",
    seats: [
      {
        name: [34, 49.5, 32, 6],
        keko: [38, 55.5, 24, 10],
        pulja: [29, 67, 42, 14],
        left: [16, 84, 33, 15],
        right: [51, 84, 33, 15],
      },
      {
        name: [17, 1, 32, 7],
        keko: [32, 10, 17, 35],
        pulja: [17, 10, 13, 50],
        left: [1, 1, 14, 41],
        right: [1, 44, 14, 38],
      },
      {
        name: [51, 1, 32, 7],
        keko: [51, 10, 17, 35],
        pulja: [70, 10, 13, 50],
        left: [85, 44, 14, 38],
        right: [85, 1, 14, 41],
      },
    ],
  },
  4: {
    lines:
      "M0 0l100 100M100 0 0 100M14 14h72v72H14ZM27 27h46v46H27ZM38 0v14M62 0v14M38 86v14M62 86v14M0 38h14M0 62h14M86 38h14M86 62h14",
    seats: [
      {
        name: [33, 67, 34, 5.5],
        keko: [41, 57, 18, 10],
        pulja: [28, 74, 44, 11],
        left: [13, 87, 24, 12],
        across: [39, 87, 22, 12],
        right: [63, 87, 24, 12],
      },
      {
        name: [27.5, 33, 5.5, 34],
        keko: [33, 43, 13, 14],
        pulja: [15, 28, 11, 44],
        left: [1, 13, 12, 24],
        across: [1, 39, 12, 22],
        right: [1, 63, 12, 24],
      },
      {
        name: [33, 27.5, 34, 5.5],
        keko: [41, 33, 18, 10],
        pulja: [28, 15, 44, 11],
        left: [63, 1, 24, 12],
        across: [39, 1, 22, 12],
        right: [13, 1, 24, 12],
      },
      {
        name: [67, 33, 5.5, 34],
        keko: [54, 43, 13, 14],
        pulja: [74, 28, 11, 44],
        left: [87, 63, 12, 24],
        across: [87, 39, 12, 22],
        right: [87, 13, 12, 24],
      },
    ],
  },
};

// In a narrow box a longer label is written along the edge.
const LONGEST_LEVEL_LABEL = 6;

/** @param {HTMLElement} element @param {Area} area */
function placed(element, [x, y, width, height]) {
  Object.assign(element.style, { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` });
  element.toggleAttribute("data-upright", height > width);
  return element;
}

/** @param {SheetBlock} block @param {Context} context */
export function drawSheet({ caption, head, players, selected, forms }, context) {
  /** @param {SheetBox} box @param {string} form @param {(Node | string)[]} content */
  const drawBox = (box, form, content) => {
    const shared = {
      class: "kk-box",
      "data-kind": box.kind,
      "data-marked": box.marked,
      "aria-label": box.label,
    };
    if (selected === null) return h("span", { ...shared, role: "img" }, content);
    const onclick = () => context.send({ do: "cell", value: box.id });
    const state = {
      "aria-pressed": String(box.id === selected),
      "data-key": `${form}:${box.id}`,
      "data-cell": box.id,
    };
    return h("button", { ...shared, ...state, type: "button", onclick }, content);
  };

  const { lines, seats } = PAPER[players.length];
  /** @param {SheetPlayer} player @param {number} seat */
  const drawSector = ({ name, boxes }, seat) => [
    placed(h("b", { class: "kk-owner" }, h("span", {}, name)), seats[seat].name),
    ...boxes.map((box, column) => {
      const content = [
        h("small", { "data-long": head[column + 1].length > LONGEST_LEVEL_LABEL }, head[column + 1]),
        ...box.earlier.map((old) => h("s", {}, old)),
        h("b", {}, box.total),
      ];
      return placed(drawBox(box, "paper", content), seats[seat][box.kind]);
    }),
  ];
  const ruling = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("path", { d: lines }));
  const paper = h(
    "div",
    { class: "kk-paper", role: "group", "aria-label": caption },
    ruling,
    players.flatMap(drawSector),
  );

  /** @param {SheetPlayer} player */
  const drawRow = ({ name, boxes }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      boxes.map((box) =>
        h("td", {}, selected === null && !box.marked ? box.total : drawBox(box, "table", [box.total])),
      ),
    );
  const totals = players.map(({ name, boxes }) => [name, ...boxes.map((box) => box.total)]);
  const table = h(
    "table",
    { class: "kk-grid", "aria-label": caption },
    drawHead(head, totals),
    h("tbody", {}, players.map(drawRow)),
  );

  const sheet = h("div", {
    class: "kk-sheet",
    "data-form": context.memory.get("sheet"),
    "data-players": players.length,
  });
  const switches = Object.entries(forms).map(([form, label]) => {
    const onclick = (/** @type {Event} */ event) => {
      const shown = around(event, ".kk-sheet");
      context.memory.set("sheet", form);
      shown.dataset.form = form;
      all(shown, `[data-to]:not([data-to="${form}"])`)[0].focus();
    };
    return h("button", { type: "button", class: "kk-link", "data-to": form, onclick }, label);
  });
  sheet.append(h("div", { class: "kk-sheet-head" }, h("b", {}, caption), switches), paper, table);
  return sheet;
}
