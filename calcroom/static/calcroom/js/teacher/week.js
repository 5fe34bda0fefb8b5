/** Keep the dashboard's grid of days up with the children. On a phone it starts folded. */

import { byId } from "../lib/dom.js";
import { renewLiveParts } from "../lib/pages.js";

const REFRESH_MS = 10_000;

const source = String(byId("week").dataset.source);
byId("week-days").toggleAttribute("open", !matchMedia("(max-width: 40rem)").matches);

// A failure changes nothing here. The report below says what is wrong.
setInterval(() => document.hidden || renewLiveParts(source), REFRESH_MS);
