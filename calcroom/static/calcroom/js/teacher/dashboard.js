/** The class's overview: who needs help, who has finished, then the figures. */

import { allOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { h, meter } from "../lib/dom.js";
import { SEPARATOR, format, gettext, listOf, ngettext, showDate, showDay, showTopic } from "../lib/text.js";
import {
  OPERATORS, accuracyNote, classPage, noPlay, operationCells, operationTiles, operationTitle, solvedCell, studentLink, table,
} from "./figures.js";
import { fold } from "./fold.js";
import { groupTiles } from "./groups.js";
import { guessingNotice } from "./guessing.js";
import { movingUp } from "./levels.js";
import { nameLinks } from "./practice.js";
import { isReadOnly } from "./read-only.js";

const RECENT_DRILLS = 3;
const TOPICS_NAMED = 4;

export const load = ({ classroom, query }) =>
  Promise.all([get(`classes/${classroom}/overview/?${query}`), get(`assignments/?classroom=${classroom}&archived=false&scheduled=false&page_size=${RECENT_DRILLS}`)]);

function topicsOf({ kind, practice }) {
  if (kind === "tables") return practice.tables.map((table) => showTopic("*", table));
  return kind === "operation" ? [showTopic(practice.operation)] : [];
}

function headline({ guessing, ...overview }, [latest], anyPlay, neverPlayed) {
  const groups = [...overview.table_groups, ...overview.groups];
  const sized = (some) => new Set(some.flatMap(({ students }) => students.map(({ id }) => id))).size;
  const topics = [...new Set(groups.flatMap(topicsOf))];
  const count = sized(groups);
  if (count && topics.length <= TOPICS_NAMED && count === sized(groups.filter((group) => group.topics.length))) {
    return format(ngettext("%(count)s student needs help with %(signs)s", "%(count)s students need help with %(signs)s", count), { count, signs: listOf(topics) });
  }
  if (count) return format(ngettext("%(count)s student needs help", "%(count)s students need help", count), { count });
  if (guessing.length) return format(ngettext("%(count)s student seems to be guessing", "%(count)s students seem to be guessing", guessing.length), { count: guessing.length });
  if (!anyPlay) return neverPlayed ? gettext("Nobody has played yet") : gettext("No play to count here");
  if (!latest) return gettext("Nothing to reteach so far");
  return format(gettext("%(finished)s of %(assigned)s have finished %(title)s"), latest);
}

const note = (title, ...body) => h("li", {}, h("b", {}, title), h("p", {}, body));

function stoppedNote(stopped, size, classroom) {
  const [title, latest] = [gettext("No play for a week"), stopped.at(-1).last_day];
  if (stopped.length === size && size > 1) return latest && note(title, format(gettext("Nobody has played since %(day)s."), { day: showDate(latest) }));
  const when = ({ last_day }) => (last_day ? format(gettext("last on %(day)s"), { day: showDate(last_day) }) : gettext("never played"));
  return note(title, nameLinks(stopped, classroom, (each) => [" ", h("small", {}, `(${when(each)})`)]));
}

function notes({ ready, stopped, absent, accuracy }, ids) {
  const listed = [
    ready.length > 0 && note(gettext("Ready to move up"), movingUp(ready, accuracy, ids)),
    stopped.length > 0 && stoppedNote(stopped, accuracy.students.length, ids.classroom),
    absent.length > 0 && note(gettext("Absent"), nameLinks(absent, ids.classroom)),
  ].filter(Boolean);
  return listed.length > 0 && h("ul.box.notes", {}, listed);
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
      drill.due_at && `${SEPARATOR}${format(gettext("Due %(day)s"), { day: showDay(drill.due_at, zone) })}`,
    ),
  );
}

const studentRow = (student, classroom) =>
  h("tr", {}, h("th", { scope: "row" }, studentLink(classroom, student)), h("td", {}, student.level), operationCells(student.operations), solvedCell(student));

const accuracyTable = ({ students, threshold, questions }, classroom) => [
  table(
    gettext("Accuracy by student"),
    [gettext("Student"), gettext("Level"), ...OPERATORS.map(operationTitle), gettext("Rounds solved")],
    students.map((student) => studentRow(student, classroom)),
  ),
  accuracyNote(threshold),
  questions > 0 && h("p.help", {}, gettext("Quick-fact questions are left out too, since they are chosen so that some are missed.")),
];

export function draw([overview, { results: latestDrills }], ids) {
  const { accuracy } = overview;
  const sections = allOf("classSection").map((section) => section(overview, ids.classroom)).filter(Boolean);
  const hasAnswers = accuracy.rounds > 0 || OPERATORS.some((op) => accuracy.operations[op].total);
  const anyPlay = hasAnswers || sections.length > 0;
  const drills = /assignment=|session=/.test(ids.query) ? [] : latestDrills;
  const neverPlayed = !location.search.match(/period|work|game/) && !overview.stopped.some(({ last_day }) => last_day) && !document.querySelector("#week td .done");
  return [
    h(
      "div.lead",
      {},
      h("h1", {}, headline(overview, drills, anyPlay, neverPlayed)),
      !ids.archived && !isReadOnly && h("a.button", { href: classPage(ids.classroom, "assign/") }, gettext("Assign a drill")),
    ),
    !anyPlay && noPlay(),
    groupTiles(overview, ids),
    guessingNotice(overview.guessing, ids.classroom),
    notes(overview, ids),
    drills.length > 0 && [h("h2", {}, gettext("Latest drills")), h("ul.tiles", {}, drills.map((drill) => drillTile(drill, ids)))],
    operationTiles(gettext("Accuracy in rounds"), accuracy.operations),
    anyPlay && fold("each-student", gettext("Each student's figures"), hasAnswers && accuracyTable(accuracy, ids.classroom), sections),
  ];
}
