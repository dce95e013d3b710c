// Things to hand over.
/** @import {CopyBlock, QrBlock} from "../scene.js" */
import { around, h, svg } from "../drawing/dom.js";

// So many large letters fit across a phone. A longer code breaks between its groups.
const [ONE_LINE, BROKEN_LINE] = [26, 18];
/** @param {string} code */
const linesFor = (code) => (code.length > ONE_LINE ? Math.ceil(code.length / BROKEN_LINE) : 1);

/** @param {CopyBlock} block */
export function drawCopy({ text, label, copy, copied, large }) {
  const box = h(
    "textarea",
    {
      readonly: true,
      rows: large ? linesFor(text) : 3,
      "aria-label": label,
      "data-large": large,
    },
    text,
  );
  const onclick = (/** @type {Event} */ event) => {
    around(event, ".kk-copy").querySelector("textarea")?.select();
    // The newer clipboard interface is missing on a school network's plain HTTP.
    if (document.execCommand("copy")) around(event, "button").textContent = copied;
  };
  const button = h("button", { type: "button", class: "kk-button", onclick }, copy);
  return h("div", { class: "kk-copy" }, box, button);
}

/** @param {QrBlock} block */
export function drawQr({ rows, label }) {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const frame = { viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}`, role: "img", "aria-label": label };
  return h(
    "div",
    { class: "kk-qr" },
    svg("svg", frame, svg("path", { d: dots.join(""), "shape-rendering": "crispEdges" })),
  );
}
