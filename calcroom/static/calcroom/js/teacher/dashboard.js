/** The class dashboard: who needs help, who has finished, then the figures. */

import { get } from "../lib/api.js";
import { h, meter } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { SIGNS, format, gettext, listOf, ngettext, outOf } from "../lib/text.js";
import {
  OPERATORS, accuracyNote, classPage, operationCells, operationTiles, operationTitle, ownSteps, showDay, studentLink, table,
} from "./figures.js";
import { names, practiceFor, practiceLink } from "./practice.js";
import { countingTiles, hasPlayed, puzzleTable } from "./puzzles.js";

const RECENT_DRILLS = 3;

function groupsToHelp(students) {
  return OPERATORS.map((op) => ({ op, students: students.filter((each) => each.operations[op].standing === "weak") }))
    .filter((group) => group.students.length)
    .sort((one, other) => other.students.length - one.students.length);
}

function headline(groups, students, [latest], puzzlers) {
  if (groups.length) {
    const count = new Set(groups.flatMap((group) => group.students)).size;
    const signs = listOf(groups.map(({ op }) => SIGNS[op]));
    return format(ngettext("%(count)s student needs help with %(signs)s", "%(count)s students need help with %(signs)s", count), { count, signs });
  }
  if (!students.some((student) => student.rounds) && !puzzlers.length) return gettext("Nobody has played yet");
  if (!latest) return gettext("No operation is flagged");
  return format(gettext("%(finished)s of %(assigned)s have finished %(title)s"), latest);
}

const groupTile = ({ op, students }, classroom) =>
  h(
    "li.box.attention",
    {},
    h("h2", {}, operationTitle(op)),
    names(students, classroom),
    practiceLink(students, classroom, { focus: "operation", operation: op }),
  );

function habitTiles(students, classroom) {
  const habits = students.flatMap((student) => student.skill.mistakes.map((habit) => ({ ...habit, student })));
  return [...new Set(habits.map(({ kind }) => kind))].map((kind) => {
    const own = habits.filter((habit) => habit.kind === kind);
    const group = own.map(({ student }) => student);
    return h(
      "li.box.attention",
      {},
      h("h2", {}, format(gettext("Possibly: %(name)s"), own[0])),
      names(group, classroom),
      ownSteps(own.flatMap(({ examples }) => examples.slice(0, own.length > 1 ? 1 : 3)).slice(0, 3)),
      practiceLink(group, classroom, practiceFor(kind)),
    );
  });
}

function readyTile(students, classroom) {
  const ready = students.filter(({ skill }) => skill.ready_to_move_up);
  const advice = h("p.help", {}, gettext("Open a name to raise their highest level."));
  return ready.length > 0 && h("li.box", {}, h("h2", {}, gettext("Ready to move up")), names(ready, classroom), advice);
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
    operationCells(student.operations),
    h("td", {}, student.rounds ? outOf(student.solved, student.rounds) : h("span.help", {}, gettext("not played"))),
  );
}

showReport(
  ({ classroom }) =>
    Promise.all([
      get(`classes/${classroom}/accuracy/`),
      get(`assignments/?classroom=${classroom}&archived=false&page_size=${RECENT_DRILLS}`),
      get(`classes/${classroom}/calculation/`),
    ]),
  ([{ students, operations, threshold }, { results: drills }, calculation], ids) => {
    const puzzlers = calculation.students.filter(hasPlayed);
    const groups = groupsToHelp(students);
    const tiles = [
      ...groups.map((group) => groupTile(group, ids.classroom)),
      ...habitTiles(students, ids.classroom),
      ...countingTiles(puzzlers, ids.classroom),
      readyTile(students, ids.classroom),
    ].filter(Boolean);
    return [
      h(
        "div.lead",
        {},
        h("h1", {}, headline(groups, students, drills, puzzlers)),
        h("a.button.primary", { href: classPage(ids.classroom, "assign/") }, gettext("Assign a drill")),
      ),
      tiles.length > 0 && h("ul.tiles", {}, tiles),
      drills.length > 0 && [h("h2", {}, gettext("Latest drills")), h("ul.tiles", {}, drills.map((drill) => drillTile(drill, ids)))],
      (!puzzlers.length || students.some(({ rounds }) => rounds)) && [
        h("h2", {}, gettext("Accuracy")),
        operationTiles(operations),
        table(
          gettext("Accuracy by student"),
          [gettext("Student"), gettext("Level"), ...OPERATORS.map(operationTitle), gettext("Rounds solved")],
          students.map((student) => studentRow(student, ids.classroom)),
        ),
        accuracyNote(threshold),
      ],
      puzzlers.length > 0 && [h("h2", {}, gettext("Calculation")), puzzleTable(puzzlers, ids.classroom)],
    ];
  },
);
