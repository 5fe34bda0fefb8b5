/** Ask whether a line such as "García López, Ana María" is one child or two. */

import { byId } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";
import { currentLines, forgetLines } from "./lines.js";
import { renumbered } from "./renumbering.js";

/** @type {string | undefined} The API's `commas`, once the teacher has answered. */
let answer;
let rowAsked = 0;

export const currentCommas = () => answer;

/** @param {string} [kept] */
export function forgetCommas(kept) {
  answer = kept;
}

/** The answer holds while the line that was asked about does. @param {string} before @param {string} after */
export function commasAfterTyping(before, after) {
  const [kept] = Object.keys(renumbered({ [rowAsked]: true }, before, after));
  if (kept) rowAsked = Number(kept);
  else answer = undefined;
}

/** @param {() => void} onChange */
export function offerCommas(onChange) {
  byId("comma-question").addEventListener("change", (/** @type {Event} */ event) => {
    answer = /** @type {HTMLInputElement} */ (event.target).value;
    forgetLines(currentLines()); // The new lines must take their places among the others.
    onChange();
  });
}

/** @param {{text: string, row: number, answer: string} | null} question */
export function showCommas(question) {
  byId("comma-question").hidden = !question;
  if (!question) return;
  rowAsked = question.row;
  const sentence = gettext("Is “%(text)s” one child or two? Lines like it are read the same way.");
  byId("comma-asked").textContent = format(sentence, { text: question.text });
  for (const choice of byId("comma-question").querySelectorAll("input")) choice.checked = choice.value === question.answer;
}
