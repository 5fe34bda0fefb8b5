/** A student in a session of Calculae. */

import { Bench } from "../board/bench.js";
import { Solitaire } from "../board/solitaire.js";
import { byId, h } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { TableGame } from "../table/table.js";
import { attend } from "./attend.js";
import { OneHand } from "./one-hand.js";

const bench = new Bench(byId("table").dataset);

attend((game, { keepGoing, nextGame }) => {
  if (game.mode === "one_hand") return new OneHand(game, bench);
  if (game.mode === "together") return new Solitaire(game, bench, keepGoing);
  return new TableGame(game, bench, () => h("button.button.gold.big", { onclick: nextGame }, gettext("Next game")));
});
