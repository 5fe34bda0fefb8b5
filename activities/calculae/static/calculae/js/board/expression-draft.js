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
    this.caret = this.state.text.length; // Where the next tap writes.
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
    const [before, after] = this.#aroundNumber;
    if (/[\dajqk]\s*$/i.test(before)) throw new Snag(gettext("Pick a sign first."));
    this.state.tapped = [...this.picked.filter((each) => each !== undefined), place];
    this.#write(before + (this.hand[place].rank ?? jokerValue), after.replace(/^\d/, " $&"));
    return "expression";
  }

  /** A second sign in a row takes the place of the first. @param {string} op */
  operator(op) {
    const [before, after] = this.#aroundNumber;
    if ("()".includes(op)) this.#write(before + op, after);
    else this.#write(`${before.replace(/\s*[+−×÷·:]?\s*$/, "")} ${SIGNS[op]} `, after.trimStart());
  }

  /** @param {string} key */
  type(key) {
    const [before, after] = this.#aroundCaret;
    this.#write(before + key, after);
  }

  erase() {
    const [before, after] = this.#aroundCaret;
    const kept = before.replace(/\s*\S\s*$/u, (end) => (/^\s+[\d(]/.test(end) ? " " : ""));
    // Without the sign between them, two numbers must not run together.
    this.#write(kept, /\D$/.test(before) ? after.replace(/^\d/, " $&") : after);
  }

  undo() {
    const [before, after] = this.#aroundNumber;
    this.#write(before.replace(/\d+\s*$/, "0"), after);
    this.erase();
  }

  confirm() {
    return false;
  }

  toMove() {
    if (this.isEmpty) throw new Snag(gettext("Pick a card first."));
    return { type: "answer", expression: this.state.text };
  }

  get #aroundCaret() {
    return [this.state.text.slice(0, this.caret), this.state.text.slice(this.caret)];
  }

  /** A finger that lands inside a number must not split it. */
  get #aroundNumber() {
    const [before, after] = this.#aroundCaret;
    const [rest] = /\d$/.test(before) ? after.match(/^\d*/) : [""];
    return [before + rest, after.slice(rest.length)];
  }

  #write(before, after) {
    this.state.text = before + (/(^|[( ])$/.test(before) ? after.replace(/^ (?=\d)/, "") : after);
    this.caret = before.length;
  }
}
