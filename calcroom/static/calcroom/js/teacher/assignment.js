/** One drill: who has finished it, and how accurate they were in it. */

import { get, getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { format, gettext, outOf } from "../lib/text.js";
import { OPERATORS, accuracyNote, operationCells, operationTitle, studentLink, table } from "./figures.js";
import { puzzleTable } from "./puzzles.js";

function status({ status, rounds, is_late }, { rounds: total, game }) {
  const onward = game === "calculation" ? gettext("On puzzle %(round)s of %(total)s") : gettext("On round %(round)s of %(total)s");
  const tag = {
    not_started: h("span.tag", {}, gettext("Not started")),
    in_progress: h("span.tag", {}, format(onward, { round: rounds + 1, total })),
    done: h("span.tag.good", {}, `✓ ${gettext("Finished")}`),
  };
  return [tag[status], is_late && [" ", h("span.tag.warn", {}, gettext("Late"))]];
}

showReport(
  ({ classroom, assignment, game }) =>
    Promise.all([getAll(`assignments/${assignment}/students/`), get(`classes/${classroom}/${game === "calculation" ? game : "accuracy"}/?assignment=${assignment}`)]),
  ([work, { students, threshold }], ids) => {
    if (!work.length) return h("p", {}, gettext("Nobody has this drill. Add students to the class, and they will get it."));
    const operations = new Map(students.map((student) => [student.id, student.operations]));
    const finished = work.filter((each) => each.status === "done").length;
    const heading = h("h2", {}, format(gettext("%(finished)s of %(assigned)s finished"), { finished, assigned: work.length }));
    if (ids.game === "calculation") {
      const cell = (student) => work.filter(({ id }) => id === student.id).map((each) => status(each, ids));
      return [heading, puzzleTable(students, ids.classroom, { title: gettext("Progress"), cell })];
    }
    const row = (each) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, studentLink(ids.classroom, each)),
        h("td", {}, status(each, ids)),
        h("td", {}, each.rounds ? outOf(each.solved, each.rounds) : "–"),
        operationCells(operations.get(each.id)),
      );
    return [
      heading,
      table(
        gettext("Progress by student"),
        [gettext("Student"), gettext("Progress"), gettext("Rounds solved"), ...OPERATORS.map(operationTitle)],
        work.filter(({ id }) => operations.has(id)).map(row),
      ),
      accuracyNote(threshold),
    ];
  },
);
