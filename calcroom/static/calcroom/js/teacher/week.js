/** Keep the dashboard's grid of days up with the children. On a phone it starts folded. */

import { byId } from "../lib/dom.js";

const REFRESH_MS = 10_000;

const source = String(byId("week").dataset.source);
byId("week-days").toggleAttribute("open", !matchMedia("(max-width: 40rem)").matches);

/** A failure changes nothing here. The report below says what is wrong. */
async function refresh() {
  const response = await fetch(source, { redirect: "manual" }).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const shown = byId(part.id);
    if (!shown.isEqualNode(part) && !shown.matches(":active, :has(:focus-visible)")) shown.replaceWith(part);
  }
}

setInterval(() => document.hidden || refresh(), REFRESH_MS);
