/** Keep the dashboard's grid of days up with the children. On a phone it starts folded. */

import { byId } from "../lib/dom.js";

const REFRESH_MS = 10_000;

const source = String(byId("week").dataset.source);
byId("week-days").toggleAttribute("open", !matchMedia("(max-width: 40rem)").matches);

/** @param {Document | null} fresh After a failure it has no such parts, and the report below says what is wrong. */
function show(fresh) {
  for (const part of fresh?.querySelectorAll("[data-live]") ?? []) {
    const shown = byId(part.id);
    if (!shown.isEqualNode(part) && !shown.matches(":active, :has(:focus-visible)")) shown.replaceWith(part);
  }
}

/** The browser parses the server's own page, since no script here may turn text into markup. */
function refresh() {
  const request = new XMLHttpRequest();
  request.open("GET", source);
  request.responseType = "document";
  request.addEventListener("load", () => show(request.responseXML));
  request.send();
}

setInterval(() => document.hidden || refresh(), REFRESH_MS);
