/** One student's figures, for their teacher. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { factMaps } from "../lib/fact-map.js";
import { showReport } from "../lib/report.js";
import { format, gettext, outOf, showNumber } from "../lib/text.js";
import { OPERATORS, operationTiles, operationTitle, ownSteps, showDay, table } from "./figures.js";
import { hasPlayed, puzzleTable } from "./puzzles.js";

const figure = (title, value, note) =>
  h("li.box", {}, h("h3.help", {}, title), h("div.tally", {}, h("b", {}, value), " ", h("small", {}, note)));

const habitTile = ({ name, count, examples }) =>
  h(
    "li.box.attention",
    {},
    h("h2", {}, format(gettext("Possibly: %(name)s"), { name })),
    ownSteps(examples),
    h("p.help", {}, format(gettext("%(count)s times lately, which is more than chance."), { count })),
  );

function missesTable(misses, zone) {
  const row = ({ written, true_value, made_at, in_accuracy }) =>
    h(
      "tr",
      {},
      h("th.tally", { scope: "row" }, written, " ", !in_accuracy && h("small", {}, gettext("not counted in accuracy"))),
      h("td", {}, showNumber(true_value ?? "–")),
      h("td", {}, showDay(made_at, zone)),
    );
  return table(gettext("Latest wrong steps"), [gettext("Latest wrong steps"), gettext("True value"), gettext("When")], misses.map(row));
}

function useTable(operations) {
  const row = (op) =>
    h("tr", {}, h("th", { scope: "row" }, operationTitle(op)), h("td", {}, operations[op].used), h("td", {}, operations[op].needed));
  return table(gettext("Operations used"), [gettext("Rounds with"), gettext("In their answer"), gettext("In the easiest way")], OPERATORS.map(row));
}

function playFigures({ accuracy, calibration }, zone) {
  const { claims, missed_passes, right_passes, hinted } = accuracy;
  const expected = { ...calibration, predicted: Math.round(calibration.predicted) };
  return h(
    "ul.tiles.four",
    {},
    figure(
      gettext("Rounds solved"),
      outOf(accuracy.solved, accuracy.rounds),
      calibration.rounds > 0 && format(gettext("In drills: %(observed)s of %(rounds)s, where %(predicted)s were predicted."), expected),
    ),
    figure(gettext("Last steps right"), claims.total ? outOf(claims.correct, claims.total) : "–", gettext("Kept out of accuracy: the Result card showed the answer.")),
    figure(gettext("Passes"), missed_passes + right_passes, format(gettext("%(missed_passes)s had a way. Hinted rounds: %(hinted)s."), { missed_passes, hinted })),
    figure(gettext("Last played"), showDay(accuracy.last_played_at, zone)),
  );
}

showReport(
  ({ classroom, student }) => get(`classes/${classroom}/students/${student}/progress/`),
  (report, { zone, classroom }) => {
    const { accuracy, recent_misses, calculation } = report;
    const puzzles = hasPlayed(calculation) && [h("h2", {}, gettext("Calculation")), puzzleTable([calculation], classroom)];
    if (!accuracy.rounds) return puzzles || h("p", {}, gettext("No answers yet. Figures appear here once they play."));
    const { mistakes, ready_to_move_up } = accuracy.skill;
    return [
      ready_to_move_up && h("p.notice", {}, gettext("Ready to move up. Raise their highest level, below.")),
      mistakes.length > 0 && h("ul.tiles", {}, mistakes.map(habitTile)),
      h("h2", {}, gettext("Accuracy")),
      operationTiles(accuracy.operations),
      h("h2", {}, gettext("Play")),
      playFigures(report, zone),
      h("div.columns", {}, recent_misses.length > 0 && missesTable(recent_misses, zone), useTable(report.operations)),
      h("section.box", {}, h("h2", {}, gettext("Facts")), factMaps(report.facts)),
      puzzles,
    ];
  },
);
