/** What a child at the same table has chosen from the collection. */

import { h } from "../lib/dom.js";

/** @param {{companion: string, back: string} | null} look */
export function drawLook(look) {
  if (!look) return null;
  const src = new URL(`../../art/companions/${look.companion}.svg`, import.meta.url);
  return h("span.neighbour", { "data-back": look.back, "aria-hidden": "true" }, h("span.card.face-down"), h("img", { src, alt: "" }));
}
