/** Bring a page that the server drew up to date. */

import { byId } from "./dom.js";

const PATIENCE_MS = 10_000;

/**
 * Replaces each element marked `data-live` that has changed, unless it is in use.
 * @param {string} source The address of HTML with the same ids.
 * @returns {Promise<boolean>} Whether the server gave it.
 */
export async function renewLiveParts(source) {
  const html = await fetch(source, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null) return false;
  for (const part of new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-live]")) {
    const shown = byId(part.id);
    if (shown && !shown.isEqualNode(part) && !shown.matches(":active, :has(:focus-visible)")) shown.replaceWith(part);
  }
  return true;
}
