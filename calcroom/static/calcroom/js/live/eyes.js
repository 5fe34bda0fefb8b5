/** "Eyes on me": cover the page until the teacher carries on. */

import { byId } from "../lib/dom.js";

const cover = byId("eyes-on-me");
let isFrozen = false;

/** @param {boolean} wanted @returns {boolean} Whether this has lifted the cover. */
export function freeze(wanted) {
  isFrozen = wanted;
  if (wanted === cover.open) return false;
  if (wanted) cover.showModal();
  else cover.close();
  return !wanted;
}

// A browser lets a second Escape close any dialog.
cover.addEventListener("cancel", (event) => event.preventDefault());
cover.addEventListener("close", () => freeze(isFrozen));
