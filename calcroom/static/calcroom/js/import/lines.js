/** The lines of a list, each of which a teacher can untick or correct. */

import { byId, fill, h } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";

/**
 * @typedef {object} Entry A student, or a line that has a `reason` for not being one.
 * @property {string} line
 * @property {string} name
 * @property {string} [reason]
 * @property {"new" | "joins" | "present"} [status]
 * @property {string} [school_id]
 * @property {string[]} [classes]
 * @property {string | null} [known_as]
 *
 * @typedef {"unclear" | "students" | "left_out"} Group
 * @typedef {Record<Group, Entry[]>} Plan
 * @typedef {{heading: string, cell: (entry: Entry) => import("../lib/dom.js").Child}} Column
 */

const ROWS_AT_FIRST = 100;
/** @type {[Group, string, string][]} */
const GROUPS = [
  ["unclear", "unclear", gettext("Correct or untick")],
  ["students", "students", gettext("Students")],
  ["left_out", "left-out", gettext("Left out")],
];
const TAGS = { new: gettext("New"), joins: gettext("From another class"), present: gettext("Already there") };

/** @type {Record<string, string | null>} The API's `lines`. */
let said = {};
/** @type {Map<string, Line>} */
const lines = new Map();
/** @type {Map<Group, Table>} */
const tables = new Map();
let onChange = () => {};

export const currentLines = () => said;

/** @param {() => void} listener */
export function offerLines(listener) {
  onChange = listener;
}

/** The list, or the way it is read, has changed. @param {typeof said} [kept] */
export function forgetLines(kept = {}) {
  said = kept;
  lines.clear();
  tables.clear();
}

/** It stays in the table where it first was, so that nothing moves from under a finger. */
class Line {
  /** @param {Entry} entry @param {Group} group */
  constructor({ line, name }, group) {
    this.key = line;
    this.group = group;
    this.name = name;
    /** Whether ticking it must name it, since the reader would not take it so. */
    this.needsName = Boolean(said[line]) || (group === "left_out" && !(line in said));
    this.isOutAnyway = group === "left_out" && !(line in said);
    this.box = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", onchange: () => this.tell() }));
    this.label = /** @type {HTMLElement} */ (h("label"));
    this.field = /** @type {HTMLInputElement} */ (h("input", { maxlength: 100, "aria-label": gettext("Corrected name"), hidden: "" }));
    this.field.addEventListener("keydown", (event) => this.onKey(event));
    this.field.addEventListener("blur", () => this.close(this.field.value !== this.name));
    this.button = /** @type {HTMLElement} */ (h("button.link", { type: "button", onclick: () => this.open() }, gettext("Edit")));
    this.text = h("bdi");
    this.aside = h("small");
    this.head = h("th", { scope: "row" }, fill(this.label, this.box, this.text), this.field, this.aside);
    this.tail = h("td", {}, this.button);
    this.row = h("tr", {}, this.head, this.tail);
  }

  /** @param {Entry} entry @param {Group} group Where the reader now puts it. @param {Column[]} columns */
  show(entry, group, columns) {
    const { name, known_as: knownAs } = entry;
    if (said[this.key] !== null) this.name = name;
    this.box.checked = group !== "left_out";
    this.text.textContent = this.name || "—";
    this.aside.textContent = knownAs && knownAs !== name ? format(gettext("Stays “%(name)s” here"), { name: knownAs }) : "";
    this.button.setAttribute("aria-label", format(gettext("Edit “%(name)s”"), { name: this.name }));
    while (this.head.nextElementSibling !== this.tail) this.head.nextElementSibling?.remove();
    this.head.after(...columns.map(({ cell }) => h("td", {}, cell(entry))));
  }

  tell() {
    if (this.box.checked ? !this.needsName : this.isOutAnyway) delete said[this.key];
    else said[this.key] = this.box.checked ? this.name : null;
    onChange();
  }

  open() {
    this.field.value = this.name;
    this.label.hidden = true;
    this.field.hidden = false;
    this.field.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    this.close(event.key === "Enter");
    this.button.focus();
  }

  /** @param {boolean} keeps */
  close(keeps) {
    if (!this.label.hidden) return;
    this.label.hidden = false;
    this.field.hidden = true;
    if (!keeps || !this.field.value.trim()) return;
    this.name = this.text.textContent = this.field.value.trim();
    this.needsName = this.box.checked = true;
    this.tell();
  }
}

/** A long one shows its first rows, and the rest when asked. */
class Table {
  /** @param {string} id @param {string} caption */
  constructor(id, caption) {
    /** @type {Element[]} */
    this.rows = [];
    this.limit = ROWS_AT_FIRST;
    this.headings = h("tr");
    this.body = h("tbody");
    this.more = /** @type {HTMLElement} */ (h("button.button", { type: "button", onclick: () => this.showAll() }));
    const table = h("table", {}, h("caption", {}, caption), h("thead", {}, this.headings), this.body);
    this.element = /** @type {HTMLElement} */ (
      h("div.box.flush", { id, tabindex: 0, role: "region", "aria-label": caption }, table, this.more)
    );
  }

  /** @param {Element[]} rows @param {Column[]} columns */
  show(rows, columns) {
    const headings = [gettext("Name"), ...columns.map(({ heading }) => heading), h("span.unseen", {}, gettext("Edit"))];
    fill(
      this.headings,
      headings.map((each) => h("th", { scope: "col" }, each)),
    );
    this.rows = rows;
    this.more.textContent = format(gettext("Show all %(count)s"), { count: rows.length });
    this.more.hidden = rows.length <= this.limit;
    arrange(this.body, rows.slice(0, this.limit));
  }

  showAll() {
    this.limit = Infinity;
    arrange(this.body, this.rows);
    this.element.focus({ preventScroll: true });
    this.more.hidden = true;
  }
}

/** Leaves alone what is in place, which would lose the focus. @param {Element} parent @param {Element[]} children */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Entry} entry */
const verdict = ({ status, reason }) => (status ? h(`span.tag.${status === "present" ? "" : "good"}`, {}, TAGS[status]) : reason);

/** @param {Plan} plan @param {boolean} showsClasses @returns {Record<Group, Column[]>} */
function columnsOf({ students }, showsClasses) {
  /** @type {Column[]} */
  const ofStudents = [];
  if (students.some((each) => each.school_id)) ofStudents.push({ heading: gettext("ID"), cell: (each) => each.school_id });
  if (showsClasses)
    ofStudents.push({ heading: gettext("Class"), cell: (each) => each.classes?.map((name) => h("div", {}, h("bdi", {}, name))) });
  const why = [{ heading: gettext("Why"), cell: verdict }];
  return { unclear: why, students: [...ofStudents, { heading: gettext("Status"), cell: verdict }], left_out: why };
}

/** @param {Plan} plan @param {boolean} showsClasses */
export function showLines(plan, showsClasses) {
  const columns = columnsOf(plan, showsClasses);
  const shown = new Set();
  for (const [group] of GROUPS) {
    for (const entry of plan[group]) {
      const line = lines.get(entry.line) ?? new Line(entry, group);
      lines.set(entry.line, line);
      line.show(entry, group, columns[line.group]);
      shown.add(line);
    }
  }
  const elements = GROUPS.flatMap(([group, id, caption]) => {
    const rows = [...lines.values()].filter((line) => line.group === group && shown.has(line)).map(({ row }) => row);
    const table = tables.get(group) ?? new Table(id, caption);
    tables.set(group, table);
    table.show(rows, columns[group]);
    return rows.length ? [table.element] : [];
  });
  arrange(byId("people"), elements);
}
