/** Flip on a session's console, projector and summary. */

import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext, ngettext, outOf } from "../../calcroom/js/lib/text.js";
import { resultsTable } from "./results.js";

register("facts", {
  standing: ({ solved, rounds }) => ({ text: format(gettext("%(count)s right"), { count: outOf(solved, rounds) }), isWarning: false }),
  total: {
    sentence: gettext("Right answers: %(class_total)s"),
    toward: gettext("The class has %(class_total)s of %(goal)s right answers"),
    label: (count) => ngettext("right answer together", "right answers together", count),
  },
  players: ({ took_part }, classroom) => [h("h2", {}, gettext("Questions in this session")), resultsTable(took_part, classroom)],
});
