/** An answer being written as one expression. The server reads it; this only helps to write it. */

import { SIGNS, format, gettext } from "../../../calcroom/js/lib/text.js";
import { COURT_LETTERS } from "../../../calcroom/js/board/cards.js";
import { Snag } from "./step-draft.js";

const COURT_RANKS = Object.fromEntries(Object.entries(COURT_LETTERS).map(([rank, letter]) => [letter, Number(rank)]));

export class ExpressionDraft {
  /** @param {import("../../../calcroom/js/board/cards.js").Card[]} hand @param {number} result */
  constructor(hand, result, saved) {
    Object.assign(this, { hand, result });
    /** @type {{text: string, tapped: number[]}} */
    this.state = saved ?? { text: "", tapped: [] };
  }

  get places() {
    return this.hand.map((card) => ({ card, step: null }));
  }

  /** The places of the cards that the text uses. Of two equal cards, the one that was tapped. */
  get picked() {
    const used = [];
    const order = [...this.state.tapped, ...this.hand.keys()];
    const working = this.state.text.split("=").find((side) => /\d\D+\d|[ajqk]/i.test(side)) ?? this.state.text;
    for (const token of working.toUpperCase().match(/\d+|[AJQK]/g) ?? []) {
      const holding = (rank) => order.find((place) => !used.includes(place) && this.hand[place].rank === rank);
      const number = COURT_RANKS[token] ?? Number(token);
      used.push(holding(number) ?? (number >= 1 && number <= 13 ? holding(null) : undefined));
    }
    return used;
  }

  get isEmpty() {
    return !this.state.text.trim();
  }

  get prompt() {
    return format(gettext("Tap or type a way to make %(result)s."), this);
  }

  /** @param {number} place @param {number} [jokerValue] */
  pick(place, jokerValue) {
    if (this.picked.includes(place)) throw new Snag(gettext("You have used that card."));
    if (/[\dajqk)]\s*$/i.test(this.state.text)) throw new Snag(gettext("Pick a sign first."));
    this.state.tapped = [...this.picked.filter((each) => each !== undefined), place];
    this.state.text += this.hand[place].rank ?? jokerValue;
    return "expression";
  }

  /** A second sign in a row takes the place of the first. @param {string} op */
  operator(op) {
    const { text } = this.state;
    this.state.text = "()".includes(op) ? text + op : `${text.replace(/\s*[+−×÷·:]?\s*$/, "")} ${SIGNS[op]} `;
  }

  /** @param {string} key */
  type(key) {
    this.state.text += key;
  }

  erase() {
    this.state.text = this.state.text.replace(/\s*\S\s*$/u, (end) => (/^\s+[\d(]/.test(end) ? " " : ""));
  }

  undo() {
    this.state.text = this.state.text.replace(/\d+\s*$/, "0");
    this.erase();
  }

  confirm() {
    return false;
  }

  toMove() {
    if (this.isEmpty) throw new Snag(gettext("Pick a card first."));
    return { type: "answer", expression: this.state.text };
  }
}
