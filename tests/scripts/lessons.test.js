import assert from "node:assert/strict";
import { test } from "node:test";

import { longestStreak, missedFacts, solve } from "../../activities/flip/static/facts/js/facts.js";
import { lessonFor } from "../../activities/flip/static/facts/js/lessons.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const pairs = (side) => side.flatMap((a) => side.map((b) => [a, b]));
const fact = (left, op, right, value) => ({ left, op, right, value });
const write = ({ left, op, right, value }) => `${left}${op}${right}=${value}`;

// With + and × both ways round, as they are asked.
const FACTS = [
  ...pairs(range(1, 10)).flatMap(([a, b]) => [fact(a, "+", b, a + b), fact(a + b, "-", a, b)]),
  ...pairs(range(2, 12)).flatMap(([a, b]) => [fact(a, "*", b, a * b), fact(a * b, "/", a, b)]),
];

const isTrue = ({ left, op, right, value }) =>
  ({ "+": left + right === value, "-": value + right === left, "*": left * right === value, "/": value * right === left })[op];

test("these are the 342 facts", () => {
  assert.equal(FACTS.filter(({ left, op, right }) => "-/".includes(op) || left <= right).length, 342);
});

test("whichever card is face down, the page finds it", () => {
  for (const each of FACTS) {
    for (const hidden of ["left", "right", "value"]) {
      assert.deepEqual(solve({ ...each, number: 4, [hidden]: null }), { ...each, number: 4, hidden });
    }
  }
});

test("every step is true, is not the fact itself, and leads to the answer", () => {
  for (const each of FACTS) {
    const { idea, steps } = lessonFor(each);
    for (const step of steps) {
      assert.ok(isTrue(step) && [step.left, step.right, step.value].every((n) => Number.isInteger(n) && n > 0), write(step));
      assert.notEqual(write(step), write(each));
    }
    const { left, right, value } = steps.at(-1) ?? each;
    if (["add", "multiply"].includes(idea)) assert.deepEqual([left, right, value], [each.value, each.right, each.left]);
    else assert.equal(value, each.value, write(each));
  }
});

test("every picture has as many counters as its fact", () => {
  for (const each of FACTS) {
    const { kind, columns = 1, parts } = lessonFor(each).picture;
    const sum = (some) => some.reduce((total, { count }) => total + count, 0);
    const kept = sum(parts.filter(({ look }) => look !== "gone"));
    const sorted = (...numbers) => numbers.sort();
    assert.equal(kind, "+-".includes(each.op) ? "frames" : "array");
    assert.ok(parts.every(({ count }) => count > 0));
    if (each.op === "+") assert.deepEqual(sorted(...parts.map(({ count }) => count)), sorted(each.left, each.right));
    if (each.op === "-") assert.deepEqual([sum(parts), kept], [each.left, each.value]);
    if (each.op === "*") assert.deepEqual(sorted(kept, columns), sorted(each.left, each.right));
    if (each.op === "/") assert.deepEqual([kept, columns], [each.value, each.right]);
  }
});

test("a hard fact leans on easier ones", () => {
  const steps = (...parts) => lessonFor(fact(...parts)).steps.map(write);
  assert.deepEqual(steps(7, "*", 8, 56), ["5*8=40", "2*8=16", "40+16=56"]);
  assert.deepEqual(steps(6, "*", 9, 54), ["10*6=60", "60-6=54"]);
  assert.deepEqual(steps(5, "+", 8, 13), ["8+2=10", "10+3=13"]);
  assert.deepEqual(steps(15, "-", 7, 8), ["15-5=10", "10-2=8"]);
});

test("the end lists a missed fact once, and a lucky guess is no part of a streak", () => {
  const turn = (left, right, is_right, is_guess = false) => ({ ...fact(left, "*", right, left * right), is_right, is_guess });
  const turns = [turn(3, 4, false), turn(7, 8, false), turn(8, 7, false), turn(2, 2, true, true), turn(2, 3, true), turn(2, 4, true)];
  assert.deepEqual(missedFacts(turns).map(write), ["7*8=56", "3*4=12"]);
  assert.equal(longestStreak(turns), 2);
});
