/** Sums as elements, so that a line never breaks inside one. */

import { h } from "./dom.js";
import { showSum } from "./text.js";

/** @param {string} written One sum, or steps parted by semicolons, where a line may break. */
export const drawSum = (written) => written.split("; ").map((step, at) => [at > 0 && "; ", h("span.unbroken", {}, showSum(step))]);

/**
 * "7 × 8 and 6 × 9".
 * @param {string[]} sums
 */
export const drawSums = (sums) =>
  new Intl.ListFormat(document.documentElement.lang)
    .formatToParts(sums)
    .map(({ type, value }) => (type === "element" ? drawSum(value) : value));

/**
 * Like `format`, for gaps that take elements.
 * @param {string} sentence
 * @param {Record<string, import("./dom.js").Child>} values
 */
export const weave = (sentence, values) => sentence.split(/%\((\w+)\)s/).map((part, at) => (at % 2 ? values[part] : part));

const NUMBER = String.raw`\(*−?\d+(?:/\d+)?\)*`;
const SUM = new RegExp(`(${NUMBER}(?: [-+−×÷·:=] ${NUMBER})+[.,?]?)`);

/** @param {string} sentence One that may wrap, with sums somewhere in it. */
export const withWholeSums = (sentence) => sentence.split(SUM).map((part, at) => (at % 2 ? h("span.sum", {}, part) : part));
