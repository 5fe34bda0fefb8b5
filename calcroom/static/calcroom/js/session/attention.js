/** The console's side column: who needs the teacher. */

import { h } from "../lib/dom.js";
import { format, gettext, ngettext, showSum } from "../lib/text.js";

export const isStuck = ({ is_slow, misses, status }) => (is_slow || misses.length > 0) && !["removed", "disconnected"].includes(status);

/** @param {{rank: number | null}[]} hand */
export const showHand = (hand) => hand.map(({ rank }) => rank ?? gettext("Joker")).join(", ");

export function showPuzzle(puzzle) {
  const sentences = { won: gettext("Puzzle %(place)s: won"), lost: gettext("Puzzle %(place)s: lost at %(placed)s of %(to_place)s") };
  return format(sentences[puzzle.outcome] ?? gettext("Puzzle %(place)s: %(placed)s of %(to_place)s"), puzzle);
}

function onWhat({ result, hand, way, question }) {
  if (question) return h("p", {}, format(gettext("Check question: %(question)s"), { question: showSum(question) }));
  return [
    h("p", {}, format(gettext("Make %(result)s from %(cards)s"), { result, cards: showHand(hand) })),
    h("p.help", {}, way ? format(gettext("One way: %(way)s"), { way: showSum(way) }) : gettext("There is no way: they should pass.")),
  ];
}

function stuck(student, nameButton) {
  const { task, puzzle, is_slow, misses, table } = student;
  const spent = task?.minutes ?? puzzle?.idle_minutes;
  const minutes = is_slow && format(ngettext("%(minutes)s minute", "%(minutes)s minutes", spent), { minutes: spent });
  return h(
    "li",
    {},
    h("p.buttons", {}, nameButton(student), table && h("span.tag", {}, format(gettext("Table %(table)s"), student)), minutes && h("span.tag.warn", {}, minutes)),
    task && onWhat(task),
    puzzle && h("p", {}, showPuzzle(puzzle)),
    misses.length > 0 && h("p.help", {}, gettext("Missed the last three:"), " ", misses.map((written) => [h("code.tag", {}, showSum(written) || gettext("pass")), " "])),
  );
}

/** @param {(student: any) => HTMLElement} nameButton */
export function drawAttention({ students, stage }, nameButton) {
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
  const allWell = stage === "lobby" ? gettext("Everyone is here.") : gettext("Everyone is here, and nobody is stuck.");
  return boxes.length ? boxes : h("p.notice", {}, `✓ ${allWell}`);
}
