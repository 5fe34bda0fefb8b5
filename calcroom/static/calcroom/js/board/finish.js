/** The end of a game. */

import { get, post } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/text.js";
import { persistently } from "./connection.js";
import { celebrate } from "./motion.js";
import { trail } from "./standing.js";

async function playClassic() {
  const { id } = await persistently(() => post("games/", { mode: "classic" }));
  location.assign(`/play/${id}/`);
}

export async function showFinish(game) {
  const record = game.mode === "classic" ? (await persistently(() => get("me/progress/"))).classic : null;
  const isBest = record?.latest_is_best && record.best === game.score;
  const made = game.outcomes.filter((outcome) => outcome === "correct").length;
  const heading = h("h2", { tabindex: -1 }, isBest ? gettext("A new best!") : gettext("You finished!"));
  const score = h("p.card.gold.result", {}, h("b", {}, game.score), " ", h("small", {}, ngettext("card", "cards", game.score)));
  const wayBack = document.querySelector(".bar a");
  fill(
    byId("finish"),
    heading,
    score,
    h("div.trail", { "aria-hidden": "true" }, trail(game, 1, game.rounds)),
    h("p", {}, format(gettext("You made %(made)s of %(rounds)s Result cards."), { made, rounds: game.rounds })),
    record && !isBest && h("p.soft", {}, format(gettext("Your best is %(best)s."), record)),
    h(
      "div.buttons",
      {},
      record && h("button.button.gold", { onclick: playClassic }, gettext("Play again")),
      h(`a.button${record ? "" : ".gold.big"}`, { href: wayBack.href }, wayBack.textContent),
    ),
  );
  byId("board").hidden = true;
  byId("finish").hidden = false;
  heading.focus();
  if (game.score) celebrate(score, 28);
}
