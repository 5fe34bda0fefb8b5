/** The console's side column: who needs the teacher. */

import { hooksOf } from "../lib/activities.js";
import { byId, h } from "../lib/dom.js";
import { withWholeSums } from "../lib/sums.js";
import { format, gettext, ngettext, showSum } from "../lib/text.js";

export const isHere = ({ status }) => status !== "missing" && status !== "removed";
export const isStuck = ({ is_slow, is_guessing, misses, status }) => (is_slow || is_guessing || misses.length > 0) && !["removed", "disconnected"].includes(status);

function stuck(student, nameButton) {
  const { is_slow, misses, table } = student;
  const { task, minutes: spent } = hooksOf(byId("report").dataset.game).stuckOn?.(student) ?? {};
  const minutes = is_slow && format(ngettext("%(minutes)s minute", "%(minutes)s minutes", spent), { minutes: spent });
  return h(
    "li",
    {},
    h("p.buttons", {}, nameButton(student), table && h("span.tag", {}, format(gettext("Table %(table)s"), student)), minutes && h("span.tag.warn", {}, minutes)),
    student.is_guessing && h("p", {}, h("span.tag.warn", {}, gettext("Seems to be guessing"))),
    task,
    misses.length > 0 && h("p.help", {}, gettext("Missed the last three:"), " ", misses.map((written) => [h("code.tag", {}, written ? withWholeSums(showSum(written)) : gettext("pass")), " "])),
  );
}

/** @param {(student: any) => HTMLElement} nameButton */
export function drawAttention({ students, has_started }, nameButton) {
  const group = (title, status, look = "") => {
    const members = students.filter((each) => each.status === status);
    return members.length > 0 && h(`section.box${look}`, {}, h("h2", {}, `${title} (${members.length})`), h("p.buttons", {}, members.map(nameButton)));
  };
  const struggling = students.filter(isStuck);
  const boxes = [
    struggling.length > 0 &&
      h("section.box.attention", {}, h("h2", {}, `${gettext("Stuck")} (${struggling.length})`), h("ul.stuck", {}, struggling.map((each) => stuck(each, nameButton)))),
    group(gettext("Disconnected"), "disconnected", ".attention"),
    group(gettext("Not here yet"), "missing"),
    group(gettext("Removed"), "removed"),
  ].filter(Boolean);
  const allWell = has_started ? gettext("Everyone is here, and nobody is stuck.") : gettext("Everyone is here.");
  return boxes.length ? boxes : h("p.notice", {}, `✓ ${allWell}`);
}
