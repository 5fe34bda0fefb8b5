/** In a session's summary: who won at each table, or who found each way. */

import { h } from "../../../calcroom/js/lib/dom.js";
import { withWholeSums } from "../../../calcroom/js/lib/sums.js";
import { format, gettext, showSum } from "../../../calcroom/js/lib/text.js";
import { table } from "../../../calcroom/js/teacher/figures.js";
import { showTask } from "./hands.js";

/** @typedef {(students: string[]) => import("../../../calcroom/js/lib/dom.js").Child} Named */
/** @typedef {{table: number, students: string[], robots: string[], cards: number, was_stopped: boolean}} Win */
/** @typedef {{result: number, hand: any[], ways: {written: string, students: string[]}[]}} Hand */

/**
 * @param {Win} win
 * @param {Named} named
 */
function winRow(win, named) {
  const robots = win.robots.map((name, at) => [win.students.length + at > 0 && ", ", format(gettext("Robot %(name)s"), { name })]);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, format(gettext("Table %(table)s"), win)),
    h("td.wraps", {}, named(win.students), robots, win.was_stopped && h("p.help", {}, gettext("ahead when play stopped"))),
    h("td", {}, win.cards),
  );
}

/**
 * @param {Hand} hand
 * @param {Named} named
 */
function handTile({ result, hand, ways }, named) {
  const found = ways.map(({ written, students }) => h("div", {}, h("b", {}, withWholeSums(showSum(written))), h("p", {}, named(students))));
  return h("li.box", {}, h("h3", {}, showTask(result, hand)), found.length ? found : h("p.help", {}, gettext("Nobody found a way.")));
}

/**
 * @param {{wins: Win[], hands: Hand[]}} summary
 * @param {Named} named
 */
export function drawOutcomes({ wins, hands }, named) {
  const rows = /** @type {HTMLElement[]} */ (wins.map((win) => winRow(win, named)));
  const tiles = hands.map((hand) => handTile(hand, named));
  const headings = [gettext("Game"), gettext("Won by"), gettext("Cards won")];
  return [
    rows.length > 0 && [h("h2", {}, gettext("Winners")), table(gettext("Winners"), headings, rows)],
    tiles.length > 0 && [h("h2", {}, gettext("Ways found")), h("ul.tiles", {}, tiles)],
  ];
}
