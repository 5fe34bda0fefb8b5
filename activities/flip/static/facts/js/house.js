/** A house of cards, with one card for each that the child has won. It never falls. */

import { svg } from "../../calcroom/js/lib/dom.js";

const [WIDE, TALL] = [24, 22]; // Of two cards that lean together.
const MOST_STOREYS = 12;

/** @param {number} storeys */
const cardsIn = (storeys) => (storeys * (3 * storeys + 1)) / 2;

/** Of the smallest house that has room for these cards. @param {number} count */
function storeysFor(count) {
  let storeys = 2;
  while (cardsIn(storeys) < count && storeys < MOST_STOREYS) storeys += 1;
  return storeys;
}

/** @param {number} count */
export const completesHouse = (count) => count === cardsIn(storeysFor(count));

/** Outlines in the order of building, up the right-hand side, so that each card has something to stand on. @param {number} storeys */
function* outlines(storeys) {
  for (let side = 0; side < storeys; side += 1) {
    for (let floor = 0; floor <= side; floor += 1) {
      const [x, y] = [(side - floor / 2) * WIDE, -floor * TALL];
      if (floor) yield `M${x - 2} ${y}h${WIDE + 4}v2.4h${-WIDE - 4}z`;
      yield `M${x + 0.5} ${y}l8 ${2.4 - TALL}h5l-6 ${TALL - 2.4}z`;
      yield `M${x + WIDE - 0.5} ${y}l-8 ${2.4 - TALL}h-5l6 ${TALL - 2.4}z`;
    }
  }
}

/** The cards still to come are outlined, and a finished house has a flag. @param {number} count */
export function drawHouse(count) {
  const storeys = storeysFor(count);
  const [width, height] = [storeys * WIDE, storeys * TALL];
  const cards = [...outlines(storeys)].map((d, at) => {
    const look = at >= count ? "to-come" : at === count - 1 ? "newest" : `built-${at % 4}`;
    return svg("path", { d, class: look });
  });
  const flag = svg("path", {
    class: count >= cardsIn(storeys) ? "flag" : "to-come",
    d: `M${width / 2} ${2.4 - height}v-13l10 3.5l-10 3.5`,
  });
  const ground = svg("rect", { class: "ground", x: -5, y: 0.3, width: width + 10, height: 2.6, rx: 1.3 });
  return svg(
    "svg",
    { class: "house", viewBox: `-6 ${-height - 12} ${width + 12} ${height + 16}`, "aria-hidden": "true" },
    ground,
    cards,
    flag,
  );
}
