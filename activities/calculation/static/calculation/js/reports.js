/** Calculation on the shared reports. */

import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext } from "../../calcroom/js/lib/text.js";
import { hasPlayed, puzzleTable } from "./results.js";

/**
 * @param {any[]} students
 * @param {string} classroom
 */
function section(students, classroom) {
  const players = students.filter(hasPlayed);
  return players.length > 0 && [h("h2", {}, gettext("Calculation")), puzzleTable(players, classroom)];
}

register("calculation", {
  classSection: ({ calculation }, classroom) => section(calculation.students, classroom),
  studentSection: ({ calculation }, classroom) => section([calculation], classroom),
  assignment: {
    route: "calculation",
    onward: gettext("On puzzle %(round)s of %(total)s"),
    table: puzzleTable,
  },
  weekly: {
    title: gettext("Calculation puzzles"),
    heading: gettext("Puzzles won"),
    played: (week) => week.puzzles,
    won: (week) => week.puzzles_won,
  },
  ownFigure: ({ calculation }) => ({ value: calculation.won, label: gettext("Puzzles won") }),
  hasPlayed: ({ calculation }) => calculation.played > 0,
  outcome({ puzzle, is_finished }) {
    if (puzzle.outcome === "won") return puzzle.aids ? gettext("Won, with aids") : gettext("Won, with no aid");
    return is_finished ? format(gettext("Placed %(placed)s of %(to_place)s cards"), puzzle) : gettext("In progress");
  },
});
