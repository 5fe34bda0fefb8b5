/** Progress against one curriculum's objectives, and the switch to the other. */

import { recall, remember } from "../board/memory.js";
import { get } from "../lib/api.js";
import { h, meter } from "../lib/dom.js";
import { EVERY_STATE, STATES } from "../lib/fact-states.js";
import { format, gettext, outOf, SEPARATOR } from "../lib/text.js";
import { table } from "./figures.js";
import { names } from "./practice.js";

/**
 * @typedef {import("../lib/fact-states.js").State} State
 * @typedef {import("../lib/fact-states.js").StateCounts} StateCounts
 * @typedef {{facts: number, known: number, fluent: number, likely: number, students: StateCounts, learning: object[]}} Progress
 * @typedef {{label: string, gloss: string, year_group: number, levels: number[], progress: Progress | null}} Objective
 * @typedef {{curriculum: string, year_group: number | null, students: number, objectives: Objective[]}} Report
 * @typedef {{classroom: string, student?: string, refresh: () => void}} Ids
 */

/** @type {Record<string, string>} */
export const CURRICULA = { england: gettext("England's national curriculum"), common_core: gettext("Common Core") };

let chosen = ""; // It holds even if the browser stores nothing.

/** @param {Ids} ids @returns {Promise<Report>} */
export function loadObjectives({ classroom, student }) {
  const curriculum = chosen || recall(`curriculum:${classroom}`);
  const query = new URLSearchParams({ ...(curriculum in CURRICULA && { curriculum }), ...(student && { student }) });
  return get(`classes/${classroom}/objectives/?${query}`);
}

/** @param {Objective} objective */
const described = ({ label, gloss }) => [h("span.tag", {}, label), " ", gloss];

/** @param {Report} report @param {number} level */
export const objectivesAt = ({ objectives }, level) =>
  h(
    "ul.members",
    {},
    objectives.filter(({ levels }) => levels.includes(level)).map((each) => h("li", {}, h("p", {}, described(each)))),
  );

/** @param {string} shown @param {Ids} ids */
function switchFrom(shown, { classroom, refresh }) {
  const [[other, name]] = Object.entries(CURRICULA).filter(([key]) => key !== shown);
  function onclick() {
    chosen = other;
    remember(`curriculum:${classroom}`, other);
    refresh();
  }
  return h("button.button.screen-only", { onclick, "data-key": "curriculum" }, format(gettext("Switch to %(name)s"), { name }));
}

/** @param {{fluent: number, known: number, likely: number}} counts @param {number} whole */
function shareCell({ fluent, known, likely }, whole) {
  const parts = Object.entries({ fluent, known, likely }).filter(([, count]) => count);
  const told = parts.map(([state, count]) => `${STATES[/** @type {State} */ (state)].name}\u00a0${count}`);
  const reached = fluent + known + likely;
  const bar = /** @type {HTMLElement} */ (meter(reached, whole));
  bar.style.setProperty("--seen", `${reached && (100 * (fluent + known)) / reached}%`);
  return h("td.tally.reached", {}, h("b", {}, outOf(reached, whole)), bar, " ", h("small", {}, told.join(SEPARATOR)));
}

/** Rounded so that the parts never add up to more than there are. @param {Progress} progress */
function factsCell(progress) {
  const [fluent, shown, reached] = [progress.fluent, progress.known, progress.known + progress.likely].map(Math.round);
  return shareCell({ fluent, known: shown - fluent, likely: reached - shown }, progress.facts);
}

/** @param {Progress} progress @param {string} classroom */
function othersCell({ students, learning }, classroom) {
  const summary = h("summary", {}, format(gettext("Still learning: %(count)s"), { count: learning.length }));
  return h(
    "td.wraps",
    {},
    learning.length > 0 && h("details", {}, summary, names(learning, classroom)),
    students.not_met > 0 && h("p", {}, format(gettext("Not asked yet: %(count)s"), { count: students.not_met })),
  );
}

/** @param {Progress} progress */
function ownCell({ students }) {
  const own = EVERY_STATE.find((state) => students[state]) ?? "not_met";
  // Beside an objective, "Not met" would read as failed.
  return h("td", {}, own === "not_met" ? gettext("Not asked yet") : `${STATES[own].mark} ${STATES[own].name}`);
}

/** Those that name facts. @param {Report} report @param {Ids} ids */
export function objectivesSection({ curriculum, year_group, students, objectives }, ids) {
  const rows = objectives.flatMap((objective) => {
    const { progress } = objective;
    if (!progress) return [];
    const isThisYears = objective.year_group === year_group;
    const heading = h("th.objective", { scope: "row" }, described(objective), isThisYears && [" ", h("b", {}, gettext("(this year)"))]);
    if (ids.student) return h("tr", {}, heading, ownCell(progress), factsCell(progress));
    return h("tr", {}, heading, shareCell(progress.students, students), factsCell(progress), othersCell(progress, ids.classroom));
  });
  const columns = ids.student
    ? [gettext("Now"), gettext("Facts known or likely")]
    : [gettext("Students who know it, or likely do"), gettext("Its facts, on average"), gettext("The others")];
  return [
    h("div.lead", {}, h("h2", {}, CURRICULA[curriculum]), switchFrom(curriculum, ids)),
    table(gettext("Objectives"), [gettext("Objectives"), ...columns], rows, true),
    h(
      "p.help",
      {},
      gettext(
        "Fluent, known or likely means that 9 in 10 of an objective's facts are at least that. A likely fact has not been asked yet. Most objectives ask for more than facts, and only the facts are measured.",
      ),
    ),
  ];
}
