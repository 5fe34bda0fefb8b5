/** A student in a session of Calculation. */

import { gettext } from "../lib/text.js";
import { attend } from "../live/attend.js";
import { Puzzle } from "./puzzle.js";

attend((game, { keepGoing }) => new Puzzle(game, { label: gettext("Next puzzle"), action: keepGoing }));
