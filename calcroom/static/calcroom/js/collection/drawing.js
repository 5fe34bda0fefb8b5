/** Draw the things in the collection: each on its shelf, and a few together on a table. */

import { fill, h, icon, svg } from "../lib/dom.js";
import { picture, pictured, shownAs } from "../lib/pictures.js";
import { format, gettext, ngettext } from "../lib/text.js";

/** @typedef {"companion" | "back" | "felt"} Kind */
/**
 * @typedef {object} Item
 * @property {string} key
 * @property {Kind} kind
 * @property {string} name
 * @property {string} picture
 * @property {number} price
 * @property {boolean} is_owned
 * @property {boolean} is_chosen
 * @property {number} more_needed
 */

const PADLOCK = "M6 10V8a6 6 0 0 1 12 0v2h2v12H4V10zm3 0h6V8a3 3 0 0 0-6 0z";

const drawLock = () => svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: PADLOCK, "fill-rule": "evenodd" }));

/** @param {number} count */
const showCards = (count) => format(ngettext("%(count)s card", "%(count)s cards", count), { count });

/** @param {number} count */
export const drawCards = (count) => shownAs(showCards(count), count, picture("cards"));

/** @param {number} count */
export const showNeed = (count) => format(ngettext("Win %(count)s more card.", "Win %(count)s more cards.", count), { count });

/** @param {Item} item */
function pictureOf({ kind, key, picture }) {
  if (kind === "companion") return h("img", { src: picture, alt: "" });
  return kind === "back" ? h("span", { "data-back": key }, h("span.card.face-down")) : h("span.felt-sample", { "data-felt": key });
}

/** @param {Item} item @param {() => void} onclick */
export const drawOnShelf = (item, onclick) =>
  h(
    "button",
    { type: "button", id: `item-${item.key}`, onclick },
    h("span.thing", {}, pictureOf(item)),
    h("span.price"),
    h("span.word", {}, item.name),
  );

/** Only its label changes, so it keeps the focus. @param {HTMLElement} button @param {Item} item */
export function showState(button, item) {
  const state = item.is_chosen ? "chosen" : item.is_owned ? "owned" : item.more_needed ? "too-dear" : "for-sale";
  const labels = {
    chosen: [icon("star"), h("span.word", {}, gettext("Mine"))],
    owned: pictured("tick", gettext("Mine")),
    "too-dear": [drawLock(), item.price],
    "for-sale": item.price,
  };
  fill(/** @type {Element} */ (button.querySelector(".price")), labels[state]);
  button.dataset.state = state;
  button.ariaPressed = item.is_owned ? String(item.is_chosen) : null;
  button.ariaHasPopup = item.is_owned ? null : "dialog";
  const cost = `${showCards(item.price)}. ${item.more_needed ? showNeed(item.more_needed) : ""}`;
  button.ariaLabel = `${item.name}: ${item.is_owned ? gettext("Mine") : cost.trim()}`;
}

/** The cheapest thing that they lack, for a child who would not scroll to it. @param {HTMLElement} button @param {Item | null} item */
export function showNext(button, item) {
  button.hidden = !item;
  if (!item) return;
  const { name, more_needed: count } = item;
  const sentence = count
    ? ngettext("%(count)s more card to get %(name)s", "%(count)s more cards to get %(name)s", count)
    : gettext("You can get %(name)s now!");
  button.classList.toggle("gold", count === 0);
  fill(
    button,
    h("img", { src: item.picture, alt: "" }),
    shownAs(format(sentence, { name, count }), count > 0 && drawLock(), item.price, picture("cards")),
  );
}

/** @param {Item[]} items One of each kind. @param {string} mood Of the companion, or "" for none. */
export function drawTable(items, mood) {
  const { companion, back, felt } = Object.fromEntries(items.map((item) => [item.kind, item]));
  const names = { companion: companion.name, back: back.name, felt: felt.name };
  const label = format(gettext("Friend: %(companion)s. Card back: %(back)s. Table: %(felt)s."), names);
  const cards = [0, 1, 2].map(() => h("span.card.face-down"));
  return h(
    "div.little-table.felt-sample",
    { "data-felt": felt.key, "data-back": back.key, role: "img", "aria-label": label },
    h("img", { src: `${companion.picture}#${mood}`, alt: "" }),
    h("span.backs", {}, cards),
  );
}
