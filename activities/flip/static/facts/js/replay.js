/** A game of Flip as frames, one for each answer. */

import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext, showStep } from "../../calcroom/js/lib/text.js";
import { faceOf, layOut, writeWith } from "./sum.js";

const SECONDS = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "second", maximumFractionDigits: 1 });

/** @param {import("./facts.js").Turn} turn */
function frameOf(turn) {
  const notes = [
    turn.given === null && gettext("No answer."),
    !turn.is_right && format(gettext("The fact is %(fact)s."), { fact: showStep(turn) }),
    turn.is_guess && gettext("It looks like a guess."),
  ];
  const scene = () => {
    const asked = faceOf(turn, turn.hidden);
    asked.classList.add("moved");
    return h("div.laid", {}, h("div.fan", {}, layOut(turn, asked)));
  };
  const text = `${writeWith(turn, turn.given ?? "?")} (${SECONDS.format(turn.ms / 1000)})`;
  // With no rounds, the list beside the cards holds the whole game.
  return { round: 0, number: turn.number, text, note: notes.filter(Boolean).join(" "), correct: turn.is_right, scene };
}

register("facts", { frames: ({ flips }) => flips.map(frameOf) });
