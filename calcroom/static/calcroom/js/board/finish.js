/** The end of a game. */

import { get, getAll, post } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { format, gettext, ngettext } from "../lib/text.js";
import { drawCard } from "./cards.js";
import { persistently } from "./connection.js";
import { celebrate } from "./motion.js";
import { trail } from "./standing.js";
import { drawPlay, drawWay, introduce } from "./working.js";

const ROUNDS_REVIEWED = 3;

/** A few of the rounds that got away, wrong answers before passes. */
function review(rounds) {
  const missed = ["wrong", "passed"].flatMap((outcome) => rounds.filter(({ play, way }) => way && play.outcome === outcome));
  const item = ({ result, hand, play, way }) =>
    h(
      "li.panel.stack",
      {},
      h("div.fan", {}, hand.map((card) => drawCard(card)), h("span.card.gold", {}, h("small", {}, gettext("Make")), " ", h("b", {}, result))),
      play.outcome === "wrong" && drawPlay(play, result),
      h("p", {}, introduce(way, hand)),
      drawWay(way, result, play.method !== "expression"),
    );
  return missed.length > 0 && [h("h3", {}, gettext("Worth another look")), h("ul.panels.review", {}, missed.slice(0, ROUNDS_REVIEWED).map(item))];
}

async function playClassic() {
  const { id } = await persistently(() => post("games/", { mode: "classic" }));
  location.assign(`/play/${id}/`);
}

export async function showFinish(game) {
  const record = game.mode === "classic" ? (await persistently(() => get("me/progress/"))).classic : null;
  const rounds = await persistently(() => getAll(`games/${game.id}/rounds/`));
  const isBest = record?.latest_is_best && record.best === game.score;
  const made = game.outcomes.filter((outcome) => outcome === "correct" || outcome === "helped").length;
  const heading = h("h2", { tabindex: -1 }, isBest ? gettext("A new best!") : gettext("You finished!"));
  const score = h("p.card.gold.result", {}, h("b", {}, game.score), " ", h("small", {}, ngettext("card won", "cards won", game.score)));
  const wayBack = document.querySelector(".bar a");
  fill(
    byId("finish"),
    heading,
    score,
    h("div.trail", { "aria-hidden": "true" }, trail(game, 1, game.rounds)),
    h("p", {}, format(gettext("You made %(made)s of %(rounds)s gold numbers."), { made, rounds: game.rounds })),
    record && !isBest && h("p.soft", {}, format(gettext("Your best is %(best)s."), record)),
    h(
      "div.buttons",
      {},
      record && h("button.button.gold", { onclick: playClassic }, gettext("Play again")),
      h(`a.button${record ? "" : ".gold.big"}`, { href: wayBack.href }, wayBack.textContent),
    ),
    review(rounds),
  );
  byId("board").hidden = true;
  byId("finish").hidden = false;
  heading.focus();
  if (game.score) celebrate(score, 28);
}
