// Draws a scene with the widget's own code.
import { Page, View } from "./bundle.js";
import { faults } from "./faults.js";

const SAMPLE = "Pelinviejä huutaa 28. Spelföraren tar talongen. Diamonds were led.";

export const sent = [];
const send = (tap) => sent.push(tap);
export const view = new View(send, new Page(send, "easel"));
document.body.append(view.root);

/** Spaces the letters of whatever font the machine has, until bold text averages `width` ems. */
export function setFont(families, width) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `700 100px ${families}`;
  const spacing = width - pen.measureText(SAMPLE).width / 100 / SAMPLE.length;
  // Firefox would count the halo around a figure's numbers as a part of them.
  document.querySelector("#font").textContent = `.kk.kk { font-family: ${families}; }
    .kk * { letter-spacing: ${spacing}em; } .kk .kk-figure text { stroke-width: 0; }`;
}

export function draw(scene, sheet = "") {
  view.context.memory.set("sheet", sheet);
  view.scene = null;
  view.show({ ...scene, frames: [], then: null, download: null });
  for (const details of view.root.querySelectorAll("details")) details.open = true;
}

/** A sheet has two forms, and both are tried. */
export function faultsOf(scene) {
  draw(scene, "table");
  const found = faults();
  if (!view.root.querySelector(".kk-sheet")) return found;
  draw(scene, "paper");
  return [...found, ...faults()];
}
