/** One student's overview, for their teacher. */

import { allOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { format, gettext, outOf, showDate, showDay, showNumber, showSum } from "../lib/text.js";
import { OPERATORS, classPage, noPlay, operationTiles, operationTitle, predictedText, table } from "./figures.js";
import { fold } from "./fold.js";
import { groupTiles } from "./groups.js";
import { growthAnswer, loadGrowth } from "./growth.js";
import { guessingNotice } from "./guessing.js";
import { movingUp } from "./levels.js";
import { loadObjectives, objectivesAt, objectivesSection } from "./objectives.js";

const FEWEST_ROUNDS = 5; // With fewer, the other games say more, so they are not folded away.

export const load = (ids) =>
  Promise.all([
    get(`classes/${ids.classroom}/students/${ids.student}/progress/?${ids.query}`),
    get(`classes/${ids.classroom}/overview/?${ids.query}`),
    loadGrowth(ids),
    loadObjectives(ids),
  ]);

const figure = (title, value, note) =>
  h("li.box", {}, h("h3.help", {}, title), h("div.tally", {}, h("b", {}, value), " ", h("small", {}, note)));

function missesTable(misses, { zone, classroom, student }, showsAccuracy) {
  const uncounted = gettext("not counted in accuracy");
  const row = ({ written, true_value, made_at, in_accuracy, game, round }) =>
    h(
      "tr",
      {},
      h(
        "th.tally",
        { scope: "row" },
        h("a.slip", { href: classPage(classroom, `students/${student}/games/${game}/#${round}`) }, showSum(written)),
        " ",
        showsAccuracy && !in_accuracy && h("span.help", { role: "img", "aria-label": uncounted }, "†"),
      ),
      h("td", {}, showNumber(true_value ?? "–")),
      h("td", {}, showDay(made_at, zone)),
    );
  return [
    table(gettext("Latest wrong steps"), [gettext("Latest wrong steps"), gettext("True value"), gettext("When")], misses.map(row)),
    showsAccuracy && misses.some(({ in_accuracy }) => !in_accuracy) && h("p.help", {}, `† ${gettext("Not counted in accuracy, which leaves out games of quick facts, whole expressions, and steps that were hinted, trivial or already on the screen.")}`),
  ];
}

function useTable(operations) {
  const row = (op) =>
    h("tr", {}, h("th", { scope: "row" }, operationTitle(op)), h("td", {}, operations[op].used), h("td", {}, operations[op].needed));
  return table(gettext("Operations used"), [gettext("All rounds ever with"), gettext("In their answer"), gettext("In the easiest way")], OPERATORS.map(row));
}

function playFigures({ claims, missed_passes, right_passes, hinted, solved, rounds, calibration, last_played_at }, zone) {
  return h(
    "ul.tiles.four",
    {},
    figure(gettext("Rounds solved"), outOf(solved, rounds), calibration.rounds > 0 && predictedText(calibration)),
    figure(gettext("Last steps right"), claims.total ? outOf(claims.correct, claims.total) : "–", gettext("Kept out of accuracy: the Result card showed the answer.")),
    figure(gettext("Passes"), missed_passes + right_passes, format(gettext("%(missed_passes)s had a way. Hinted rounds: %(hinted)s."), { missed_passes, hinted })),
    figure(gettext("Last played"), showDay(last_played_at, zone)),
  );
}

function notices({ ready, absent, stopped: [quiet], accuracy }, ids) {
  return [
    ready.length > 0 && h("p.notice", {}, gettext("Ready to move up"), ". ", movingUp(ready, accuracy, ids)),
    absent.length > 0 && h("p.notice.warn", {}, gettext("Absent from this session.")),
    quiet?.last_day && h("p.notice.warn", {}, format(gettext("No play since %(day)s."), { day: showDate(quiet.last_day) })),
  ];
}

export function draw([progress, overview, growth, objectives], ids) {
  const { accuracy, recent_misses, operations } = progress;
  const sections = allOf("studentSection").map((section) => section(progress, ids.classroom)).filter(Boolean);
  const [shown, folded] = accuracy.rounds < FEWEST_ROUNDS ? [sections, []] : [[], sections];
  return [
    notices(overview, ids),
    growth.growth.verdict !== "too_early" && h("section.box", {}, growthAnswer(growth, ids)),
    groupTiles(overview, ids),
    guessingNotice(overview.guessing, ids.classroom),
    !accuracy.rounds && !sections.length && !overview.absent.length && noPlay(),
    shown,
    operationTiles(gettext("Accuracy in rounds"), accuracy.operations),
    recent_misses.length > 0 && missesTable(recent_misses, ids, accuracy.rounds > 0),
    (accuracy.rounds > 0 || folded.length > 0) &&
      fold("each-game", gettext("Figures for each game"), accuracy.rounds > 0 && [h("h2", {}, gettext("Play")), playFigures(accuracy, ids.zone), useTable(operations)], folded),
    fold("objectives", gettext("Objectives"), objectivesSection(objectives, ids), h("section.box", {}, h("h2", {}, gettext("Their level practises")), objectivesAt(objectives, accuracy.level))),
  ];
}
