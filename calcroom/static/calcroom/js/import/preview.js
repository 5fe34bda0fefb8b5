/** What an import would do, and what it did. */

import { byId, fill, h } from "../lib/dom.js";
import { format, gettext, listOf, ngettext } from "../lib/text.js";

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

/** @param {object} plan @param {boolean} lacksName Whether the new class still has no name. */
export function showVerdict(plan, lacksName) {
  const { problems, notes } = plan;
  byId("answer").textContent = headline(plan);
  byId("details").textContent = problems.length ? "" : details(plan, lacksName);
  byId("verdict").classList.toggle("attention", problems.length > 0);
  fill(byId("problems"), problems.map((each) => h("li", {}, each)));
  fill(byId("notes"), notes.map((each) => h("li", {}, each)));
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
