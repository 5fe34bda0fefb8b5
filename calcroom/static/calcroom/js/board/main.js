/** A game of solitaire, from round to round. */

import { Refusal } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { Bench } from "./bench.js";
import { Connection } from "./connection.js";
import { showFeedback } from "./feedback.js";
import { showFinish } from "./finish.js";
import { dealIn } from "./motion.js";
import { drawStanding } from "./standing.js";

const { game: id, answering, firstExpressionLevel } = byId("table").dataset;
const connection = new Connection(id);
const bench = new Bench(id, answering === "either", (move) => play({ ...move, round: game.round }));
let game;

function showRound() {
  if (game.finished) {
    bench.forget();
    return showFinish(game);
  }
  const advanced = game.level === null || game.level >= Number(firstExpressionLevel);
  const usual = advanced ? "expression" : "steps";
  byId("board").hidden = false;
  byId("board").classList.remove("is-telling");
  drawStanding(game, game);
  bench.open({ ...game, id: String(game.round), advanced, method: answering === "either" ? usual : answering });
  return dealIn([...byId("hand").children], byId("result"));
}

async function play(move, key) {
  const before = game;
  bench.isOpen = false;
  try {
    ({ game } = await connection.send(move, key));
  } catch (error) {
    return recover(error);
  }
  drawStanding(game, game.last_round);
  return showFeedback(game.last_round, {
    cardsLost: before.score - game.score,
    inSteps: bench.method === "steps",
    isLast: game.finished,
    onNext: showRound,
  });
}

async function recover(refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  if (refusal.status === 409) {
    // The game has moved on, perhaps on another device.
    game = await connection.load();
    showRound();
  } else if (refusal.status !== 400) {
    return showSignedOut();
  }
  bench.isOpen = !game.finished;
  return bench.complain(refusal.message);
}

function showSignedOut() {
  byId("board").hidden = true;
  fill(
    byId("finish"),
    h("h2", {}, gettext("Please sign in again")),
    h("p", {}, gettext("Your game is saved.")),
    h("a.button.gold.big", { href: "/" }, gettext("Sign in")),
  ).hidden = false;
}

byId("rules-button").addEventListener("click", () => byId("rules").showModal());
byId("rules").addEventListener("close", () => bench.isOpen && bench.focus());

try {
  game = await connection.load();
  showRound();
  const { unsent } = connection;
  if (unsent?.move.round === game.round && !game.finished) play(unsent.move, unsent.key);
} catch (error) {
  await recover(error);
}
