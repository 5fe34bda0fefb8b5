/** The fact map, and heat maps of accuracy in rounds. Each is its own table. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { factMaps } from "../lib/fact-map.js";
import { SIGNS, USES_DOTS, format, gettext, listOf, outOf, remarkOn, showQuestion, showTopic } from "../lib/text.js";
import { classMap, practiseTable } from "./class-map.js";
import { OPERATORS, answerOf, noPlay, operationTitle, percent, table, tallyText } from "./figures.js";
import { fold } from "./fold.js";
import { assignButton, practiceSet } from "./groups.js";
import { nameLinks, names } from "./practice.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const SIDES = { "+": range(1, 10), "-": range(1, 10), "*": range(2, 12), "/": range(2, 12) };
const FACTS_NAMED = 3;
const HEATS = {
  sound: gettext("On target"),
  shaky: gettext("Under the target"),
  weak: gettext("Clearly under it"),
  few: gettext("Under 10 tries, all right"),
  missed: gettext("Under 10 tries, with a miss"),
  unseen_fact: gettext("Not seen"),
};
const MARKS = { shaky: "▽", weak: "▼" };

export const load = ({ classroom, student, query }) =>
  Promise.all([get(`classes/${classroom}/facts/?${query}`), get(`classes/${classroom}/mastery/?${query}`), student && get(`classes/${classroom}/students/${student}/progress/?period=today`)]);

function heatOf({ correct, total, standing }, threshold) {
  if (standing === "not_enough") return correct < total ? "missed" : "few";
  if (standing === "fine") return Math.round((100 * correct) / total) < threshold ? "shaky" : "sound";
  return total ? "weak" : "unseen_fact";
}

function cell(tally, threshold, name) {
  if (!tally?.total) return h("td.unseen_fact", {}, h("span.unseen", {}, HEATS.unseen_fact));
  const heat = heatOf(tally, threshold);
  const title = remarkOn(name, `${outOf(tally.correct, tally.total)}. ${HEATS[heat]}`);
  const shown = [tally.interval && h("b", {}, MARKS[heat], h("wbr"), percent(tally.correct / tally.total)), h("small", {}, tally.correct, "/", h("wbr"), tally.total)];
  return h(`td.${heat}`, { title }, h("span", { "aria-hidden": "true" }, shown), h("span.unseen", {}, title));
}

const grid = (title, corner, columns, rows) =>
  h(
    "section.box.heat",
    { role: "region", "aria-label": title, tabindex: 0 },
    h("table", {}, h("caption", {}, title), h("tr", {}, corner && h("th", { scope: "col" }, corner), columns.map((each) => h("th", { scope: "col" }, each))), rows),
  );

function heatMap(op, facts, threshold) {
  const isSymmetric = "+*".includes(op);
  const byPair = new Map(facts.map((fact) => [String(fact.pair), fact]));
  const at = (row, column) => {
    const fact = byPair.get(`${row},${column}`) ?? (isSymmetric && byPair.get(`${column},${row}`));
    return cell(fact?.tally, threshold, fact && showQuestion({ ...fact, op }));
  };
  const row = (number) => h("tr", {}, h("th", { scope: "row" }, isSymmetric ? number : `${SIGNS[op]}${number}`), SIDES[op].map((column) => at(number, column)));
  return grid(operationTitle(op), isSymmetric ? SIGNS[op] : "=", SIDES[op], SIDES[op].map(row));
}

function hardestTable(hardest, { classroom, student }) {
  const row = (fact) => h("tr", {}, h("th", { scope: "row" }, showQuestion(fact)), h("td", {}, tallyText(fact.tally)), !student && h("td.wraps", {}, names(fact.missed_by, classroom)));
  return table(gettext("Hardest facts"), [gettext("Hardest facts"), gettext("Right"), !student && gettext("Missed by")].filter(Boolean), hardest.map(row));
}

/** From the model of each child, unless the page is about some particular rounds. */
function whatToGoOver({ weak_tables, hardest, has_practice, assigned }, { to_practise, group }, { query }) {
  const isNarrowed = /assignment=|session=|game=|last_day=|last_week/.test(query) && hardest.length > 0;
  if (group && !isNarrowed) return { named: to_practise.slice(0, FACTS_NAMED), tables: [], ...group };
  const named = hardest.slice(0, FACTS_NAMED);
  const missers = [...new Map(named.flatMap(({ missed_by }) => missed_by.map((each) => [each.id, each]))).values()];
  const students = missers.map((each) => ({ ...each, has_practice: has_practice.includes(each.id) }));
  return { named, tables: weak_tables, students, assigned, practice: { focus: "weak_facts" } };
}

function lead({ named, tables, students, assigned, practice }, ids) {
  if (!named.length) return answerOf(ids, gettext("No number fact was missed"));
  const weakTables = tables.map((number) => showTopic("*", number));
  const questions = named.map((fact) => showQuestion(fact).replaceAll(" ", "\u00a0"));
  const topics = USES_DOTS ? [...questions, ...weakTables] : [...weakTables, ...questions]; // "la tabla del 3, 8 : 4" has a decimal in it.
  const answer = format(gettext("Go over %(facts)s"), { facts: listOf(topics) });
  const unset = students.filter((each) => !each.has_practice);
  return [
    answerOf(ids, answer, assigned ? practiceSet(assigned, ids.classroom, answer) : assignButton(unset, practice, ids, answer)),
    !ids.student && h("p.help", {}, gettext("Practice on their own missed facts, for:"), " ", nameLinks(students, ids.classroom)),
  ];
}

function inRounds({ facts, tables, hardest, threshold }, tried, ids) {
  const titles = SIDES["*"].map((number) => (USES_DOTS ? number : showTopic("*", number)));
  return [
    h("ul.heat-key", {}, Object.entries(HEATS).map(([heat, meaning]) => h("li", {}, h(`span.${heat}`, { "aria-hidden": "true" }, MARKS[heat]), meaning))),
    facts["*"].length > 0 && grid(gettext("Times tables"), null, titles, h("tr", {}, SIDES["*"].map((number) => cell(tables[number], threshold, showTopic("*", number))))),
    h("div.heat-maps", {}, tried.map((op) => heatMap(op, facts[op], threshold))),
    h("p.help", {}, format(gettext("Each cell is right answers out of tries. The target is %(threshold)s. For subtracting and dividing, the column is the answer."), { threshold: percent(threshold / 100) })),
    hardest.length > 0 && hardestTable(hardest, ids),
  ];
}

export function draw([maps, mastery, own], ids) {
  const tried = OPERATORS.filter((op) => maps.facts[op].length);
  const childsMap = own && h("section.box", {}, h("h2", {}, gettext("The fact map that they see, from all their play")), factMaps(own.facts));
  if (!tried.length && !mastery.students) return [answerOf(ids, gettext("No number facts to show")), noPlay(), childsMap];
  return [
    lead(whatToGoOver(maps, mastery, ids), ids),
    childsMap || (mastery.students > 0 && [classMap(mastery), mastery.to_practise.length > 0 && practiseTable(mastery.to_practise, ids.classroom)]),
    tried.length > 0 && fold("in-rounds", gettext("Accuracy in rounds"), inRounds(maps, tried, ids)),
  ];
}
