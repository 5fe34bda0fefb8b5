/** A table game at home. */

import { playAgain, wayBack } from "../board/finish.js";
import { showSignedOut } from "../board/stage.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { watch } from "../lib/watch.js";
import { TableGame } from "./table.js";

export function playWithRobots(game, bench) {
  const afterwards = () => [h("button.button.gold", { onclick: () => playAgain("robots") }, gettext("Play again")), wayBack()];
  const table = new TableGame(game, bench, afterwards).begin();
  // Robots answer at once, so only the next deal has to be waited for.
  watch("me/events/", async () => {
    if (table.game.phase === "dealing") await table.connection.load().then((dealt) => table.update(dealt), showSignedOut);
  }, { idleMs: 1200 });
}
