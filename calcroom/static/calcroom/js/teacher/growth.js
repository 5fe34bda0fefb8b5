/** Facts gained since placement: the answer, how sure it is, its weeks and each student. */

import { get } from "../lib/api.js";
import { chart, countTicks } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext, outOf, showDate } from "../lib/text.js";
import { answerOf, classPage, studentLink, table } from "./figures.js";
import { isReadOnly } from "./read-only.js";

/**
 * @typedef {{value: number, margin: number}} Estimate
 * @typedef {"grown" | "unclear" | "fallen" | "too_early"} Verdict
 * @typedef {{known_at_start: number, known: Estimate, fluent: Estimate}} Gains
 * @typedef {Gains & {students: number, counted: number, weeks: number, verdict: Verdict}} Growth Its figures are null if it is too early.
 * @typedef {{monday: string, counted: number, known: Estimate, fluent: Estimate}} Week
 * @typedef {{id: string, name: string, verdict: Verdict, standing: (Gains & {placed_on: string, as_of: string}) | null}} Student
 * @typedef {{sentence: string, growth: Growth, weeks: Week[], students: Student[]}} Report
 * @typedef {{classroom: string, student?: string, archived?: string}} Ids
 */

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const YEAR_MS = 52 * WEEK_MS; // The report has no earlier weeks.
const signed = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "exceptZero", maximumFractionDigits: 0 }).format;

/** @param {Ids} ids @returns {Promise<Report>} */
export const loadGrowth = ({ classroom, student }) => get(`classes/${classroom}/${student ? `students/${student}/` : ""}growth/`);

/** @param {Estimate} estimate */
const ends = ({ value, margin }) => ({ low: signed(value - margin), high: signed(value + margin) });

/** @param {Estimate} estimate */
const figure = (estimate) => [
  h("b", {}, signed(estimate.value)),
  " ",
  h("small", {}, format(gettext("likely %(low)s to %(high)s"), ends(estimate))),
];

/** @param {Report} report @param {Ids} ids */
function basis({ growth, students: [{ standing }] }, ids) {
  if (ids.student && standing) {
    const days = { first: showDate(standing.placed_on), last: showDate(standing.as_of) };
    return format(gettext("From their placement on %(first)s to their latest play on %(last)s."), days);
  }
  const weeks = Math.max(1, Math.round(growth.weeks));
  const words = ngettext(
    "This rests on %(count)s students, over about %(weeks)s week.",
    "This rests on %(count)s students, over about %(weeks)s weeks.",
    weeks,
  );
  return format(words, { count: outOf(growth.counted, growth.students), weeks });
}

/** @param {Growth} growth */
function doubt({ known, verdict }) {
  const range = format(gettext("It is an estimate: the true change is very likely between %(low)s and %(high)s facts."), ends(known));
  return verdict === "unclear" ? `${range} ${gettext("That is too little to tell from chance.")}` : range;
}

/** @param {Report} report @param {Ids} ids */
function whyTooEarly({ students }, ids) {
  const placed = students.filter(({ standing }) => standing).length;
  const mayAssign = placed < students.length && !ids.archived && !isReadOnly;
  const assign = classPage(ids.classroom, `assign/${ids.student ? `?student=${ids.student}` : ""}`);
  return h(
    "p",
    {},
    gettext("Growth shows after a placement and several more days of practice. New play takes about 15 minutes to count here."),
    " ",
    !ids.student && [format(gettext("Placed so far: %(count)s."), { count: outOf(placed, students.length) }), " "],
    mayAssign && [gettext("A student's first Daily Deal is their placement."), " ", h("a", { href: assign }, gettext("Or assign one"))],
  );
}

/** @param {Verdict} verdict */
function advice(verdict) {
  if (verdict === "grown") return null;
  const words =
    verdict === "fallen"
      ? gettext("Facts fade without practice, as after a holiday. A few minutes on most days brings them back.")
      : gettext("Growth needs practice on most days, and is small if most facts were known already.");
  return h(
    `p.notice${verdict === "fallen" ? ".warn" : ""}`,
    {},
    words,
    " ",
    h("a", { href: "?tab=facts" }, gettext("See which facts to go over")),
  );
}

/** The sentence, and what a teacher needs to trust it. @param {Report} report @param {Ids} ids */
export function growthAnswer(report, ids) {
  const { growth } = report;
  const heading = answerOf({ student: ids.student }, report.sentence);
  if (growth.verdict === "too_early") return [heading, whyTooEarly(report, ids)];
  return [heading, h("p", {}, basis(report, ids), " ", doubt(growth)), advice(growth.verdict)];
}

/** @param {Growth} growth */
function figureTiles({ known_at_start, known, fluent }) {
  /** @param {string} title @param {import("../lib/dom.js").Child} body */
  const tile = (title, body) => h("li.box", {}, h("p.help", {}, title), h("div.tally", {}, body));
  return h(
    "ul.tiles",
    {},
    tile(gettext("Known at placement"), [
      h("b", {}, Math.round(known_at_start)),
      " ",
      h("small", {}, gettext("estimated, with facts not asked")),
    ]),
    tile(gettext("Change in facts known"), figure(known)),
    tile(gettext("Change in facts fluent"), figure(fluent)),
  );
}

