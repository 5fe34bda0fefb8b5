/** Keep a page's #report element filled from the API. */

import { Refusal } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { renewLabels } from "./names.js";
import { whileWaiting } from "./reasons.js";
import { gettext } from "./text.js";
import { watch } from "./watch.js";

const REFRESH_MS = 10_000;
const LIVE_REFRESH_MS = 4000; // No event says that a student has gone quiet.
const LONGEST_TAP_MS = 1500;

/**
 * @template Data
 * @param {(ids: DOMStringMap) => Promise<Data>} load
 * @param {(data: Data, ids: DOMStringMap) => import("./dom.js").Child} draw
 * @param {string} [events] The API path of a stream that says when to load again.
 * @returns {() => void} Loads it again now.
 */
export function showReport(load, draw, events) {
  const root = byId("report");
  const warning = h("p.notice.warn.problem", { role: "alert" });
  let shown = "";

  async function refresh() {
    let data;
    try {
      data = await load(root.dataset);
      // A live session's data has its own labels.
      if (shown && !events && JSON.stringify(data) !== shown) await renewLabels(root.dataset.classroom);
    } catch (error) {
      warning.textContent =
        error instanceof Refusal
          ? gettext("You are signed out, or this has been removed. Reload the page.")
          : whileWaiting(error, gettext("Cannot reach Calcroom. Trying again …"));
      root.prepend(warning);
      return;
    }
    warning.remove();
    if (JSON.stringify(data) === shown) return;
    shown = JSON.stringify(data);
    await afterAnyTap();
    keepingPlace(root, () => fill(root, draw(data, root.dataset)));
  }

  if (events) return watch(events, refresh, { idleMs: LIVE_REFRESH_MS }).now;
  refresh();
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  return refresh;
}

let pressedUntil = 0;
addEventListener("pointerdown", () => (pressedUntil = performance.now() + LONGEST_TAP_MS));
addEventListener("pointerup", () => (pressedUntil = performance.now() + 50));

/** A button replaced between press and release is never clicked. */
async function afterAnyTap() {
  while (performance.now() < pressedUntil) await new Promise((resume) => setTimeout(resume, 50));
}

/** Redraw without losing the keyboard's focus, an open list or a table's sideways scroll. */
function keepingPlace(root, redraw) {
  const stops = () => [...root.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = stops().indexOf(document.activeElement);
  const key = document.activeElement?.dataset.key;
  const scrolls = [...root.querySelectorAll(".flush")].map((box) => box.scrollLeft);
  const opened = [...root.querySelectorAll("details")].map((each) => each.open);
  redraw();
  root.querySelectorAll("details").forEach((each, at) => (each.open ||= opened[at]));
  root.querySelectorAll(".flush").forEach((box, at) => (box.scrollLeft = scrolls[at] ?? 0));
  const same = key && focused >= 0 ? stops().find((stop) => stop.dataset.key === key) : stops()[focused];
  same?.focus({ preventScroll: true });
}
