/** How teachers' pages show Calculation. */

import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext, outOf } from "../../calcroom/js/lib/text.js";
import { studentLink, table, tallyText } from "../../calcroom/js/teacher/figures.js";
import { names, practiceLink } from "../../calcroom/js/teacher/practice.js";

const STEPS = ["1", "2", "3", "4", "wraps"];
const AIDS = { hint: gettext("hints"), undo: gettext("undos"), outlook: gettext("looks ahead"), restart: gettext("restarts"), replay: gettext("replays") };
const VARIANTS = { seven: gettext("Up to 7"), short: gettext("Short game"), medium: gettext("Medium game"), full: gettext("Full game") };

const stepTitle = (step) => (step === "wraps" ? gettext("Past the top") : `+${step}`);
export const hasPlayed = ({ played, counting }) => played > 0 || STEPS.some((step) => counting[step].total);

function resultCells({ played, won, won_unaided, cards_placed, cards_dealt, aids, levels }) {
  const used = Object.keys(AIDS).filter((aid) => aids[aid]);
  const lines = (texts) => (texts.length ? texts.map((text) => h("small", {}, text, " ")) : "–");
  return [
    h("td.tally", {}, played ? [outOf(won, played), " ", won > 0 && h("small", {}, format(gettext("%(won_unaided)s with no aid"), { won_unaided }))] : "–"),
    h("td", {}, cards_dealt ? outOf(cards_placed, cards_dealt) : "–"),
    h("td.tally", {}, lines(used.map((aid) => `${AIDS[aid]}: ${aids[aid]}`))),
    h("td.tally", {}, lines(Object.keys(VARIANTS).filter((key) => levels[key]).map((key) => format(gettext("level %(level)s in %(game)s"), { level: levels[key], game: VARIANTS[key] })))),
  ];
}

/** @param {{title: string, cell: (student: any) => import("../../calcroom/js/lib/dom.js").Child}} [extra] A column after the name. */
export function puzzleTable(students, classroom, extra) {
  const steps = STEPS.filter((step) => students.some(({ counting }) => counting[step].total));
  const name = (student) => h("th", { scope: "row" }, studentLink(classroom, student));
  const row = (student) => h("tr", {}, name(student), extra && h("td.progress", {}, extra.cell(student)), resultCells(student));
  const countingRow = (student) =>
    h("tr", {}, name(student), steps.map((step) => h(`td.operation.${student.counting[step].standing}`, {}, tallyText(student.counting[step]))));
  const headings = [gettext("Student"), extra?.title, gettext("Puzzles won"), gettext("Cards placed"), gettext("Aids used"), gettext("Next deal")];
  const note = steps.length
    ? gettext("Counting is the first card offered to each place while its number was hidden. “Past the top” is counting round from the highest card to 1.")
    : gettext("No counting yet. It is recorded when students play with the rows showing nothing.");
  return [
    table(gettext("Calculation by student"), headings.filter(Boolean), students.map(row)),
    steps.length > 0 && table(gettext("Counting on, by step"), [gettext("Counting on by"), ...steps.map(stepTitle)], students.filter(({ counting }) => steps.some((step) => counting[step].total)).map(countingRow)),
    h("p.help", {}, note),
  ];
}

/** A tile for each step that some students need help with. */
export const countingTiles = (students, classroom) =>
  STEPS.map((step) => {
    const weak = students.filter(({ counting }) => counting[step].standing === "weak");
    const title = step === "wraps" ? gettext("Counting past the top card") : format(gettext("Counting on by %(step)s"), { step });
    return weak.length > 0 && h("li.box.attention", {}, h("h2", {}, title), names(weak, classroom), practiceLink(weak, classroom, { game: "calculation", show: "nothing" }));
  });
