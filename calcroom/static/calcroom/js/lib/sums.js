/** Keep a sum on one line, inside a sentence that may wrap. */

import { h } from "./dom.js";

const NUMBER = String.raw`\(*−?\d+(?:/\d+)?\)*`;
const SUM = new RegExp(`(${NUMBER}(?: [-+−×÷·:=] ${NUMBER})+[.,?]?)`);

/** @param {string} sentence */
export const withWholeSums = (sentence) => sentence.split(SUM).map((part, at) => (at % 2 ? h("span.sum", {}, part) : part));
