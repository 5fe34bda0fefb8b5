/** A student's own progress page. */

import { allOf } from "./lib/activities.js";
import { get } from "./lib/api.js";
import { h, meter } from "./lib/dom.js";
import { factMaps } from "./lib/fact-map.js";
import { isSeenKnown } from "./lib/fact-states.js";
import { showReport } from "./lib/report.js";
import { OPERATION_NAMES, SIGNS, format, gettext, showDate } from "./lib/text.js";

const WEEKS_SHOWN = 6;

const figure = (value, label) => h("p.panel.stack", {}, h("span.figure", {}, value), " ", label);

const operation = (op, { correct, total }) =>
  h(
    "section.panel.stack",
    {},
    h("span.token", { "data-op": op, "aria-hidden": "true" }, SIGNS[op]),
    h("h2", {}, OPERATION_NAMES[op]),
    meter(correct, total),
    h("p", {}, format(gettext("%(correct)s of %(total)s right"), { correct, total })),
  );

function myWeeks(weeks) {
  const wins = weeks.map((week) => allOf("weekly").reduce((sum, { won }) => sum + won(week), week.solved));
  const bar = ({ monday }, at) => {
    const filled = h("span.week-bar");
    filled.style.height = `${(5 * wins[at]) / Math.max(1, ...wins)}em`;
    return h("li", {}, h("b", {}, wins[at]), filled, h("small", {}, showDate(monday)));
  };
  return h("section.panel.report", {}, h("h2", {}, gettext("My wins each week")), h("ol.weeks", {}, weeks.map(bar)));
}

showReport(
  () => get("me/progress/"),
  (progress) => {
    const { accuracy, facts, weeks } = progress;
    const tried = Object.entries(accuracy.operations).filter(([, { total }]) => total);
    return [
      !accuracy.rounds && !accuracy.questions && !allOf("hasPlayed").some((has) => has(progress)) && h("p", {}, gettext("Play a game, and this page will fill up.")),
      h(
        "div.panels.small",
        {},
        (accuracy.rounds > 0 || !accuracy.questions) && figure(accuracy.solved, gettext("Rounds solved")),
        figure(Object.values(facts).flat().filter(isSeenKnown).length, gettext("Facts I know")),
        accuracy.questions > 0 && figure(accuracy.skill.facts.fluent, `★ ${gettext("Facts I know by heart")}`),
        allOf("ownFigure").map((of) => of(progress)).map(({ value, label }) => figure(value, label)),
      ),
      weeks.length > 0 && myWeeks(weeks.slice(-WEEKS_SHOWN)),
      h("section.panel.report", {}, h("h2", {}, gettext("My fact map")), factMaps(facts)),
      tried.length > 0 && [
        h("p.soft", {}, gettext("Steps I worked out with no answer to see:")),
        h("div.panels.small", {}, tried.map(([op, tally]) => operation(op, tally))),
      ],
    ];
  },
);
