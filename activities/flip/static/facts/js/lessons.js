/** How to work out a fact that was missed: an idea, easier facts to lean on, and a picture. Pure. */

import { factOf } from "./facts.js";

/** @typedef {import("./facts.js").Fact} Fact */
/** @typedef {{count: number, look: "first" | "second" | "gone"}} Part Rows of an array, or counters in ten-frames. */
/** @typedef {{kind: "array", columns: number, parts: Part[]} | {kind: "frames", parts: Part[]}} Picture */
/** @typedef {"double" | "tens" | "half" | "oneLess" | "split" | "multiply" | "makeTen" | "countOn" | "backToTen" | "add"} Idea */
/** @typedef {{idea: Idea, steps: Fact[], picture: Picture}} Lesson */

/** The factor to work from is whichever comes first here. */
const EASIEST_FIRST = [2, 10, 5, 11, 9, 3, 4, 12, 6, 7, 8];

/** The easier table that each of the others is built on. @type {Record<number, number>} */
const BUILT_ON = { 3: 2, 4: 2, 6: 5, 7: 5, 8: 4, 11: 10, 12: 10 };

/** @type {(first: number, second?: number, look?: Part["look"]) => Part[]} */
const parts = (first, second = 0, look = "second") => [{ count: first, look: "first" }, ...(second ? [{ count: second, look }] : [])];

/** @type {(fact: Fact) => Lesson} */
function multiplying({ left, right }) {
  const [rows, columns] = [left, right].sort((a, b) => EASIEST_FIRST.indexOf(a) - EASIEST_FIRST.indexOf(b));
  /** @type {(idea: Idea, steps: Fact[], parts: Part[]) => Lesson} */
  const lesson = (idea, steps, parts) => ({ idea, steps, picture: { kind: "array", columns, parts } });
  const ten = factOf(10, "*", columns);
  if (rows === 2) return lesson("double", [factOf(columns, "+", columns)], parts(1, 1));
  if (rows === 10) return { idea: "tens", steps: [], picture: { kind: "array", columns: 10, parts: parts(columns) } };
  if (rows === 5) return lesson("half", [ten, factOf(ten.value, "/", 2)], parts(5, 5, "gone"));
  if (rows === 9) return lesson("oneLess", [ten, factOf(ten.value, "-", columns)], parts(9, 1, "gone"));
  const [first, rest] = [BUILT_ON[rows], rows - BUILT_ON[rows]];
  const pieces = rest === 1 || rest === first ? [first] : [first, rest];
  const steps = [...pieces.map((count) => factOf(count, "*", columns)), factOf(first * columns, "+", rest * columns)];
  return lesson("split", steps, parts(first, rest));
}

/** @type {(fact: Fact) => Lesson} */
const dividing = ({ right, value }) => ({
  idea: "multiply",
  steps: [factOf(value, "*", right)],
  picture: { kind: "array", columns: right, parts: parts(value) },
});

/** @type {(fact: Fact) => Lesson} */
function adding({ left, right, value }) {
  const [small, big] = [Math.min(left, right), Math.max(left, right)];
  /** @type {Picture} */
  const picture = { kind: "frames", parts: parts(big, small) };
  if (value <= 10 || big === 10) return { idea: "countOn", steps: [], picture };
  return { idea: "makeTen", steps: [factOf(big, "+", 10 - big), factOf(10, "+", value - 10)], picture };
}

/** @type {(fact: Fact) => Lesson} */
function subtracting({ left, right, value }) {
  /** @type {Picture} */
  const picture = { kind: "frames", parts: parts(value, right, "gone") };
  if (left <= 10 || value === 10 || right === 10) return { idea: "add", steps: [factOf(value, "+", right)], picture };
  return { idea: "backToTen", steps: [factOf(left, "-", left - 10), factOf(10, "-", 10 - value)], picture };
}

/** @type {(fact: Fact) => Lesson} */
export const lessonFor = (fact) => (({ "+": adding, "-": subtracting, "*": multiplying })[fact.op] ?? dividing)(fact);
