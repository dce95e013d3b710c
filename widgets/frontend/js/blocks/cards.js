// A card, a small fan of cards, and the learner's hand.
/** @import {CardFace, Do, Hand, Pile} from "../scene.js" */
/** @import {Context} from "../drawing/context.js" */
import { cardArt } from "../drawing/art.js";
import { arrowKeys, h } from "../drawing/dom.js";

const MOST_IN_A_NARROW_ROW = 10;
const MOST_IN_A_WIDE_ROW = 13;

/** The length of the fewest even rows that hold the cards. @param {number} count @param {number} most */
function rowLength(count, most) {
  return count ? Math.ceil(count / Math.ceil(count / most)) : 1;
}

/**
 * A button if there is something to `do` with it, otherwise a picture.
 * @param {CardFace} card
 * @param {Context} context
 * @param {{do?: Do | null, toggle?: boolean, owner?: string}} options
 */
export function drawCard(card, context, { do: command, toggle, owner } = {}) {
  const spoken = [owner ? `${owner}: ${card.name}` : card.name, card.note, card.hint]
    .filter(Boolean)
    .join(", ");
  const note = card.note && h("span", { class: "kk-note", "aria-hidden": "true" }, card.note);
  const face = h(
    "span",
    { class: "kk-card", "data-face": card.code, "data-mark": card.mark, "data-trump": card.trump },
    cardArt(card.code),
    note,
  );
  // The slot is only as wide as the part of the card that its neighbour leaves showing.
  const slot = { class: "kk-slot", "aria-label": spoken };
  if (!command) return h("span", { ...slot, role: "img" }, face);
  return h(
    "button",
    {
      ...slot,
      type: "button",
      "data-card": card.code,
      "data-key": card.code,
      "aria-pressed": toggle && String(Boolean(card.mark?.startsWith("picked"))),
      onclick: () => context.send({ do: command, value: card.code }),
    },
    face,
  );
}

/** @param {Pile} pile @param {Context} context @param {string} style */
export function drawFan({ label, cards }, context, style) {
  const drawn = cards.map((card) => drawCard(card, context));
  return h("div", { class: `kk-fan ${style}`, role: "group", "aria-label": label }, drawn);
}

/** @param {Hand} hand @param {Context} context */
export function drawHand(hand, context) {
  const count = hand.cards.length;
  const options = { do: hand.do, toggle: hand.do === "pick" };
  const element = h(
    "div",
    { class: "kk-hand", role: "group", "aria-label": hand.label, onkeydown: arrowKeys },
    hand.cards.map((card) => drawCard(card, context, options)),
  );
  element.style.setProperty("--count", String(rowLength(count, MOST_IN_A_WIDE_ROW)));
  element.style.setProperty("--narrow-count", String(rowLength(count, MOST_IN_A_NARROW_ROW)));
  return element;
}
