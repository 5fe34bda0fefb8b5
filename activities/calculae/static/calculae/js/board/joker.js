import { byId, h } from "../../../calcroom/js/lib/dom.js";
import { ignoreDoubleTap } from "../../../calcroom/js/lib/taps.js";

const dialog = byId("joker");
const ranks = Array.from({ length: 13 }, (_, at) => at + 1);
dialog.querySelector("form").prepend(...ranks.map((rank) => h("button.key", { value: rank }, rank)));

/** @returns {Promise<number>} The number chosen, or 0. */
export function askForJoker() {
  dialog.returnValue = "";
  dialog.showModal();
  ignoreDoubleTap();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(Number(dialog.returnValue)), { once: true });
  });
}
