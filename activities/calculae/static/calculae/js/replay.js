/** A round of Calculae as frames: the cards turn into tiles, step by step. */

import { drawCard } from "../../calcroom/js/board/cards.js";
import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext, showNumber, showQuestion, showSum } from "../../calcroom/js/lib/text.js";

/** As the judge does: a tile before a card unless the child chose the card, and a card before a Joker. */
function afterStep({ cards, tiles }, { step, from_hand }) {
  const [unused, made] = [[...cards], [...tiles]];
  for (const [side, operand] of [step.left, step.right].entries()) {
    const tile = from_hand.includes(side) ? -1 : made.findLastIndex(({ value }) => value === operand);
    const plain = unused.findIndex((card) => card?.rank === operand);
    if (tile >= 0) made.splice(tile, 1);
    else unused[plain >= 0 ? plain : unused.findIndex((card) => card?.rank === null)] = undefined;
  }
  return { cards: unused, tiles: [...made, step] };
}

const drawTile = (step) =>
  h(`span.card.tile${String(step.value).length > 2 ? ".long" : ""}${step.correct ? "" : ".slip"}`, {}, h("b", {}, showNumber(step.value)), " ", h("small", {}, showQuestion(step)));

const sceneOf = (result, { cards, tiles }) => () => [
  h("div.laid", {}, h("span.card.gold", {}, h("small", {}, gettext("Make")), " ", h("b", {}, result)), tiles.map(drawTile)),
  h("div.laid", {}, cards.map((card) => (card ? drawCard(card) : h("span.card.gap")))),
];

function roundFrames({ round, result, hand, outcome, way, moves }) {
  const dealt = { cards: hand, tiles: [] };
  let table = dealt;
  const frames = [{ text: format(gettext("Round %(round)s: make %(result)s"), { round, result }), scene: sceneOf(result, dealt) }];
  for (const move of moves) {
    if (move.hand) table = { cards: move.hand, tiles: [] };
    if (move.step) table = afterStep(table, move);
    frames.push({ ...move, scene: sceneOf(result, table) });
  }
  if (way && outcome !== "correct") frames.push({ text: format(gettext("A way: %(way)s"), { way: showSum(way) }), scene: sceneOf(result, dealt) });
  return frames.map((frame) => ({ ...frame, round }));
}

register("calculae", { frames: ({ rounds }) => rounds.flatMap(roundFrames) });
