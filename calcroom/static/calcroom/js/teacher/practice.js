/** A group of students, and the drill that would help them. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { classPage, studentLink } from "./figures.js";

// The other kinds of mistake show in number facts, so their practice is the child's missed facts.
const PRACTICE_FOR = {
  left_to_right: { focus: "operation", operation: "*", answering: "expression" },
  addition_first: { focus: "operation", operation: "-", answering: "expression" },
  reversed: { focus: "operation", operation: "-" },
  dropped_remainder: { focus: "operation", operation: "/" },
  lost_carry: { focus: "operation", operation: "+" },
  smaller_from_larger: { focus: "operation", operation: "-" },
};

/** @param {string} mistake */
export const practiceFor = (mistake) => PRACTICE_FOR[mistake] ?? { focus: "weak_facts" };

export const names = (students, classroom) =>
  h("p", {}, students.map((student, at) => [at > 0 && ", ", studentLink(classroom, student)]));

/** @param {Record<string, string>} focus The assignment form's fields to fill in. */
export function practiceLink(students, classroom, focus) {
  const query = new URLSearchParams([...Object.entries(focus), ...students.map(({ id }) => ["student", id])]);
  return h("a.button", { href: classPage(classroom, `assign/?${query}`) }, gettext("Assign practice"));
}
