/** A table of students' questions in Flip, beside how many facts each knows now. */

import { h } from "../../calcroom/js/lib/dom.js";
import { STATES } from "../../calcroom/js/lib/fact-states.js";
import { gettext, outOf } from "../../calcroom/js/lib/text.js";
import { studentLink, table } from "../../calcroom/js/teacher/figures.js";

/** @typedef {import("../../calcroom/js/lib/fact-states.js").StateCounts} StateCounts */
/** @typedef {{id: string, name: string, level: number, questions: number, recalled: number, skill: {facts: StateCounts}}} Student */

export const COUNTED = /** @type {const} */ (["fluent", "known", "learning", "likely"]);

/**
 * @param {Student[]} students
 * @param {string} classroom
 * @param {import("../../calcroom/js/lib/activities.js").Column} [progress]
 */
export function resultsTable(students, classroom, progress) {
  const rows = students.map((student) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, studentLink(classroom, student)),
      progress && h("td.progress", {}, progress.cell(student)),
      h("td", {}, student.questions ? outOf(student.recalled, student.questions) : "–"),
      h("td", {}, student.level),
      COUNTED.map((state) => h("td.state-count", {}, student.skill.facts[state] || "–")),
    ),
  );
  const headings = [
    ...[gettext("Student"), ...(progress ? [progress.title] : []), gettext("Questions right"), gettext("Level")],
    ...COUNTED.map((state) => `${STATES[state].mark}\u00a0${STATES[state].name}`),
  ];
  const about = gettext(
    "The last four columns count each child's facts now, from all their play. Likely facts have not been asked. Practice aims at 8 in 10 right for everyone.",
  );
  return [table(gettext("Questions by student"), headings, rows), h("p.help", {}, about)];
}
