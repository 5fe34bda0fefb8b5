/** Keep a page's #report element filled from the API. */

import { Refusal } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { gettext } from "./text.js";

const REFRESH_MS = 10_000;

/**
 * @template Data
 * @param {(ids: DOMStringMap) => Promise<Data>} load
 * @param {(data: Data, ids: DOMStringMap) => import("./dom.js").Child} draw
 */
export function showReport(load, draw) {
  const root = byId("report");
  const warning = h("p.notice.warn.problem", { role: "alert" });
  let shown = "";

  async function refresh() {
    let data;
    try {
      data = await load(root.dataset);
    } catch (error) {
      warning.textContent =
        error instanceof Refusal
          ? gettext("You are signed out, or this has been removed. Reload the page.")
          : gettext("Cannot reach Calcroom. Trying again …");
      root.prepend(warning);
      return;
    }
    warning.remove();
    if (JSON.stringify(data) === shown) return;
    shown = JSON.stringify(data);
    keepingPlace(root, () => fill(root, draw(data, root.dataset)));
  }

  refresh();
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
}

/** Redraw without losing the keyboard's focus or a table's sideways scroll. */
function keepingPlace(root, redraw) {
  const stops = () => [...root.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = stops().indexOf(document.activeElement);
  const scrolls = [...root.querySelectorAll(".flush")].map((box) => box.scrollLeft);
  redraw();
  root.querySelectorAll(".flush").forEach((box, at) => (box.scrollLeft = scrolls[at] ?? 0));
  stops()[focused]?.focus({ preventScroll: true });
}
