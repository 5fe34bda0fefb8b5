/** Questions and the facts behind them. Pure. */

/** @typedef {"left" | "right" | "value"} Place */
/** @typedef {{left: number, op: string, right: number, value: number}} Fact */
/** @typedef {{number: number, left: number | null, op: string, right: number | null, value: number | null}} Question */
/** @typedef {Fact & {number: number, hidden: Place}} Solved A question with every card known. */
/** @typedef {Solved & {given: number | null, is_right: boolean, is_guess: boolean, ms: number}} Turn */

/** @type {Record<string, string>} */
const UNDOES = { "+": "-", "-": "+", "*": "/", "/": "*" };

/** @type {(left: number, op: string, right: number) => Fact} */
export const factOf = (left, op, right) => ({
  left,
  op,
  right,
  value: { "+": left + right, "-": left - right, "*": left * right }[op] ?? left / right,
});

/** @type {(question: Question) => Solved} */
export function solve({ number, op, ...cards }) {
  const [left, right, value] = [cards.left ?? 0, cards.right ?? 0, cards.value ?? 0];
  if (cards.value === null) return { ...factOf(left, op, right), number, hidden: "value" };
  if (cards.left === null) return { ...factOf(factOf(value, UNDOES[op], right).value, op, right), number, hidden: "left" };
  const missing = "+*".includes(op) ? factOf(value, UNDOES[op], left) : factOf(left, op, value);
  return { ...factOf(left, op, missing.value), number, hidden: "right" };
}

/** Each once, whichever way round it was asked, and the most often missed first. @type {(turns: Turn[]) => Fact[]} */
export function missedFacts(turns) {
  /** @type {Map<string, Fact[]>} */
  const misses = new Map();
  for (const turn of turns.filter((each) => !each.is_right)) {
    const key = `${turn.op} ${[turn.left, turn.right].sort()}`;
    misses.set(key, [...(misses.get(key) ?? []), turn]);
  }
  return [...misses.values()].sort((a, b) => b.length - a.length).map(([first]) => first);
}

/** @type {(turns: Turn[]) => number} */
export function longestStreak(turns) {
  let [streak, longest] = [0, 0];
  for (const turn of turns) {
    streak = turn.is_right && !turn.is_guess ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}
