/** Draw a Calculation table: the rows, the card in hand and the piles. */

import { COURT_LETTERS } from "../../../calcroom/js/board/cards.js";
import { SHOWS_DOTS, withDots } from "../../../calcroom/js/board/ten-frames.js";
import { byId, fill, h, icon } from "../../../calcroom/js/lib/dom.js";
import { pictured } from "../../../calcroom/js/lib/pictures.js";
import { format, gettext, ngettext, pgettext } from "../../../calcroom/js/lib/text.js";

/**
 * A place is named as in a move: "drawn", "f2" or "p0".
 * @typedef {object} Marks
 * @property {string | null} [held] The place whose card will move next.
 * @property {string | null} [hint] A move to point out.
 * @property {string | null} [mistake] A move to cross out.
 * @property {number[][]} [blockers] Parked cards to ring, each as a pile and a depth.
 * @property {boolean} [isFrozen]
 */

export const KEYS = { row: "1234", park: "QWER", lift: "ASDF" };
const LEGIBLE_EMS = 1.15; // Of a covered card.
const NUMBER_EMS = 1.1; // The width of two small digits.

/** @param {{foundations: {height: number}[]}} table */
export const cardsInRows = ({ foundations }) => foundations.reduce((sum, { height }) => sum + height, 0);

function face(tag, rank, ranks, attributes = {}) {
  const letter = ranks === 13 && !SHOWS_DOTS && COURT_LETTERS[rank];
  const corner = h("span.corner", { "aria-hidden": "true" }, letter);
  return withDots(h(`${tag}.card.plain${rank === ranks ? ".last" : ""}`, attributes, letter && corner, h("b", {}, rank)), rank);
}

const key = (letter) => h("kbd", { "aria-hidden": "true" }, letter);

function rowLabel({ step, top, height, next }, ranks) {
  if (height === ranks) return format(gettext("The +%(step)s row is finished"), { step });
  return format(next ? gettext("The +%(step)s row: on %(top)s, needs %(next)s") : gettext("The +%(step)s row: on %(top)s"), { step, top, next });
}

function toCome({ height, next, sequence }, ranks) {
  if (height === ranks) return h("span.to-come", {}, icon("star", "star"));
  if (!sequence) return h("span.to-come", {}, h("span.word", {}, gettext("next")), " ", h("b", {}, next ?? "?"));
  return h("span.sequence", {}, sequence.map((rank, at) => h(at < height ? "s" : at === height ? "b" : "span", {}, rank)));
}

function drawRow(row, at, ranks, isFrozen) {
  const { step, top, height } = row;
  const filled = h("span");
  filled.style.width = `${(100 * height) / ranks}%`;
  return h(
    `button.row.step-${step}`,
    { "data-target": `f${at}`, "aria-label": rowLabel(row, ranks), "aria-disabled": isFrozen || height === ranks ? "true" : null },
    h("span.step", {}, `+${step}`),
    face("span", top, ranks),
    h("span.meter", {}, filled),
    toCome(row, ranks),
    key(KEYS.row[at]),
  );
}

function drawPile(cards, at, { ranks, drawn }, isFrozen) {
  const pile = at + 1;
  const stack = h("ol.stack-of", { "aria-label": format(gettext("Pile %(pile)s, from the bottom"), { pile }) });
  stack.style.setProperty("--gaps", Math.max(1, cards.length - 1));
  cards.forEach((rank, depth) => {
    const label = format(gettext("Pick up the %(rank)s on pile %(pile)s"), { rank, pile });
    const isTop = depth === cards.length - 1;
    const card = isTop ? face("button", rank, ranks, { "data-source": `p${at}`, "aria-label": label, "aria-disabled": isFrozen || null }) : face("span", rank, ranks);
    if (isTop) card.append(key(KEYS.lift[at]));
    const item = stack.appendChild(h(isTop ? "li" : "li.covered", { "data-spot": `${at},${depth}` }, card));
    item.style.setProperty("--depth", depth);
  });
  const label = format(gettext("Put your card on pile %(pile)s"), { pile });
  const park = h(
    "button.park",
    { "data-target": `p${at}`, "aria-label": label, "aria-disabled": isFrozen || !drawn ? "true" : null },
    pictured("put-down", format(gettext("Pile %(pile)s"), { pile })),
    key(KEYS.park[at]),
  );
  return h(isFrozen || !drawn ? "div.holding" : "div.holding.can-park", { "data-drop": `p${at}` }, stack, park);
}

