/** The child's companion, beside the board. It is decoration, and absent where a class has no collection. */

import { byId, fill, h } from "../lib/dom.js";

const MOODS = /** @type {const} */ (["rest", "cheer", "think", "wave"]);
const GREETING_MS = 2000;

/** @typedef {typeof MOODS[number]} Mood */

const key = document.body.dataset.companion;
const place = byId("companion");
let timer = 0;

/** @param {Mood} mood */
function turnTo(mood) {
  for (const picture of place.children) picture.hidden = picture.dataset.mood !== mood;
}

/** @param {Mood} mood @param {number} ms How long until it rests again. */
export function showMood(mood, ms) {
  turnTo(mood);
  clearTimeout(timer);
  timer = setTimeout(turnTo, ms, "rest");
}

if (key) {
  // A picture for each mood, all from one file, so that a change of mood needs no network.
  const file = new URL(`../../art/companions/${key}.svg`, import.meta.url);
  const pictures = MOODS.map((mood) => h("img", { src: `${file}#${mood}`, alt: "", "data-mood": mood }));
  fill(place, pictures);
  showMood("wave", GREETING_MS);
}
