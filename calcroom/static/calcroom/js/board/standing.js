/** Where the game stands: the round, the Result card and the Score pile. */

import { byId, fill, h, icon } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";

const TRAIL_LENGTH = 10;

/** A star for each round made, a dot for each other one played, and a ring for each to come. */
export function trail({ outcomes, rounds }, round, length = TRAIL_LENGTH) {
  const first = length * Math.floor((round - 1) / length);
  return Array.from({ length: Math.min(length, rounds - first) }, (_, offset) => {
    const outcome = outcomes[first + offset];
    if (outcome === "correct") return icon("star");
    return h(outcome ? "i.played" : first + offset + 1 === round ? "i.now" : "i");
  });
}

/** @param {{round: number, result: number}} shown The round on the board, which may be over. */
export function drawStanding(game, { round, result }) {
  byId("round").textContent = format(gettext("Round %(round)s of %(rounds)s"), { round, rounds: game.rounds });
  fill(byId("trail"), trail(game, round));
  byId("result").querySelector("b").textContent = result;
  byId("score").textContent = game.score;
  byId("score").classList.toggle("empty", !game.score);
}
