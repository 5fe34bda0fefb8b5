/** Groups to reteach: who, their own steps, and their practice in one click. */

import { newKey, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext, outOf } from "../lib/text.js";
import { classPage, ownSteps, studentLink } from "./figures.js";
import { practiceForm } from "./practice.js";

const MEMBERS_SHOWN = 4;

/** @param {object} practice An assignment's settings. */
export function assignButton(students, practice, { classroom, archived, refresh }, label) {
  if (archived) return null;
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
  const item = ({ tally, steps, ...student }) =>
    h(
      "li",
      {},
      h("p", {}, !ids.student && studentLink(ids.classroom, student), " ", tally && h("small", {}, format(gettext("%(count)s right"), { count: outOf(tally.correct, tally.total) }))),
      ownSteps(steps.slice(0, stepsShown)),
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

export const groupTile = ({ title, students, practice, assigned }, ids) =>
  h(
    "li.box.attention",
    {},
    h("h2", {}, title),
    assigned ? practiceSet(assigned, ids.classroom, title) : assignButton(students.filter((each) => !each.has_practice), practice, ids, title),
    members(students, ids),
  );
