// Where one is: in the deal, and at the table.
/** @import {PhasesBlock, SeatingBlock} from "../scene.js" */
import { icon } from "../drawing/art.js";
import { h } from "../drawing/dom.js";

/** @param {PhasesBlock} block */
export function drawPhases({ label, phases }) {
  const drawn = phases.map((phase) => h("li", { "aria-current": phase.current && "step" }, phase.label));
  return h("ol", { class: "kk-phases", "aria-label": label }, drawn);
}

/** @param {SeatingBlock} block */
export function drawSeating({ label, chairs }) {
  const drawn = chairs.map(({ place, name, marked }) =>
    h("b", { "data-place": place, "data-marked": marked }, name),
  );
  return h("div", { class: "kk-seating", role: "img", "aria-label": label }, drawn, icon("clockwise"));
}
