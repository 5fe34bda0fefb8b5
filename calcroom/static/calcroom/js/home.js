/** Home shows a session as soon as the teacher opens it, and goes once the sign-in has ended. */

import { Refusal, get } from "./lib/api.js";
import { watch } from "./lib/watch.js";

const DOUBLE_TAP_MS = 500;

const shown = document.querySelector("main").dataset.session || null;

// Signing out is already on its way to a page, which a reload would cancel.
let isLeaving = false;
addEventListener("submit", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));

async function refresh() {
  const open = await get("me/session/").catch((error) => {
    if (error instanceof Refusal && error.status === 401 && !isLeaving) location.reload();
  });
  if (open && (open.session !== shown || open.holds_everyone)) location.reload();
}

watch("me/events/", refresh, { pollMs: 4000, idleMs: 60_000, progressMs: 60_000 });

// Back and reload find the games as they were left.
const games = document.querySelector("#more-games");
games?.toggleAttribute("open", history.state === "games");
games?.addEventListener("toggle", () => history.replaceState(games.open ? "games" : null, ""));

// The second half of a double tap would fold the games away again.
let foldedAt = -Infinity;
games?.firstElementChild.addEventListener("click", (click) => {
  if (click.detail > 0 && click.timeStamp - foldedAt < DOUBLE_TAP_MS) click.preventDefault();
  else foldedAt = click.timeStamp;
});
