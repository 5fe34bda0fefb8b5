/** A square of facts that fills in as they are learned. It is its own table. */

import { h } from "./dom.js";
import { OPERATION_NAMES, SIGNS, format, gettext, outOf, remarkOn, showQuestion } from "./text.js";

const STATUSES = {
  known: gettext("Known"),
  practising: gettext("Needs practice"),
  met: gettext("Used to make a Result"),
  not_seen: gettext("Not seen yet"),
};
const MISSED_SHOWN = 4;
const MARKS = { practising: "?", met: "•", not_seen: "" };

function cell(fact, op) {
  if (!fact) return h("td");
  const [row, column] = fact.pair;
  const count = fact.total ? `, ${outOf(fact.correct, fact.total)}` : "";
  const title = remarkOn(`${fact.left} ${SIGNS[op]} ${fact.right}`, `${STATUSES[fact.status]}${count}`);
  const mark = MARKS[fact.status] ?? { "+": row + column, "*": row * column }[op] ?? "✓";
  return h(`td.${fact.status}`, { title }, h("span", { "aria-hidden": "true" }, mark), h("span.unseen", {}, title));
}

/** @param {string} op @param {any[]} facts */
function square(op, facts) {
  const byPair = new Map(facts.map((fact) => [String(fact.pair), fact]));
  const side = [...new Set(facts.flatMap(({ pair }) => pair))].sort((a, b) => a - b);
  const at = (row, column) => byPair.get(`${row},${column}`) ?? ("+*".includes(op) ? byPair.get(`${column},${row}`) : null);
  const known = facts.filter(({ status }) => status === "known").length;
  const missed = facts.filter(({ status }) => status === "practising").slice(0, MISSED_SHOWN);
  const practise = format(gettext("To practise: %(facts)s"), { facts: missed.map((fact) => showQuestion({ ...fact, op })).join(", ") });
  const grid = h(
    "table.fact-map",
    {},
    h("caption", {}, h("b", {}, OPERATION_NAMES[op]), " ", format(gettext("%(known)s of %(all)s facts"), { known, all: facts.length })),
    h("tr", {}, h("th", { scope: "col" }, "+*".includes(op) ? SIGNS[op] : "="), side.map((column) => h("th", { scope: "col" }, column))),
    side.map((row) => h("tr", {}, h("th", { scope: "row" }, "+*".includes(op) ? row : `${SIGNS[op]}${row}`), side.map((column) => cell(at(row, column), op)))),
  );
  return h("div", {}, grid, missed.length > 0 && h("p.to-practise", {}, practise));
}

/** @param {Record<string, any[]>} facts By operator. */
export const factMaps = (facts) => [
  h(
    "ul.fact-key",
    {},
    Object.entries(STATUSES).map(([status, meaning]) => h("li", {}, h(`span.${status}`, { "aria-hidden": "true" }, MARKS[status] ?? 12), meaning)),
  ),
  h("div.fact-maps", {}, Object.entries(facts).map(([op, own]) => square(op, own))),
];
