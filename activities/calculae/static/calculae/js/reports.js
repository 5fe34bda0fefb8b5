/** Calculae on the shared reports, which show its rounds and accuracy by themselves. */

import { register } from "../../calcroom/js/lib/activities.js";
import { gettext } from "../../calcroom/js/lib/text.js";

register("calculae", {
  ownFigure: ({ classic }) => ({
    value: classic.best,
    label: gettext("Best Classic score"),
  }),
});
