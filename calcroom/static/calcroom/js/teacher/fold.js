/** Figures that few teachers need every day, behind their title. */

import { recall, remember } from "../board/memory.js";
import { byId, h } from "../lib/dom.js";

/** @type {Map<string, boolean>} What was chosen since the page opened. */
const chosen = new Map();

/**
 * It stays as this browser left it. Whoever has set a filter wants figures, so that opens it too.
 * @param {string} key
 * @param {string} title
 * @param {...import("../lib/dom.js").Child} children
 */
export function fold(key, title, ...children) {
  const isOpen = chosen.get(key) ?? (byId("report").dataset.narrowed || recall(`fold:${key}`));
  const details = h("details.fold", { id: key, open: isOpen ? "" : null }, h("summary", { onclick }, title), h("div", {}, children));
  function onclick() {
    const opens = !details.hasAttribute("open");
    chosen.set(key, opens);
    remember(`fold:${key}`, opens || null);
  }
  return details;
}
