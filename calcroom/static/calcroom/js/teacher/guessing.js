/** Who seems to be guessing, in the same words on every teacher's page. */

import { h } from "../lib/dom.js";
import { format, gettext, outOf } from "../lib/text.js";
import { nameLinks } from "./practice.js";

/** @typedef {{id: string, name: string, guessed: number, answered: number}} Guesser */

export const guessedTag = () => h("span.tag.warn", {}, gettext("Guessed"));

/** @param {Guesser[]} guessers @param {string} classroom */
export function guessingNotice(guessers, classroom) {
  /** @param {Guesser} each */
  const share = ({ guessed, answered }) => [
    " ",
    h("small", {}, `(${format(gettext("%(count)s answers"), { count: outOf(guessed, answered) })})`),
  ];
  return (
    guessers.length > 0 &&
    h(
      "section.box.attention",
      {},
      h("p", {}, h("b", {}, gettext("Seems to be guessing")), " ", nameLinks(guessers, classroom, share)),
      h(
        "p.help",
        {},
        gettext("Misses or passes, one after another, far too quick to be real tries. Have a word, or sit with them for a few."),
      ),
    )
  );
}
