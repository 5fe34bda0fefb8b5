/** What an import would do, and what it did. */

import { byId, fill, h } from "../lib/dom.js";
import { format, gettext, listOf, ngettext } from "../lib/text.js";

const ROWS_AT_FIRST = 100;
const CLASSES_NAMED = 8;
const ANY_ID = "00000000-0000-0000-0000-000000000000";

const count = (students, status) => students.filter((each) => each.status === status).length;
const counted = (number, sentence) => number > 0 && format(sentence, { count: number });

function headline({ problems, students }) {
  const added = students.length - count(students, "present");
  if (problems.length) return gettext("This list cannot be imported yet");
  if (!students.length) return gettext("Pick at least one class");
  if (!added) return gettext("Everyone is already there");
  return counted(added, ngettext("%(count)s student will be added", "%(count)s students will be added", added));
}

function details({ students, classes, left_out: { length: leftOut } }, lacksName) {
  const present = count(students, "present");
  const gaining = students.filter((each) => each.gains_id).length;
  const made = lacksName ? [] : classes.filter(({ id }) => !id).map(({ name }) => `“${name}”`);
  return [
    present < students.length && counted(present, ngettext("%(count)s is already there.", "%(count)s are already there.", present)),
    counted(gaining, ngettext("%(count)s missing ID will be filled in.", "%(count)s missing IDs will be filled in.", gaining)),
    counted(leftOut, ngettext("%(count)s row is left out.", "%(count)s rows are left out.", leftOut)),
    made.length > CLASSES_NAMED
      ? counted(made.length, ngettext("%(count)s class will be made.", "%(count)s classes will be made.", made.length))
      : made.length > 0 && format(ngettext("The class %(names)s will be made.", "The classes %(names)s will be made.", made.length), { names: listOf(made) }),
    lacksName && gettext("Name the new class below, or choose one of yours."),
  ].filter(Boolean).join(" ");
}

/** A long one shows its first rows, and the rest when asked. */
function table(id, caption, headings, items, toRow) {
  const body = h("tbody", {}, items.slice(0, ROWS_AT_FIRST).map(toRow));
  const showAll = ({ target }) => {
    fill(body, items.map(toRow));
    target.parentElement.focus({ preventScroll: true });
    target.remove();
  };
  return items.length > 0 && h("div.box.flush", { id, tabindex: 0, role: "region", "aria-label": caption },
    h("table", {}, h("caption", {}, caption), h("thead", {}, h("tr", {}, headings.filter(Boolean).map((each) => h("th", { scope: "col" }, each)))), body),
    items.length > ROWS_AT_FIRST && h("button.button", { onclick: showAll }, format(gettext("Show all %(count)s"), { count: items.length })));
}

function studentTable(students, showsClasses) {
  const showsIds = students.some((each) => each.school_id);
  const tags = { new: ["good", gettext("New")], joins: ["good", gettext("From another class")], present: ["", gettext("Already there")] };
  const headings = [gettext("Name"), showsIds && gettext("ID"), showsClasses && gettext("Class"), gettext("Status")];
  return table("students", gettext("Students"), headings, students, ({ name, known_as: knownAs, school_id: id, classes, status }) => h("tr", {},
    h("th", { scope: "row" }, h("bdi", {}, name), knownAs && knownAs !== name && h("small", {}, format(gettext("Stays “%(name)s” here"), { name: knownAs }))),
    showsIds && h("td", {}, id),
    showsClasses && h("td", {}, classes.map((each) => h("div", {}, h("bdi", {}, each)))),
    h("td", {}, h(`span.tag.${tags[status][0]}`, {}, tags[status][1]))));
}

function leftOutTable(leftOut) {
  return table("left-out", gettext("Left out"), [gettext("Name"), gettext("Row"), gettext("Why")], leftOut, ({ name, row, sheet, reason }) =>
    h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name || "—")), h("td", {}, row, sheet && h("small", {}, sheet)), h("td", {}, reason)));
}

/** @param {object} plan @param {boolean} lacksName Whether the new class still has no name. */
export function showPreview(plan, lacksName) {
  const { students, problems, notes } = plan;
  byId("answer").textContent = headline(plan);
  byId("details").textContent = problems.length ? "" : details(plan, lacksName);
  byId("verdict").classList.toggle("attention", problems.length > 0);
  byId("import").hidden = problems.length > 0 || students.every((each) => each.status === "present" && !each.gains_id);
  fill(byId("problems"), problems.map((each) => h("li", {}, each)));
  fill(byId("notes"), notes.map((each) => h("li", {}, each)));
  fill(byId("people"), studentTable(students, !lacksName), leftOutTable(plan.left_out));
}

export function showDone({ students, classes }) {
  const done = byId("done");
  const link = (page, id) => ({ href: done.dataset[page].replace(ANY_ID, id) });
  const added = students.length - count(students, "present");
  fill(done,
    h("h2", { tabindex: -1 }, counted(added, ngettext("Added %(count)s student", "Added %(count)s students", added)) || gettext("The list is up to date")),
    h("ul", {}, classes.map(({ id, name, joining }) => h("li.lead", {},
      h("p", {}, h("a", link("students", id), h("strong", {}, name)), " ", joining > 0 && h("span.tag.good", {}, counted(joining, ngettext("%(count)s added", "%(count)s added", joining)))),
      h(`a.button.${classes.length === 1 ? "primary" : ""}`, link("cards", id), gettext("Print sign-in cards"))))),
    h("p", {}, h("a", { href: location.pathname }, gettext("Import another list"))));
}
