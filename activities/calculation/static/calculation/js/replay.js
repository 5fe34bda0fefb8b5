/** A Calculation puzzle as frames: the table after each turn. */

import { register } from "../../calcroom/js/lib/activities.js";
import { h } from "../../calcroom/js/lib/dom.js";
import { format, gettext } from "../../calcroom/js/lib/text.js";

const card = (rank, look = "") => h(`span.card${look}`, {}, h("b", {}, rank));

function sceneOf({ table: { foundations, piles, drawn, stock }, move, correct }) {
  const target = move?.split(">")[1];
  const ring = (place) => (place === target ? (correct === false ? ".slip" : ".moved") : "");
  const row = ({ step, top, next }, at) =>
    h("div.spot", {}, `+${step}`, card(top, ring(`f${at}`)), h("small", {}, next ? format(gettext("needs %(next)s"), { next }) : "★"));
  const pile = (ranks, at) =>
    h(
      "div.spot",
      {},
      h("small", {}, format(gettext("Pile %(pile)s"), { pile: at + 1 })),
      ranks.map((rank, depth) => h(`span.parked${depth === ranks.length - 1 ? ring(`p${at}`) : ""}`, {}, rank)),
    );
  const inHand = h("div.spot", {}, gettext("In hand"), drawn ? card(drawn, ".gold") : h("span.card.gap"), h("small", {}, format(gettext("%(stock)s more"), { stock })));
  return [h("div.laid", {}, foundations.map(row), inHand), h("div.laid.piles", {}, piles.map(pile), h("div.spot"))];
}

register("calculation", { frames: ({ turns }) => turns.map((turn) => ({ ...turn, round: 0, scene: () => sceneOf(turn) })) });
