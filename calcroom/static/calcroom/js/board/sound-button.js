/** The button in a board's top bar that turns sound on and off. */

import { byId } from "../lib/dom.js";
import { isSoundOn, play, setSound } from "../lib/sound.js";

const button = byId("sound");
const draw = () => button.setAttribute("aria-pressed", isSoundOn());

button.addEventListener("click", () => {
  setSound(!isSoundOn());
  draw();
  play("right");
});
// A tap leaves the focus on the board, or Enter would press this in place of handing in.
button.addEventListener("mousedown", (/** @type {Event} */ event) => event.preventDefault());
addEventListener("storage", draw);
draw();
