// Things to hand over, and the teacher's grid of pupils.
/** @import {Block} from "./scene.js" */
import { h, svg } from "./dom.js";

/** @param {Block} block */
export function drawCopy({ text, label, copy, copied, large }) {
  const box = h(
    "textarea",
    { readonly: true, rows: large ? 1 : 3, "aria-label": label, "data-large": large },
    text,
  );
  const button = h("button", { type: "button", class: "kk-button" }, copy);
  button.addEventListener("click", () => {
    box.select();
    // The newer clipboard interface is missing on a school network's plain HTTP.
    if (document.execCommand("copy")) button.textContent = copied;
  });
  return h("div", { class: "kk-copy" }, box, button);
}

/** @param {Block} block */
export function drawQr({ rows, label }) {
  const dots = rows.flatMap((/** @type {string} */ row, /** @type {number} */ y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const frame = { viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}`, role: "img", "aria-label": label };
  return h(
    "div",
    { class: "kk-qr" },
    svg("svg", frame, svg("path", { d: dots.join(""), "shape-rendering": "crispEdges" })),
  );
}

/** @param {Block} block */
export function drawPupils({ pupils }) {
  /** @param {Record<string, string>} pupil */
  const draw = ({ name, state, flag, where, notes }) =>
    h(
      "li",
      { "data-state": state },
      h("b", {}, name),
      flag && h("em", {}, flag),
      h("span", {}, where),
      h("small", {}, notes),
    );
  return h("ul", { class: "kk-pupils" }, pupils.map(draw));
}
