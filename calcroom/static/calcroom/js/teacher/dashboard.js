/** The class dashboard: who needs help, who has finished, then the figures. */

import { get } from "../lib/api.js";
import { h, meter } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { SIGNS, format, gettext, ngettext, outOf } from "../lib/text.js";
import {
  OPERATORS, accuracyNote, classPage, operationCells, operationTiles, operationTitle, showDay, studentLink, table,
} from "./figures.js";

const RECENT_DRILLS = 3;

function groupsToHelp(students) {
  return OPERATORS.map((op) => ({ op, students: students.filter((each) => each.operations[op].standing === "weak") }))
    .filter((group) => group.students.length)
    .sort((one, other) => other.students.length - one.students.length);
}

function headline(groups, students, [latest]) {
  if (groups.length) {
    const count = new Set(groups.flatMap((group) => group.students)).size;
    const signs = new Intl.ListFormat(document.documentElement.lang).format(groups.map(({ op }) => SIGNS[op]));
    return format(ngettext("%(count)s student needs help with %(signs)s", "%(count)s students need help with %(signs)s", count), { count, signs });
  }
  if (!students.some((student) => student.rounds)) return gettext("Nobody has played yet");
  if (!latest) return gettext("Nobody is flagged for help");
  return format(gettext("%(finished)s of %(assigned)s have finished %(title)s"), latest);
}

function groupTile({ op, students }, classroom) {
  const query = new URLSearchParams(students.map(({ id }) => ["student", id]));
  return h(
    "li.box.attention",
    {},
    h("h2", {}, operationTitle(op)),
    h("p", {}, students.map((student, at) => [at > 0 && ", ", studentLink(classroom, student)])),
    h("a.button", { href: classPage(classroom, `assign/?${query}`) }, gettext("Assign practice")),
  );
}

function drillTile(drill, { classroom, zone }) {
  return h(
    "li.box",
    {},
    h("h3", {}, h("a", { href: classPage(classroom, `assignments/${drill.id}/`) }, drill.title)),
    meter(drill.finished, drill.assigned),
    h(
      "p.help",
      {},
      format(gettext("%(finished)s of %(assigned)s finished"), drill),
      drill.due_at && ` · ${format(gettext("Due %(day)s"), { day: showDay(drill.due_at, zone) })}`,
    ),
  );
}

function studentRow(student, classroom) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, studentLink(classroom, student)),
    h("td", {}, student.level),
    h("td", {}, student.rounds ? outOf(student.solved, student.rounds) : h("span.help", {}, gettext("not played"))),
    operationCells(student.operations),
  );
}

showReport(
  ({ classroom }) =>
    Promise.all([
      get(`classes/${classroom}/accuracy/`),
      get(`assignments/?classroom=${classroom}&archived=false&page_size=${RECENT_DRILLS}`),
    ]),
  ([{ students, operations, threshold }, { results: drills }], ids) => {
    const groups = groupsToHelp(students);
    return [
      h(
        "div.lead",
        {},
        h("h1", {}, headline(groups, students, drills)),
        h("a.button.primary", { href: classPage(ids.classroom, "assign/") }, gettext("Assign a drill")),
      ),
      groups.length > 0 && h("ul.tiles", {}, groups.map((group) => groupTile(group, ids.classroom))),
      drills.length > 0 && [h("h2", {}, gettext("Latest drills")), h("ul.tiles", {}, drills.map((drill) => drillTile(drill, ids)))],
      h("h2", {}, gettext("Accuracy")),
      operationTiles(operations),
      table(
        gettext("Accuracy by student"),
        [gettext("Student"), gettext("Level"), gettext("Rounds solved"), ...OPERATORS.map(operationTitle)],
        students.map((student) => studentRow(student, ids.classroom)),
      ),
      accuracyNote(threshold),
    ];
  },
);
