/** A session's tables, as the teacher and the projector show them. */

import { h, squeezable } from "../../../calcroom/js/lib/dom.js";
import { format, gettext, ngettext, SEPARATOR } from "../../../calcroom/js/lib/text.js";
import { isHere } from "../../../calcroom/js/session/attention.js";

/** @typedef {{id: string, name: string, label: string, table: number, status: string}} Student */

const SEATS = 4;
/** @type {Record<string, string>} */
const PHASES = {
  dealing: gettext("Round %(round)s %(separator)s dealing"),
  choosing: gettext("Round %(round)s %(separator)s making %(result)s"),
  calling: gettext("Round %(round)s %(separator)s calls are open"),
};

/** @param {number} table */
const heading = (table) => h("h2", {}, format(gettext("Table %(table)s"), { table }));

/** @param {Student[]} students */
const tablesOf = (students) => [...new Set(students.map(({ table }) => table))].sort((one, other) => one - other);

/**
 * @param {{students: Student[], tables: any[], has_started: boolean}} room
 * @param {(student: Student) => any} studentRow
 */
export function drawTables({ students, tables, has_started }, studentRow) {
  const seated = students.filter((each) => each.table && (has_started ? isHere(each) : each.status !== "removed"));
  /** @param {number} number */
  const tile = (number) => {
    const table = tables.find((each) => each.number === number);
    const phase = table && format(PHASES[table.phase], { ...table, separator: SEPARATOR.trim() });
    const count = table?.robots ?? 0;
    const robots = format(ngettext("and %(count)s robot", "and %(count)s robots", count), { count });
    return h(
      "li.box",
      {},
      h("div", {}, heading(number), phase && h("p.help", {}, phase)),
      h("ul.people", {}, seated.filter((each) => each.table === number).map(studentRow)),
      count > 0 && h("p.help", {}, robots),
    );
  };
  const numbers = tablesOf(seated);
  return numbers.length > 0 && h("ul.tiles.tables", {}, numbers.map(tile));
}

/** @param {{joined: Student[]}} room */
export function projectTables({ joined }) {
  /** @param {number} table */
  const tile = (table) =>
    h(
      "li.panel",
      {},
      heading(table),
      joined.filter((each) => each.table === table).map(({ name }) => squeezable(name)),
    );
  return h("ul.seating", {}, tablesOf(joined).map(tile));
}

/**
 * @param {Student} student
 * @param {{students: Student[], has_started: boolean}} room
 * @param {(body: object) => void} change
 */
export function tableButtons(student, { students, has_started }, change) {
  /** @param {Student} each */
  const hasSeat = (each) => each.table && each.status !== "removed" && (!has_started || each.status !== "missing");
  const others = students.filter((each) => each.id !== student.id && hasSeat(each));
  /** @param {number} table */
  const taken = (table) => others.filter((each) => each.table === table).length;
  const last = Math.max(0, student.table ?? 0, ...others.map(({ table }) => table)) + 1;
  const count = has_started ? last : Math.max(last, Math.ceil(students.length / SEATS));
  const tables = Array.from({ length: count }, (_, at) => at + 1).filter((table) => table !== student.table && taken(table) < SEATS);
  /** @param {number} table */
  const label = (table) => format(taken(table) ? gettext("Table %(table)s") : gettext("Table %(table)s (empty)"), { table });
  const partners = others.filter(({ table }) => table !== student.table).sort((one, other) => one.table - other.table);
  /** @param {Student} each */
  const option = (each) => h("option", { value: each.id }, format(gettext("%(name)s, table %(table)s"), { ...each, name: each.label }));
  const partner = /** @type {HTMLSelectElement} */ (h("select", { id: "swap" }, partners.map(option)));
  const onclick = () => change({ swap_with: partner.value });
  const swap = h("div.joined", {}, partner, h("button.button", { onclick }, gettext("Swap")));
  return [
    h("h3", {}, gettext("Move to")),
    h(
      "div.buttons",
      {},
      tables.map((table) => h("button.button", { onclick: () => change({ table }) }, label(table))),
      !has_started && student.table && h("button.button", { onclick: () => change({ table: null }) }, gettext("Any table")),
    ),
    hasSeat(student) && partners.length > 0 && h("div.field", {}, h("label", { for: "swap" }, gettext("Or swap seats with")), swap),
  ];
}
