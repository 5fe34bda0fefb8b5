/** Calculation on a session's console, projector and summary. */

import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext, ngettext } from "../../calcroom/js/lib/text.js";
import { countingTiles, puzzleTable } from "./results.js";

const MOST_DEALS = 12;
const TOTAL = gettext("Cards placed by the class: %(class_total)s");

/** @param {{outcome: "won" | "lost" | ""}} puzzle */
function showPuzzle(puzzle) {
  const sentences = {
    won: gettext("Puzzle %(place)s: won"),
    lost: gettext("Puzzle %(place)s: lost at %(placed)s of %(to_place)s"),
    "": gettext("Puzzle %(place)s: %(placed)s of %(to_place)s"),
  };
  return format(sentences[puzzle.outcome], puzzle);
}

/** @param {{winners: number}} deal */
const dealTile = (deal) =>
  h(
    "li",
    {},
    h("b", {}, format(gettext("Puzzle %(place)s"), deal)),
    format(ngettext("%(winners)s has solved it", "%(winners)s have solved it", deal.winners), deal),
    h("small", {}, format(gettext("deal %(number)s"), deal)),
  );

/**
 * @param {{students: {won: number}[]}} results
 * @param {string} classroom
 * @param {import("../../calcroom/js/lib/dom.js").Child} absent
 * @param {number} class_total
 */
function drawSummary({ students }, classroom, absent, class_total) {
  const counts = { winners: students.filter(({ won }) => won).length, here: students.length };
  const tiles = countingTiles(students, classroom).filter(Boolean);
  return [
    h("h1", {}, format(gettext("%(winners)s of %(here)s won a puzzle"), counts)),
    h("p", {}, format(TOTAL, { class_total })),
    absent,
    tiles.length > 0 && h("ul.tiles", {}, tiles),
    students.length > 0 && puzzleTable(students, classroom),
  ];
}

register("calculation", {
  standing: ({ puzzle }) => puzzle && { text: showPuzzle(puzzle), isWarning: puzzle.outcome === "lost" },
  stuckOn: ({ puzzle }) => puzzle && { minutes: puzzle.idle_minutes, task: h("p", {}, showPuzzle(puzzle)) },
  scene: ({ deals }, total) => [total, deals.length > 0 && h("ul.ways", {}, deals.slice(0, MOST_DEALS).map(dealTile))],
  total: {
    sentence: TOTAL,
    label: (count) => ngettext("card placed together", "cards placed together", count),
  },
  summary: { route: "calculation", draw: drawSummary },
});
