/** Draw cards and tiles. */

import { h, icon } from "../lib/dom.js";
import { format, gettext, showNumber, showQuestion } from "../lib/text.js";

/** @typedef {{rank: number | null, suit: string}} Card A null rank is a Joker. */

export const COURT_LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const CARD_NAMES = {
  clubs: gettext("%(rank)s of clubs"),
  diamonds: gettext("%(rank)s of diamonds"),
  hearts: gettext("%(rank)s of hearts"),
  spades: gettext("%(rank)s of spades"),
};

/** @param {Card} card @param {string} [tag] */
export function drawCard({ rank, suit }, tag = "span") {
  const role = tag === "span" ? "img" : null;
  if (rank === null) {
    const name = gettext("Joker");
    return h(`${tag}.card.joker.${suit}`, { role, "aria-label": name }, icon("star"), h("small", {}, name));
  }
  return h(
    `${tag}.card.${suit}`,
    { role, "aria-label": format(CARD_NAMES[suit], { rank }) },
    h("span.corner", { "aria-hidden": "true" }, COURT_LETTERS[rank], icon(suit)),
    h("b", {}, rank),
    icon(suit, "pip"),
  );
}

/** The tile that a step made. @param {{left: any, op: string, right: any, value: any}} step */
export function drawTile(step, isResult) {
  const value = showNumber(step.value);
  const look = `${isResult ? ".match" : ""}${value.length > 2 ? ".long" : ""}`;
  return h(`button.card.tile${look}`, {}, h("b", {}, value), " ", h("small", {}, showQuestion(step)));
}

export const drawGap = () => h("span.card.gap");
