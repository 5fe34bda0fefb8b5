/** Groups to reteach: who, their own steps, and their practice in one click. */

import { newKey, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { h } from "../lib/dom.js";
import { format, gettext, listOf, ngettext, outOf, showSum, showTopic } from "../lib/text.js";
import { classPage, ownSteps, studentLink } from "./figures.js";
import { practiceForm } from "./practice.js";
import { isReadOnly } from "./read-only.js";

const MEMBERS_SHOWN = 4;
const TABLES_SHOWN = 3;
const seconds = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "second", unitDisplay: "narrow", maximumFractionDigits: 1 }).format;

const ownAnswer = ({ written, is_right, ms }) =>
  h(is_right ? "code.tag.sum" : "code.tag.slip.sum", {}, showSum(written), ms !== null && ` (${seconds(ms / 1000)})`);

/** @param {object} practice An assignment's settings. */
export function assignButton(students, practice, { classroom, archived, refresh }, label) {
  if (archived || isReadOnly) return null;
  const headers = { "Idempotency-Key": newKey() }; // If the answer is lost, a second press finds the same drill.
  async function onclick({ currentTarget: button }) {
    button.disabled = true;
    const made = await attempt(() => post("assignments/", { ...practice, classroom, students: students.map(({ id }) => id) }, headers));
    if (!made) return void (button.disabled = false);
    button.parentElement.replaceWith(practiceSet(made, classroom, label));
    document.querySelector(`[data-key="${CSS.escape(label)}"]`).focus();
    refresh();
  }
  const about = h("span.unseen", {}, `: ${label}`);
  return h(
    "div.buttons.screen-only",
    {},
    h("button.button", { onclick, "data-key": label }, gettext("Assign practice"), about),
    h("a.help", { href: practiceForm(students, classroom, practice) }, gettext("Options"), about.cloneNode(true)),
  );
}

export const practiceSet = (drill, classroom, label) =>
  h(
    "p.practice-set",
    {},
    h("a", { href: classPage(classroom, `assignments/${drill.id}/`), "data-key": label }, `✓ ${format(gettext("Assigned: %(title)s"), drill)}`),
    h("small", {}, format(gettext("%(finished)s of %(assigned)s finished"), drill)),
  );

function members(students, ids) {
  const stepsShown = students.length > 2 ? 2 : 3;
  const item = ({ tally, steps, answers, ...student }) =>
    h(
      "li",
      {},
      h("p", {}, !ids.student && studentLink(ids.classroom, student), " ", tally && h("small", {}, format(gettext("%(count)s right"), { count: outOf(tally.correct, tally.total) }))),
      answers.length ? h("p.buttons", {}, answers.slice(0, ids.student ? 3 : student.is_slow ? 1 : 2).map(ownAnswer)) : ownSteps(steps.slice(0, stepsShown)),
    );
  const shown = students.length > MEMBERS_SHOWN + 1 ? MEMBERS_SHOWN : students.length;
  const count = students.length - shown;
  const more = format(ngettext("%(count)s more student", "%(count)s more students", count), { count });
  return h(
    "div",
    {},
    h("ul.members", {}, students.slice(0, shown).map(item)),
    count > 0 && h("details", {}, h("summary", {}, more), h("ul.members", {}, students.slice(shown).map(item))),
  );
}

function byNeed(students, ids, { tables: [table] }) {
  const [slow, unsure] = [true, false].map((isSlow) => students.filter(({ is_slow }) => is_slow === isSlow));
  const part = (some, sentence) => some.length > 0 && [h("h3", {}, format(sentence, { count: some.length, table })), members(some, ids)];
  return h(
    "div.needs",
    {},
    part(unsure, ids.student ? gettext("Does not know the %(table)ss") : ngettext("%(count)s does not know the %(table)ss", "%(count)s do not know the %(table)ss", unsure.length)),
    part(slow, ids.student ? gettext("Knows the %(table)ss, but is slow") : ngettext("%(count)s knows the %(table)ss, but is slow", "%(count)s know the %(table)ss, but are slow", slow.length)),
  );
}

const groupTile = ({ title, students, practice, assigned }, ids, listed = members) =>
  h(
    "li.box.attention",
    {},
    h("h2", {}, title),
    assigned ? practiceSet(assigned, ids.classroom, title) : assignButton(students.filter((each) => !each.has_practice), practice, ids, title),
    listed(students, ids, practice),
  );

/** Accuracy in rounds may flag the same children for the same tables, and that is one lesson. */
export function groupTiles({ groups, table_groups }, ids) {
  const isListed = (id, table) => table_groups.some(({ practice, students }) => practice.tables[0] === table && students.some((each) => each.id === id));
  const isRepeat = ({ kind, practice, students }) => kind === "tables" && students.every(({ id }) => practice.tables.every((table) => isListed(id, table)));
  const tables = table_groups.map((group) => groupTile(group, ids, byNeed));
  const first = [...tables.slice(0, TABLES_SHOWN), ...groups.filter((group) => !isRepeat(group)).map((group) => groupTile(group, ids))];
  const rest = listOf(table_groups.slice(TABLES_SHOWN).map(({ practice }) => showTopic("*", practice.tables[0])));
  return [
    first.length > 0 && h("ul.tiles.groups", {}, first),
    rest && h("details.more-groups", {}, h("summary", {}, format(gettext("More groups: %(topics)s"), { topics: rest })), h("ul.tiles.groups", {}, tables.slice(TABLES_SHOWN))),
  ];
}
