/** What a student in a session sees while there is nothing to play. */

import { showSheet, wayBack } from "../board/stage.js";
import { byId, h } from "../lib/dom.js";
import { finishedTitle, pictured } from "../lib/pictures.js";
import { milestoneNews } from "../lib/goal.js";
import { gettext } from "../lib/text.js";

/** In early years, Sign out already leads to the class's animals. */
const notMe = () =>
  !("earlyYears" in document.documentElement.dataset) &&
  h("button.link.hand-over", { form: "way-out", name: "not_me", value: byId("way-out").dataset.code }, gettext("Not me"));

export const SHEETS = {
  lobby() {
    const howToPlay = [...byId("rules").querySelectorAll(".fan, ul")].map((part) => part.cloneNode(true));
    showSheet(pictured("teacher", gettext("You are in!")), h("p.waiting", {}, pictured("wait", gettext("Wait for your teacher to start."))), notMe(), h("div.panel.stack.how", {}, howToPlay));
  },
  removed: () =>
    showSheet(pictured("teacher", gettext("Take a break")), h("p.waiting", {}, pictured("wait", gettext("Your teacher can bring you back in. Your cards are safe.")))),
  ended: (place, activity) => showSheet(finishedTitle(gettext("That is all for now")), activity.farewell?.(place), place.milestone > 0 && h("p.news.word", {}, milestoneNews(place)), wayBack(".gold.big")),
  shown: (place, activity) => activity.showWays(place),
};

/** The sheet that this moment calls for, if any. @returns {keyof SHEETS | null} */
export function sheetFor({ stage, is_removed, game, ways_shown }) {
  if (stage === "ended") return "ended";
  if (is_removed) return "removed";
  if (!game) return "lobby";
  return ways_shown ? "shown" : null;
}
