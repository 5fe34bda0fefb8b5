/** The states of a number fact. Each has a mark and an edge of its own, so that colour is never needed. */

import { h } from "./dom.js";
import { gettext } from "./text.js";

/** @typedef {"fluent" | "known" | "learning" | "likely" | "not_met"} State */
/** @typedef {Record<State, number>} StateCounts */

/** @type {Record<State, {name: string, mark: string, meaning: string}>} */
export const STATES = {
  fluent: { name: gettext("Fluent"), mark: "★", meaning: gettext("right and quick on two days") },
  known: { name: gettext("Known"), mark: "✓", meaning: gettext("right last time") },
  learning: { name: gettext("Learning"), mark: "?", meaning: gettext("missed, or not sure yet") },
  likely: { name: gettext("Likely"), mark: "○", meaning: gettext("not asked, but probably known") },
  not_met: { name: gettext("Not met"), mark: "", meaning: gettext("not asked yet") },
};

export const EVERY_STATE = /** @type {State[]} */ (Object.keys(STATES));

/** Whether a child's own answer has shown that they know it. @param {{state: State}} fact */
export const isSeenKnown = ({ state }) => state === "fluent" || state === "known";

export const stateKey = () =>
  h(
    "ul.fact-key",
    {},
    EVERY_STATE.map((state) => {
      const { name, mark, meaning } = STATES[state];
      return h("li", {}, h(`span.${state}`, { "aria-hidden": "true" }, mark), h("div", {}, h("b", {}, name), " ", h("small", {}, meaning)));
    }),
  );
