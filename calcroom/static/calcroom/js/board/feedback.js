/** What the board says once a round is over. */

import { byId, fill, h } from "../lib/dom.js";
import { format, gettext, ngettext, showStep } from "../lib/text.js";
import { drawCard, drawGap } from "./cards.js";
import { celebrate, fly } from "./motion.js";

const CHEERS = [gettext("Yes!"), gettext("You got it!"), gettext("Well done!"), gettext("Nice one!")];

/** An answer as chips: one for each step, or one for the whole expression. */
export function working({ steps, expression }, result, inSteps) {
  const lines = inSteps ? steps.map(showStep) : [`${expression} = ${result}`];
  return h("ol.working", {}, lines.map((line) => h("li", {}, line)));
}

function words({ round, play, way }, cardsLost) {
  if (play.outcome === "correct") {
    const count = play.scored.length;
    return [CHEERS[round % CHEERS.length], format(ngettext("You win %(count)s card.", "You win %(count)s cards.", count), { count })];
  }
  if (play.outcome === "passed") {
    return way ? [gettext("That was a tricky one"), ""] : [gettext("Good pass!"), gettext("There was no way to make it.")];
  }
  const loss = format(ngettext("You lose %(count)s card.", "You lose %(count)s cards.", cardsLost), { count: cardsLost });
  return [gettext("Not quite"), cardsLost > 0 ? `${play.reason} ${loss}` : play.reason];
}

function lesson({ play, way, result }, inSteps) {
  if (play.outcome === "correct") return working({ steps: play.steps, expression: play.written }, result, inSteps);
  if (way) return [h("p", {}, gettext("Here is a way:")), working(way, result, inSteps)];
  return play.outcome === "wrong" && h("p", {}, gettext("There was no way to make it. You can pass on those."));
}

function collectCards({ hand, play }) {
  const isScored = (card) => play.scored.some(({ rank, suit }) => rank === card.rank && suit === card.suit);
  const cards = [...fill(byId("hand"), hand.map((card) => drawCard(card))).children];
  cards
    .filter((_, place) => isScored(hand[place]))
    .forEach((card, at) => {
      fly(card, byId("score"), { duration: 450, delay: 150 + 90 * at });
      card.replaceWith(drawGap());
    });
}

/**
 * @param {any} closed The game's `last_round`.
 * @param {{cardsLost: number, inSteps: boolean, isLast: boolean, onNext: () => void}} options
 */
export function showFeedback(closed, { cardsLost, inSteps, isLast, onNext }) {
  const [heading, sentence] = words(closed, cardsLost);
  const isCorrect = closed.play.outcome === "correct";
  const next = h(
    "button.button.gold",
    { onclick: onNext, "aria-describedby": "verdict way" },
    isLast ? gettext("Finish") : gettext("Next"),
  );
  fill(byId("verdict"), h("h2", {}, heading), h("p", {}, sentence)).classList.toggle("correct", isCorrect);
  fill(byId("lesson"), h("div.stack", { id: "way" }, lesson(closed, inSteps)), h("div.buttons", {}, next));
  byId("board").classList.add("is-telling");
  collectCards(closed);
  if (isCorrect) celebrate(byId("result"));
  next.focus();
}
