/** A square of facts that fills in as they are learned. It is its own table. */

import { h } from "./dom.js";
import { OPERATION_NAMES, SIGNS, format, gettext, outOf } from "./text.js";

const STATUSES = {
  known: gettext("Got it right"),
  practising: gettext("Needs practice"),
  met: gettext("Used to make a Result"),
  not_seen: gettext("Not seen yet"),
};
const MARKS = { practising: "?", met: "•", not_seen: "" };

function cell(fact, op) {
  if (!fact) return h("td");
  const [row, column] = fact.pair;
  const count = fact.total ? `, ${outOf(fact.correct, fact.total)}` : "";
  const title = `${fact.left} ${SIGNS[op]} ${fact.right}: ${STATUSES[fact.status]}${count}`;
  const mark = MARKS[fact.status] ?? ("+-".includes(op) ? row + column : row * column);
  return h(`td.${fact.status}`, { title }, h("span", { "aria-hidden": "true" }, mark), h("span.unseen", {}, title));
}

/** @param {string} op @param {any[]} facts */
function square(op, facts) {
  const byPair = new Map(facts.map((fact) => [String(fact.pair), fact]));
  const side = [...new Set(facts.flatMap(({ pair }) => pair))].sort((a, b) => a - b);
  const at = (row, column) => byPair.get(`${row},${column}`) ?? ("+*".includes(op) ? byPair.get(`${column},${row}`) : null);
  const known = facts.filter(({ status }) => status === "known").length;
  const sentence = "+*".includes(op) ? gettext("row %(sign)s column = square") : gettext("square %(sign)s row = column");
  return h(
    "table.fact-map",
    {},
    h("caption", {}, h("b", {}, OPERATION_NAMES[op]), " ", format(gettext("%(known)s of %(all)s facts"), { known, all: facts.length }), h("small", {}, format(sentence, { sign: SIGNS[op] }))),
    h("tr", {}, h("th", { scope: "col" }, SIGNS[op]), side.map((column) => h("th", { scope: "col" }, column))),
    side.map((row) => h("tr", {}, h("th", { scope: "row" }, row), side.map((column) => cell(at(row, column), op)))),
  );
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
