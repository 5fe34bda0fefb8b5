/** What a student in a session sees while there is nothing to play. */

import { cardsWon, wayBack } from "../board/finish.js";
import { showSheet } from "../board/stage.js";
import { drawPlay } from "../board/working.js";
import { byId, h, icon } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/text.js";

export const SHEETS = {
  lobby() {
    const howToPlay = [...byId("rules").querySelectorAll(".fan, ul")].map((part) => part.cloneNode(true));
    showSheet(gettext("You are in!"), h("p", {}, gettext("Wait for your teacher to start.")), h("div.panel.stack.how", {}, howToPlay));
  },
  removed: () =>
    showSheet(gettext("Take a break"), h("p", {}, gettext("Your teacher can bring you back in. Your cards are safe."))),
  shown({ game }) {
    const { play, retry, result } = game.last_round ?? {};
    const own = [retry, play].find((each) => each?.outcome === "correct");
    showSheet(gettext("Look at the big screen"), icon("eyes", "eyes"), own && [h("p", {}, gettext("Can you see your way?")), drawPlay(own, result)]);
  },
  ended({ own_total, class_total: count, mode }) {
    const isPuzzles = mode === "calculation";
    const together = isPuzzles ? ngettext("Your class placed %(count)s card.", "Your class placed %(count)s cards.", count) : ngettext("Your class won %(count)s card.", "Your class won %(count)s cards.", count);
    showSheet(gettext("That is all for now"), own_total > 0 && !isPuzzles && cardsWon(own_total), count > 0 && h("p", {}, format(together, { count })), wayBack(".gold.big"));
  },
};

/** The sheet that this moment calls for, if any. @returns {keyof SHEETS | null} */
export function sheetFor({ stage, is_removed, game, ways_shown }) {
  if (stage === "ended") return "ended";
  if (is_removed) return "removed";
  if (!game) return "lobby";
  return ways_shown ? "shown" : null;
}