function drawHand({ stock: count, drawn, ranks }, isFrozen) {
  const left = format(ngettext("%(count)s more card", "%(count)s more cards", count), { count });
  const label = format(gettext("Your card: %(drawn)s"), { drawn });
  return [
    h(`span.card.back${count ? "" : ".gap"}`, { role: "img", "aria-label": left }, count > 0 && [h("b", {}, count), h("small.word", {}, gettext("more"))]),
    drawn ? face("button", drawn, ranks, { "data-source": "drawn", "aria-label": label, "aria-disabled": isFrozen || null }) : h("span.card.gap"),
  ];
}

/** @param {string} place */
export const sourceAt = (place) => byId("board").querySelector(`[data-source="${place}"]`);
/** @param {string} place */
export const targetAt = (place) => byId("board").querySelector(`[data-target="${place}"]`);

function point(move, look, sign, meaning) {
  if (!move) return;
  const [source, target] = move.split(">");
  sourceAt(source)?.classList.add(look);
  targetAt(target).classList.add(look);
  targetAt(target).append(h(`span.flag.${look}`, { title: meaning }, sign));
}

/** A pile too long for its lane is laid out in lines, so that every number still shows. */
export function fanLongPiles() {
  for (const stack of document.querySelectorAll(".stack-of")) {
    if (stack.children.length < 2) continue;
    const [covered, em] = [stack.children.length - 1, parseFloat(getComputedStyle(stack).fontSize)];
    const lines = Math.max(1, Math.floor((stack.clientHeight - stack.lastChild.offsetHeight) / (LEGIBLE_EMS * em)));
    const across = Math.min(Math.ceil(covered / lines), Math.floor(stack.clientWidth / (NUMBER_EMS * em))) || 1;
    stack.style.setProperty("--across", across);
    stack.style.setProperty("--lines", Math.ceil(covered / across));
    const numberSize = Math.min((0.66 * stack.clientWidth) / across, (0.85 * (stack.clientHeight - 44)) / Math.ceil(covered / across));
    stack.style.setProperty("--number-size", `${numberSize}px`);
    stack.classList.toggle("in-lines", across > 1);
    stack.classList.toggle("is-full", stack.lastChild.offsetTop + 2.2 * stack.lastChild.offsetHeight > stack.clientHeight);
  }
}

/** @param {Marks} marks */
export function drawTable(table, { held, hint, mistake, blockers = [], isFrozen = false }) {
  const { source, target } = document.activeElement?.dataset ?? {};
  byId("board").style.setProperty("--columns", table.piles.length);
  fill(byId("rows"), table.foundations.map((row, at) => drawRow(row, at, table.ranks, isFrozen)));
  fill(byId("in-hand"), drawHand(table, isFrozen));
  fill(byId("piles"), table.piles.map((cards, at) => drawPile(cards, at, table, isFrozen)));
  for (const card of byId("board").querySelectorAll("[data-source]")) card.setAttribute("aria-pressed", card.dataset.source === held);
  point(mistake, "mistaken", "✗", pgettext("the move that was made", "Played"));
  point(hint, "hinted", "★", gettext("A good move"));
  for (const spot of blockers) byId("board").querySelector(`[data-spot="${spot}"] .card`).classList.add("blocking");
  if (source || target) ((source ? sourceAt(source) : targetAt(target)) ?? byId("say")).focus({ preventScroll: true });
  else if (document.activeElement === document.body) byId("say").focus({ preventScroll: true });
}
