/** How teachers' pages show accuracy. A percentage never appears without its count. */

import { h, meter } from "../lib/dom.js";
import { labelOf } from "../lib/names.js";
import { OPERATION_NAMES, SIGNS, USES_DOTS, format, gettext, outOf, showSum } from "../lib/text.js";

/** @typedef {{correct: number, total: number, interval: number[] | null, standing: string}} Tally */

export const OPERATORS = Object.keys(OPERATION_NAMES);
const COLUMNS_ON_A_PHONE = 3;
const language = document.documentElement.lang;
export const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

/** @param {string} op */
export const operationTitle = (op) => (USES_DOTS ? OPERATION_NAMES[op] : `${SIGNS[op]} ${OPERATION_NAMES[op]}`);

/** @param {string} classroom @param {string} [rest] */
export const classPage = (classroom, rest = "") => `/teach/classes/${classroom}/${rest}`;

const FILTERS = ["period", "first_day", "last_day", "work", "game"];
const filters = String(new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => FILTERS.includes(name))));

/** It keeps the page's filters. @param {string} classroom @param {{id: string, name: string}} student */
export const studentLink = (classroom, { id, name }) =>
  h("a", { href: classPage(classroom, `students/${id}/${filters && `?${filters}`}`) }, h("bdi", {}, labelOf({ id, name })));

export const noPlay = () => h("p", {}, gettext("Figures appear here once there is play. For other dates, press Filter."));

/** What the ratings expected of the rated rounds, beside what came. */
export const predictedText = ({ rounds, predicted, observed }) =>
  format(gettext("Matched deals: %(observed)s of %(rounds)s solved, where %(predicted)s were predicted."), { rounds, observed, predicted: Math.round(predicted) });

export function solvedCell({ solved, rounds, calibration }) {
  if (!rounds) return h("td", {}, h("span.help", {}, gettext("not played")));
  const predicted = Math.round(calibration.predicted);
  const expected = calibration.rounds === rounds ? predicted : outOf(predicted, calibration.rounds);
  return h("td.tally", {}, outOf(solved, rounds), " ", calibration.rounds > 0 && h("small.caveat", {}, format(gettext("predicted %(expected)s"), { expected })));
}

/** A heading that is the page's own, unless the page is a student's. */
export const answerOf = ({ student }, text, ...actions) => h("div.lead", {}, h(student ? "h2" : "h1", {}, text), actions);

/** @param {Tally} tally */
export function tallyText({ correct, total, interval, standing }, withMeter = false) {
  if (!total) return h("div.tally", {}, h("small", {}, gettext("not seen")));
  if (!interval) return h("div.tally", {}, outOf(correct, total), " ", h("small.caveat", {}, gettext("not enough yet")));
  const range = format(gettext("likely %(low)s to %(high)s"), { low: percent(interval[0]), high: percent(interval[1]) });
  return h(
    `div.tally.${standing}`,
    {},
    h("b", {}, percent(correct / total)),
    " ",
    h("span.out-of", {}, outOf(correct, total)),
    standing === "weak" && [" ", h("b", { role: "img", "aria-label": gettext("needs help") }, "▼")],
    withMeter && meter(correct, total),
    " ",
    h("small.caveat", {}, range),
  );
}

/** @param {Record<string, Tally>} operations */
export const operationCells = (operations) =>
  OPERATORS.map((op) => h(`td.operation.${operations[op].standing}`, {}, tallyText(operations[op])));

/** @param {string} title @param {Record<string, Tally>} operations */
export function operationTiles(title, operations) {
  const tiles = OPERATORS.filter((op) => operations[op].total).map((op) => h("li.box", {}, h("h3.help", {}, operationTitle(op)), tallyText(operations[op], true)));
  return tiles.length > 0 && [h("h2", {}, title), h("ul.tiles.four", {}, tiles)];
}

/** On a phone, one that `stacks` puts each row's cells under their own headings. @param {string} label @param {string[]} headings @param {Element[]} rows */
export function table(label, headings, rows, stacks = headings.length > COLUMNS_ON_A_PHONE) {
  for (const cell of rows.flatMap((row) => [...row.cells])) {
    if (!["", "–"].includes(cell.textContent)) cell.dataset.heading = headings[cell.cellIndex];
  }
  return h(
    "div.box.flush",
    { role: "region", "aria-label": label, tabindex: 0 },
    h(
      stacks ? "table.figures.stacks" : "table.figures",
      {},
      h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", {}, rows),
    ),
  );
}

/** A child's own wrong steps, as evidence. @param {string[]} steps */
export const ownSteps = (steps) => h("p.buttons", {}, steps.map((step) => h("code.tag.slip.sum", {}, showSum(step))));

/** @param {number} threshold */
export const accuracyNote = (threshold) =>
  h(
    "p.help",
    {},
    format(
      gettext("Accuracy counts check questions and the steps that a child worked out alone. A step that lands on the Result card is left out, since its answer was on screen. ▼ marks an operation that is clearly below %(threshold)s."),
      { threshold: percent(threshold / 100) },
    ),
  );
