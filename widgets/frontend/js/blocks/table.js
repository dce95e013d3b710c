// The table: seats round the felt, the trick, the calls and the hand.
/** @import {Call, Calls, Seat, TableBlock} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */

import { arrowKeys, h } from "../drawing/dom.js";
import { longestWord, suited } from "../drawing/text.js";
import { drawCard, drawFan, drawHand } from "./cards.js";
import { isLongCall } from "./controls.js";

const LONG_NAME = 6;

/** @param {Seat} seat @param {Context} context */
function drawSeat(seat, context) {
  const backs = Array.from({ length: seat.backs.count }, () => h("i"));
  return h(
    "div",
    { class: "kk-seat", "data-place": seat.place, role: "group", "aria-label": seat.name },
    h(
      "div",
      { class: "kk-plate", "data-turn": Boolean(seat.turn) },
      h("b", { "data-long": longestWord(seat.name) > LONG_NAME }, seat.name),
      seat.turn && h("span", { class: "kk-unseen" }, seat.turn),
      [...seat.roles, seat.tally].map((text) => text && h("small", {}, text)),
    ),
    backs.length > 0 && h("div", { class: "kk-backs", role: "img", "aria-label": seat.backs.label }, backs),
    seat.open.length > 0 && drawFan({ label: seat.backs.label, cards: seat.open }, context, "kk-open"),
    seat.says && h("div", { class: "kk-says" }, suited(seat.says, context)),
    seat.won.cards.length > 0 && drawFan(seat.won, context, "kk-won"),
  );
}

/** @param {Calls} calls @param {Context} context */
function drawCalls(calls, context) {
  /** @param {Call} call */
  const draw = (call) => {
    const shared = {
      class: "kk-call",
      "data-mark": call.mark,
      "data-faded": call.faded,
      "data-long": isLongCall(call.label),
    };
    const label = suited(call.label, context);
    if (!calls.live) return h("span", shared, label);
    const onclick = () => context.send({ do: "move", value: call.move });
    const hooks = { "data-move": call.move, "data-key": call.move, "aria-label": call.name };
    return h("button", { ...shared, ...hooks, type: "button", onclick }, label);
  };
  return h(
    "div",
    {
      class: "kk-calls",
      role: "group",
      "aria-label": calls.label,
      "data-ladder": calls.ladder,
      onkeydown: arrowKeys,
    },
    calls.rungs.map((row) => h("div", { class: "kk-rungs" }, row.map(draw))),
    calls.words.length > 0 && h("div", { class: "kk-words" }, calls.words.map(draw)),
  );
}

/** @param {TableBlock} table @param {Context} context */
function drawMiddle({ trick, pile, pickTrick }, context) {
  const played = trick.map(({ place, who, card }) => {
    const element = drawCard(card, context, { do: pickTrick ? "pick" : null, owner: who });
    element.dataset.from = place;
    return element;
  });
  const resting =
    pile && h("div", { class: "kk-pile" }, drawFan(pile, context, ""), h("small", {}, pile.label));
  return h("div", { class: "kk-middle", onkeydown: arrowKeys }, played, resting);
}

/** @param {TableBlock} table @param {Context} context */
export function drawTable(table, context) {
  const [own, ...others] = table.seats;
  const chips = table.chips.map(({ label, text }) =>
    h("span", { class: "kk-chip" }, label && h("small", {}, `${label} `), h("b", {}, suited(text, context))),
  );
  return h(
    "div",
    {
      class: "kk-table",
      role: "group",
      "aria-label": table.label,
      "data-compact": table.compact,
      "data-seats": table.seats.length,
      "data-calling": Boolean(table.calls),
      "data-bidding": Boolean(table.calls?.rungs.length),
    },
    h("div", { class: "kk-chips" }, chips),
    others.map((seat) => drawSeat(seat, context)),
    drawMiddle(table, context),
    table.calls && drawCalls(table.calls, context),
    h("div", { class: "kk-own" }, drawSeat(own, context), h("p", { class: "kk-caption" }, table.caption)),
    drawHand(table.hand, context),
  );
}
