/** A student's own progress page. */

import { get } from "./lib/api.js";
import { h, meter } from "./lib/dom.js";
import { showReport } from "./lib/report.js";
import { OPERATION_NAMES, SIGNS, format, gettext } from "./lib/text.js";

const figure = (value, label) => h("p.panel.stack", {}, h("span.figure", {}, value), " ", label);

function operation(op, { correct, total }) {
  return h(
    "section.panel.stack",
    {},
    h("span.token", { "data-op": op, "aria-hidden": "true" }, SIGNS[op]),
    h("h2", {}, OPERATION_NAMES[op]),
    total
      ? [meter(correct, total), h("p", {}, format(gettext("%(correct)s of %(total)s right"), { correct, total }))]
      : h("p.soft", {}, gettext("Not seen yet")),
  );
}

showReport(
  () => get("me/progress/"),
  ({ accuracy, classic }) => [
    !accuracy.rounds && h("p", {}, gettext("Play a game, and this page will fill up.")),
    h(
      "div.panels.three",
      {},
      figure(accuracy.rounds, gettext("Rounds played")),
      figure(accuracy.solved, gettext("Rounds solved")),
      figure(classic.best ?? "–", gettext("Best Classic score")),
    ),
    h("div.panels.small", {}, Object.entries(accuracy.operations).map(([op, tally]) => operation(op, tally))),
  ],
);
