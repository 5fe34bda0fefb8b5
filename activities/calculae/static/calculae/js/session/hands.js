/** The hands in play, as the teacher and the projector show them. */

import { drawCard } from "../../../calcroom/js/board/cards.js";
import { h, meter } from "../../../calcroom/js/lib/dom.js";
import {
  format,
  gettext,
  listOf,
  ngettext,
  SIGNS,
  showSum,
} from "../../../calcroom/js/lib/text.js";
import { demand } from "../board/standing.js";

/** @typedef {{written: string, found_by?: number}} Way */

const MOST_WAYS = 12;

/** @param {{rank: number | null}[]} hand */
const showHand = (hand) => hand.map(({ rank }) => rank ?? gettext("Joker")).join(", ");

/** @param {any} task What a student who is stuck has in front of them. */
export function onWhat({ result, hand, way, question }) {
  if (question)
    return h(
      "p",
      {},
      format(gettext("Check question: %(question)s"), { question: showSum(question) }),
    );
  return [
    h(
      "p",
      {},
      format(gettext("Make %(result)s from %(cards)s"), { result, cards: showHand(hand) }),
    ),
    h(
      "p.help",
      {},
      way
        ? format(gettext("One way: %(way)s"), { way: showSum(way) })
        : gettext("There is no way: they should pass."),
    ),
  ];
}

/** @param {{hand: any, students: {id: string, name: string}[]}} room */
export function drawHand({ hand, students }) {
  /** @param {string[]} ids */
  const names = (ids) =>
    listOf(students.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  /** @param {(Way & {students: string[]})[]} ways */
  const list = (ways) =>
    h(
      "ul.ways",
      {},
      ways.map((way) =>
        h("li", {}, h("code", {}, showSum(way.written)), h("p.help", {}, names(way.students))),
      ),
    );
  return h(
    "section.box",
    {},
    h(
      "h2",
      {},
      format(gettext("Make %(result)s from %(cards)s"), {
        result: hand.result,
        cards: showHand(hand.hand),
      }),
    ),
    h(
      "p",
      {},
      format(gettext("%(answered)s of %(players)s have answered"), hand),
      meter(hand.answered, hand.players),
    ),
    hand.ways.length > 0
      ? list(hand.ways)
      : h("p.help", {}, format(gettext("One way: %(way)s"), { way: showSum(hand.way) })),
    hand.wrong.length > 0 && [h("h2.danger", {}, gettext("Wrong answers")), list(hand.wrong)],
  );
}

/**
 * Short ways and long ones alike, if there are too many to show.
 * @param {Way[]} ways
 */
const spread = (ways) =>
  ways.length <= MOST_WAYS
    ? ways
    : Array.from(
        { length: MOST_WAYS },
        (_, at) => ways[Math.round((at * (ways.length - 1)) / (MOST_WAYS - 1))],
      );

/** @param {{hand: any, solution: string | null}} room */
export function projectHand({ hand, solution }) {
  const deal = h(
    `div.deal${hand.shown_at ? ".small" : ""}`,
    {},
    hand.hand.map((/** @type {any} */ card) => drawCard(card)),
    h(
      "p.card.gold",
      {},
      h("small", {}, gettext("Make")),
      " ",
      h("b", {}, hand.result),
      " ",
      h("small", {}, demand(hand)),
    ),
  );
  if (!hand.shown_at) {
    const signs = h(
      "p.fan",
      {},
      [...hand.operators].map((op) => h("span.token", { "data-op": op }, SIGNS[op])),
    );
    return [
      deal,
      signs,
      h("h2", {}, format(gettext("%(answered)s of %(players)s have answered"), hand)),
      meter(hand.answered, hand.players),
    ];
  }
  const count = hand.ways.length;
  const ways = spread(solution ? [{ written: solution }] : hand.ways);
  /** @param {Way} way */
  const way = ({ written, found_by }) =>
    h(
      "li",
      {},
      (written.includes("=") ? written.split("; ") : [`${written} = ${hand.result}`]).map((line) =>
        h("b", {}, showSum(line)),
      ),
      found_by && h("small", {}, format(gettext("found by %(found_by)s"), { found_by })),
    );
  const title = count
    ? format(ngettext("We found %(count)s way", "We found %(count)s ways", count), { count })
    : gettext("Here is a way");
  return [deal, h("h2", {}, title), h("ul.ways", {}, ways.map(way))];
}
