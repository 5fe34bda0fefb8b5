/** A game of solitaire: check questions, rounds and second tries, one after another. */

import { Refusal } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";
import { Bench } from "./bench.js";
import { Connection } from "./connection.js";
import { tellCheck, tellFirstTry, tellRetry, tellWay } from "./feedback.js";
import { showFinish } from "./finish.js";
import { dealIn, ignoreDoubleTap } from "./motion.js";
import { drawStanding } from "./standing.js";

const { game: id, answering, firstExpressionLevel } = byId("table").dataset;
const connection = new Connection(id);
const bench = new Bench(id, answering === "either");
let game;
let news = "";

function ask(shown, puzzle) {
  const advanced = shown.level === null || shown.level >= Number(firstExpressionLevel);
  const usual = advanced ? "expression" : "steps";
  byId("board").hidden = false;
  byId("board").classList.remove("is-telling");
  byId("board").classList.toggle("is-checking", Boolean(puzzle.question));
  drawStanding(game, shown);
  bench.open({ ...shown, advanced, method: answering === "either" ? usual : answering, ...puzzle });
  ignoreDoubleTap();
}

function carryOn() {
  if (game.finished) {
    bench.forget();
    return showFinish(game);
  }
  const { round, check } = game;
  if (check && !check.answered) {
    const onMove = ({ value = null }) => play({ type: "check", round, value });
    return ask(game, { id: `check ${round}`, question: check, hints: undefined, passLabel: gettext("Not sure"), onMove });
  }
  ask(game, { id: `round ${round}`, passLabel: gettext("Pass"), onMove: (move) => play({ ...move, round }) });
  return dealIn([...byId("hand").children], byId("result"));
}

function tryAgain() {
  const closed = game.last_round;
  const wasRight = closed.play.outcome === "correct";
  const giveUp = wasRight ? carryOn : () => tellWay(closed, choices());
  ask(closed, {
    id: `retry ${closed.round}`,
    opening: wasRight
      ? format(gettext("Just for fun: can you use %(count)s cards?"), { count: closed.most_cards })
      : gettext("This try is just for practice."),
    passLabel: wasRight ? gettext("Skip") : gettext("Show me"),
    onMove(move) {
      if (move.type !== "pass") return play({ ...move, type: "retry", round: closed.round });
      bench.isOpen = false;
      bench.forget();
      return giveUp();
    },
  });
}

const choices = () => ({ next: carryOn, retry: tryAgain, isLast: game.finished, inSteps: bench.method === "steps", news });

async function play(move, key) {
  const before = game;
  let outcome;
  bench.isOpen = false;
  try {
    ({ game, outcome } = await connection.send(move, key));
  } catch (error) {
    return recover(error);
  }
  if (move.type === "hint") return bench.showHints(game.hints);
  if (move.type === "check") return tellCheck(game.check, outcome === "correct", carryOn);
  if (move.type === "retry") {
    bench.forget();
    return tellRetry(game.last_round, choices());
  }
  news = game.level > before.level ? format(gettext("You are now on level %(level)s!"), game) : "";
  drawStanding(game, game.last_round);
  return tellFirstTry(game.last_round, before.score - game.score, choices());
}

async function recover(refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  if (refusal.status === 409) {
    // The game has moved on, perhaps on another device.
    game = await connection.load();
    carryOn();
  } else if (refusal.status === 400) {
    bench.isOpen = true;
  } else {
    return showSignedOut();
  }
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
  if (bench.savedId === `retry ${game.last_round?.round}`) tryAgain();
  else carryOn();
  const { unsent } = connection;
  if (unsent?.move.round === game.round && !game.finished) play(unsent.move, unsent.key);
} catch (error) {
  await recover(error);
}
