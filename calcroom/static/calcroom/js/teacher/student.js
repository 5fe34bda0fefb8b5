/** One student's figures, for their teacher. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { gettext, outOf } from "../lib/text.js";
import { operationTiles, showDay } from "./figures.js";

const fact = (title, value, note) =>
  h("li.box", {}, h("h3.help", {}, title), h("div.tally", {}, h("b", {}, value), " ", h("small", {}, note)));

showReport(
  ({ classroom, student }) => get(`classes/${classroom}/students/${student}/progress/`),
  ({ accuracy }, { zone }) => {
    if (!accuracy.rounds) return h("p", {}, gettext("No answers yet. Figures appear here once they play."));
    const { claims, missed_passes, right_passes } = accuracy;
    return [
      h("h2", {}, gettext("Accuracy")),
      operationTiles(accuracy.operations),
      h("h2", {}, gettext("Play")),
      h(
        "ul.tiles.four",
        {},
        fact(gettext("Rounds solved"), outOf(accuracy.solved, accuracy.rounds), gettext("at the first try, with no hint")),
        fact(gettext("True claims"), claims.total ? outOf(claims.correct, claims.total) : "–", gettext("steps said to make the Result card")),
        fact(gettext("Passes"), missed_passes + right_passes, `${gettext("With no way to be found:")} ${right_passes}`),
        fact(gettext("Last played"), showDay(accuracy.last_played_at, zone)),
      ),
    ];
  },
);
