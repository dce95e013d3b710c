// Reports what a reader could not read, on the easel or in the running app.

// Pixels by which boxes may cross through rounding alone.
const SLACK = 1;
// No word of the tutor's is longer. A longer one is a user's, or a code, and may break.
const LONGEST_WORD = 26;

const root = () => document.querySelector(".kk");

function named(element) {
  const owner = element.closest("[class]");
  return `${owner.getAttribute("class").split(" ")[0]} ${element.localName}`;
}

function rectsOf(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter((rect) => rect.width > 0);
}

/** A line's rectangle has room above and below that the letters do not use. */
function inked({ left, right, top, bottom, width, height }, upright) {
  if (upright) return { left: left + width * 0.2, right: right - width * 0.2, top, bottom };
  return { left, right, top: top + height * 0.25, bottom: top + height * 0.8 };
}

function texts() {
  const walker = document.createTreeWalker(root(), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(".kk-unseen, select, textarea")) continue;
    if (node.length > LONGEST_WORD && getComputedStyle(element).textOverflow === "ellipsis") continue;
    const rects = rectsOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    const upright = getComputedStyle(element).writingMode.startsWith("vertical");
    found.push({ node, element, rects: rects.map((rect) => inked(rect, upright)), text: node.data });
  }
  return found;
}

/** The rank and the suit in each card's corner. A card is 100 by 140. */
function corners() {
  return [...root().querySelectorAll('.kk-card > svg[class*="kk-suit"]')].flatMap((element) => {
    const matrix = element.getScreenCTM();
    const [from, to] = [new DOMPoint(10, 10), new DOMPoint(36, 76)].map((at) => at.matrixTransform(matrix));
    const rect = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    return [{ element, rects: [rect], text: element.parentElement.dataset.face, corner: true }];
  });
}

/** Everything with a background of its own, or that cuts off what it holds. */
function boxes() {
  const found = new Map();
  for (const element of root().querySelectorAll(":not(svg *, option, .kk-unseen)")) {
    const style = getComputedStyle(element);
    const opaque = style.backgroundColor !== "rgba(0, 0, 0, 0)";
    if (opaque || style.overflowX !== "visible" || element.matches("button:not(.kk-slot), td, th, .kk-box"))
      found.set(element, { opaque, rect: element.getBoundingClientRect() });
  }
  return found;
}

function shared(a, b) {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
  return right - left > SLACK && bottom - top > SLACK && { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function* brokenWords(written) {
  for (const { node, element, rects } of written) {
    if (rects.length < 2 || element.closest('[data-style~="huge"]')) continue;
    for (const word of node.data.matchAll(/[\p{L}\d]{2,}/gu)) {
      const lines = new Set(
        rectsOf(node, word.index, word.index + word[0].length).map(({ x, y }) => `${x} ${y}`),
      );
      if (lines.size > 1 && word[0].length <= LONGEST_WORD) yield ["broken", named(element), word[0]];
    }
  }
}

function* clipped(written, frames) {
  for (const { element, rects, text } of written) {
    for (let outer = element; !outer.matches(".kk"); outer = outer.parentElement) {
      // What does not fit in a gradebook is reached by scrolling it.
      if (outer.matches(".kk-marks")) break;
      const box = frames.get(outer)?.rect;
      const beyond = (rect) =>
        Math.max(box.left - rect.left, rect.right - box.right, box.top - rect.top, rect.bottom - box.bottom);
      if (box && rects.some((rect) => beyond(rect) > SLACK)) {
        yield ["clipped", `${named(element)} in ${named(outer)}`, text];
        break;
      }
    }
  }
  for (const select of root().querySelectorAll("select")) {
    const shown = select.offsetWidth;
    select.style.cssText = "max-width: none; width: auto; flex: none";
    if (select.offsetWidth > shown + SLACK) yield ["clipped", named(select), select.innerText];
    select.style.cssText = "";
  }
}

function liesOver(cover, element, { x, y }) {
  scrollTo(0, y - innerHeight / 2);
  const stack = document.elementsFromPoint(x, y - scrollY);
  scrollTo(0, 0);
  return stack.includes(cover) && stack.indexOf(cover) < stack.indexOf(element);
}

function* covered(marks, frames) {
  const covers = [...frames].filter(([, { opaque }]) => opaque);
  for (const [index, { element, rects, text, corner }] of marks.entries()) {
    const what = corner ? `corner in ${named(element.closest(".kk-slot").parentElement)}` : named(element);
    for (const rect of rects) {
      for (const [cover, box] of covers) {
        const point = shared(rect, box.rect);
        if (point && !cover.contains(element) && liesOver(cover, element, point))
          yield ["covered", `${what} by ${named(cover)}`, text];
      }
      if (corner) continue;
      for (const other of marks.slice(index + 1))
        if (!other.corner && other.rects.some((each) => shared(rect, each)))
          yield ["covered", `${what} by the text of ${named(other.element)}`, text];
    }
  }
}

/** Each fault of the scene on the page: its kind, where it is, and the text that suffers. */
export function faults() {
  scrollTo(0, 0);
  const [written, frames] = [texts(), boxes()];
  // The menus' fans are ornaments.
  const cards = corners().filter(({ element }) => !element.closest(".kk-art"));
  const found = [
    ...brokenWords(written),
    ...clipped(written, frames),
    ...covered([...written, ...cards], frames),
  ];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const wide = [...root().querySelectorAll("*")].find(
      (each) => each.getBoundingClientRect().right > clientWidth,
    );
    found.push(["sideways", wide ? named(wide) : "text", `${scrollWidth} px`]);
  }
  return found;
}
