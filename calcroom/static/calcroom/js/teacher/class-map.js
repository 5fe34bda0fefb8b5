/** The whole class on one fact map, and the facts that most of it is missing. */

import { h } from "../lib/dom.js";
import { factGrid, stateCell } from "../lib/fact-map.js";
import { EVERY_STATE, STATES, stateKey } from "../lib/fact-states.js";
import { format, gettext, remarkOn, showQuestion } from "../lib/text.js";
import { table } from "./figures.js";
import { names } from "./practice.js";

/** @typedef {{left: number, op: string, right: number, students: import("../lib/fact-states.js").StateCounts}} FactStates */

const WORTH_A_LESSON = 0.25; // The share of a class.

/** @param {FactStates} fact @param {number} size */
function cell(fact, size) {
  const counts = fact.students;
  const commonest = EVERY_STATE.reduce((best, state) => (counts[state] > counts[best] ? state : best));
  const state = counts.learning >= WORTH_A_LESSON * size ? "learning" : commonest;
  const told = EVERY_STATE.filter((each) => counts[each]).map((each) => `${STATES[each].name} ${counts[each]}`);
  const mark = state !== "not_met" && [STATES[state].mark, h("small", {}, counts[state])];
  return stateCell(state, mark, remarkOn(showQuestion(fact), told.join(", ")));
}

/** @param {{students: number, facts: Record<string, FactStates[]>}} mastery */
export function classMap({ students, facts }) {
  const about = gettext(
    "Each cell has the commonest state among these %(students)s students, and how many are in it. It is marked Learning if a quarter are.",
  );
  /** @param {FactStates[]} own */
  const learning = (own) => own.reduce((sum, fact) => sum + fact.students.learning, 0);
  const hardestFirst = Object.entries(facts).sort(([, a], [, b]) => learning(b) - learning(a));
  const grids = hardestFirst.map(([op, own]) => factGrid(op, own, "", (fact) => cell(fact, students)));
  return h(
    "section.box.class-map",
    {},
    h("h2", {}, gettext("What the class knows now, from all its play")),
    stateKey(),
    h("div.fact-maps", {}, grids),
    h("p.help", {}, format(about, { students })),
  );
}

/** @param {(FactStates & {missed_by: object[]})[]} facts @param {string} classroom */
export function practiseTable(facts, classroom) {
  const rows = facts.map((fact) =>
    h("tr", {}, h("th", { scope: "row" }, showQuestion(fact)), h("td.wraps", {}, names(fact.missed_by, classroom))),
  );
  return table(gettext("Facts to practise"), [gettext("Facts to practise"), gettext("Missed when last asked")], rows);
}
