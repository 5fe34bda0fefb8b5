/** A student's own progress page. */

import { allOf } from "./lib/activities.js";
import { get } from "./lib/api.js";
import { h, meter } from "./lib/dom.js";
import { pictured } from "./lib/pictures.js";
import { factMaps } from "./lib/fact-map.js";
import { isSeenKnown } from "./lib/fact-states.js";
import { showReport } from "./lib/report.js";
import { OPERATION_NAMES, SIGNS, format, gettext, showDate } from "./lib/text.js";

const WEEKS_SHOWN = 6;

// One with no picture is left out in early years.
const figure = (value, label, name) => h(name ? "p.panel.stack" : "p.panel.stack.word", {}, h("span.figure", {}, value), " ", name ? pictured(name, label) : label);

const operation = (op, { correct, total }) =>
  h(
    "section.panel.stack",
    {},
    h("span.token", { "data-op": op, "aria-hidden": "true" }, SIGNS[op]),
    h("h2.word", {}, OPERATION_NAMES[op]),
    meter(correct, total),
    h("p.word", {}, format(gettext("%(correct)s of %(total)s right"), { correct, total })),
  );

function myWeeks(weeks) {
  const wins = weeks.map((week) => allOf("weekly").reduce((sum, { won }) => sum + won(week), week.solved));
  const bar = ({ monday }, at) => {
    const filled = h("span.week-bar");
    filled.style.height = `${(5 * wins[at]) / Math.max(1, ...wins)}em`;
    return h("li", {}, h("b", {}, wins[at]), filled, h("small.word", {}, showDate(monday)));
  };
  return h("section.panel.report", {}, h("h2.word", {}, gettext("My wins each week")), h("ol.weeks", {}, weeks.map(bar)));
}

showReport(
  () => get("me/progress/"),
  (progress) => {
    const { accuracy, facts, weeks } = progress;
    const tried = Object.entries(accuracy.operations).filter(([, { total }]) => total);
    return [
      !accuracy.rounds && !accuracy.questions && !allOf("hasPlayed").some((has) => has(progress)) && h("p.word", {}, gettext("Play a game, and this page will fill up.")),
      h(
        "div.panels.small.no-gaps",
        {},
        (accuracy.rounds > 0 || !accuracy.questions) && figure(accuracy.solved, gettext("Rounds solved"), "target"),
        figure(Object.values(facts).flat().filter(isSeenKnown).length, gettext("Facts I know"), "tick"),
        accuracy.questions > 0 && figure(accuracy.skill.facts.fluent, `★ ${gettext("Facts I know by heart")}`, "star"),
        allOf("ownFigure").map((of) => of(progress)).filter(({ value }) => value).map(({ value, label }) => figure(value, label)),
      ),
      weeks.length > 1 && myWeeks(weeks.slice(-WEEKS_SHOWN)),
      h("section.panel.report", {}, h("h2.word", {}, gettext("My fact map")), factMaps(facts)),
      tried.length > 0 && [
        h("p.soft.word", {}, gettext("Steps I worked out with no answer to see:")),
        h("div.panels.small.no-gaps", {}, tried.map(([op, tally]) => operation(op, tally))),
      ],
    ];
  },
);