/** It starts from 0 in the week of the first placement. A week with no play keeps its place. @param {Report} report */
function growthChart({ weeks, students }) {
  const [measured, last] = [weeks[0], weeks[weeks.length - 1]].map(({ monday }) => Date.parse(monday));
  const placed = Math.min(...students.map(({ standing }) => (standing ? Date.parse(standing.placed_on) : measured)));
  const weeksBefore = last - placed > YEAR_MS ? 0 : Math.max(1, Math.ceil((measured - placed) / WEEK_MS));
  const first = measured - weeksBefore * WEEK_MS;
  const mondays = Array.from({ length: (last - first) / WEEK_MS + 1 }, (_, at) =>
    new Date(first + at * WEEK_MS).toISOString().slice(0, 10),
  );
  const slots = mondays.map((day) => weeks.find(({ monday }) => monday === day));
  const ranges = slots.map((week) => (week ? [week.known.value - week.known.margin, week.known.value + week.known.margin] : null));
  const fluent = slots.map((week) => week?.fluent.value ?? null);
  const drawn = [...ranges.flat(), ...fluent].map((value) => value ?? 0);
  const [, step, top] = countTicks(drawn.map(Math.abs));
  const ticks = [-top, -step, 0, step, top].filter((tick) => tick > Math.min(0, ...drawn) - step);
  /** @type {import("../lib/chart.js").Series[]} */
  const series = [
    { shape: "band", values: ranges },
    { shape: "join", values: weeksBefore ? [0, ...Array(weeksBefore - 1).fill(null), weeks[0].known.value] : [] },
    { shape: "line", look: "dashed", values: fluent },
    { shape: "line", values: slots.map((week) => week?.known.value ?? null) },
  ];
  return chart(mondays.map(showDate), series, { ticks, show: signed });
}

/** @param {Report} report @param {Ids} ids */
function byWeek(report, ids) {
  const title = gettext("Facts gained since placement");
  const key = { stroke: gettext("Known"), pale: gettext("Likely range"), dashed: gettext("Fluent") };
  const rows = report.weeks.map(({ monday, counted, known, fluent }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, showDate(monday)),
      h("td.tally", {}, figure(known)),
      h("td.tally", {}, figure(fluent)),
      !ids.student && h("td", {}, counted),
    ),
  );
  const headings = [gettext("Week of"), gettext("Known"), gettext("Fluent"), ...(ids.student ? [] : [gettext("Students")])];
  return h(
    "section.box",
    {},
    h("h2", {}, title),
    growthChart(report),
    h(
      "p.chart-key",
      {},
      Object.entries(key).map(([look, text]) => h(`span.${look}`, {}, text)),
    ),
    h("details", {}, h("summary", {}, gettext("The chart as a table")), table(title, headings, rows.reverse())),
  );
}

/** @param {Student} student @param {string} classroom */
function studentRow(student, classroom) {
  const { standing, verdict } = student;
  const name = h("th", { scope: "row" }, studentLink(classroom, student));
  if (!standing)
    return h(
      "tr",
      {},
      name,
      h("td", {}, h("span.help", {}, gettext("not placed yet"))),
      ["–", "–", "–"].map((blank) => h("td", {}, blank)),
    );
  const mark = verdict !== "grown" && [" ", h("small", {}, verdict === "fallen" ? gettext("▼ fallen") : gettext("no clear change"))];
  return h(
    "tr",
    {},
    name,
    h("td", {}, Math.round(standing.known_at_start)),
    verdict === "too_early"
      ? [h("td", {}, h("span.help", {}, gettext("too early to say"))), h("td", {}, "–")]
      : [h(`td.tally${verdict === "fallen" ? ".weak" : ""}`, {}, figure(standing.known), mark), h("td.tally", {}, figure(standing.fluent))],
    h("td", {}, showDate(standing.as_of)),
  );
}

/** @param {Student[]} students @param {string} classroom */
const studentsTable = (students, classroom) =>
  table(
    gettext("Growth by student"),
    [
      gettext("Student"),
      gettext("Known at placement"),
      gettext("Change in facts known"),
      gettext("Change in facts fluent"),
      gettext("Last played"),
    ],
    students.map((student) => studentRow(student, classroom)),
  );

/** @param {Report} report @param {Ids} ids */
export function growthInFull(report, ids) {
  const { growth, weeks, students } = report;
  if (growth.verdict === "too_early") return growthAnswer(report, ids);
  return [
    growthAnswer(report, ids),
    h("div.growth", {}, figureTiles(growth), weeks.length > 1 && byWeek(report, ids)),
    !ids.student && studentsTable(students, ids.classroom),
    h(
      "p.help",
      {},
      gettext("Growth counts all play since placement, in any class, whatever the filter. Being asked more questions does not raise it."),
    ),
  ];
}
