/** The robots' drawings. */

import { h } from "../../../calcroom/js/lib/dom.js";

/** @param {string} name @param {"" | "#cheer" | "#beaten"} [mood] */
export const faceOf = (name, mood = "") =>
  h("img.face", { src: new URL(`../../../calcroom/art/robots/${name.toLowerCase()}.svg${mood}`, import.meta.url), alt: "" });
