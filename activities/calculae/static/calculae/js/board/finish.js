/** The end of a game. */

import { get, getAll, post } from "../../../calcroom/js/lib/api.js";
import { h } from "../../../calcroom/js/lib/dom.js";
import { finishedTitle, pictured } from "../../../calcroom/js/lib/pictures.js";
import { format, gettext, ngettext } from "../../../calcroom/js/lib/text.js";
import { drawCard, drawResult } from "../../../calcroom/js/board/cards.js";
import { persistently } from "../../../calcroom/js/board/connection.js";
import { DEAL_DONE, loadEnding } from "../../../calcroom/js/board/ending.js";
import { celebrate } from "../../../calcroom/js/board/motion.js";
import { showSheet, wayBack } from "../../../calcroom/js/board/stage.js";
import { cardsWon, trail } from "./standing.js";
import { drawPlay, drawWay, introduce } from "./working.js";

const ROUNDS_REVIEWED = 3;

/** A few of the rounds that got away, wrong answers before passes. */
function review(rounds) {
  const missed = ["wrong", "passed"].flatMap((outcome) => rounds.filter(({ play, way }) => way && play.outcome === outcome));
  const item = ({ result, hand, play, way }) =>
    h(
      "li.panel.stack",
      {},
      h("div.fan", {}, hand.map((card) => drawCard(card)), drawResult(result)),
      play.outcome === "wrong" && drawPlay(play, result),
      h("p.word", {}, introduce(way, hand)),
      drawWay(way, result, play.method !== "expression"),
    );
  return missed.length > 0 && [h("h3", {}, pictured("look", gettext("Worth another look"))), h("ul.panels.review", {}, missed.slice(0, ROUNDS_REVIEWED).map(item))];
}

/** @param {"classic" | "robots"} mode */
export async function playAgain(mode) {
  const { id } = await persistently(() => post("games/", { mode }));
  location.assign(`/play/${id}/`);
}

/** @param {(() => void) | undefined} keepGoing @param {() => boolean} isTooLate */
export async function showFinish(game, keepGoing, isTooLate) {
  const record = game.mode === "classic" ? (await persistently(() => get("me/progress/"))).classic : null;
  const rounds = await persistently(() => getAll(`games/${game.id}/rounds/`));
  const { gains, onward, endsTheDeal } = await loadEnding(game.id);
  if (isTooLate()) return;
  const missed = review(rounds);
  if (endsTheDeal && !missed) return location.replace(DEAL_DONE);
  const isBest = record?.latest_is_best && record.best === game.score;
  const count = game.outcomes.filter((outcome) => outcome === "helped").length;
  const made = count ? gettext("You made %(made)s of %(rounds)s gold numbers by yourself.") : gettext("You made %(made)s of %(rounds)s gold numbers.");
  const score = cardsWon(game.score);
  const how = h(
    "div.stack",
    {},
    h("div.trail", { "aria-hidden": "true" }, trail(game, 1, game.rounds)),
    h("p.word", {}, format(made, { made: game.solved, rounds: game.rounds })),
    count > 0 && h("p.word", {}, format(ngettext("You made %(count)s more with a hint.", "You made %(count)s more with hints.", count), { count })),
    record && !isBest && h("p.soft.word", {}, format(gettext("Your best is %(best)s."), record)),
    game.solved === game.rounds && h("p.news.word", {}, gettext("Every one right!")),
  );
  showSheet(
    finishedTitle(isBest ? gettext("A new best!") : gettext("You finished!")),
    h("div.outcome", {}, score, how),
    gains,
    onward ?? h(
      "div.buttons",
      {},
      record && h("button.button.gold", { onclick: () => playAgain("classic") }, pictured("again", gettext("Play again"))),
      keepGoing ? h("button.button.gold.big", { onclick: keepGoing }, pictured("play", gettext("Keep going"))) : wayBack(record ? "" : ".gold.big"),
    ),
    missed,
  );
  if (game.score) celebrate(score, 28);
}
