/**
 * A page belongs to whoever had the browser when it was made, and goes when their turn ends.
 *
 * The server changes the `calcroom_owner` cookie at every sign-in and sign-out. Every page loads this.
 */

const LOOK_MS = 500;
const SUBMIT_MS = 10_000;

const root = document.documentElement;
const present = () => document.cookie.match(/(?:^|; )calcroom_owner=([^;]*)/)?.[1] ?? "";
const owner = root.dataset.owner ?? present(); // An error page is made without the request.
let busyUntil = 0;

export const hasChangedHands = () => present() !== owner;

function look() {
  if (!hasChangedHands() || performance.now() < busyUntil) return;
  busyUntil = Number.POSITIVE_INFINITY;
  // Emptied first, since the next page may be slow to come, or the network down.
  document.body.replaceChildren();
  document.title = "Calcroom";
  location.replace("personal" in root.dataset ? "/" : location.pathname + location.search);
}

function lookNow() {
  busyUntil = 0;
  look();
}

// A form that signs in or out changes the cookie before its own next page arrives.
addEventListener("submit", ({ defaultPrevented }) => {
  if (!defaultPrevented) busyUntil = performance.now() + SUBMIT_MS;
});

// Over HTTP, WebKit keeps a page for the Back button in spite of `no-store`.
addEventListener("pagehide", () => {
  root.style.visibility = "hidden";
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) lookNow();
  root.style.visibility = "";
});

document.addEventListener("visibilitychange", () => document.hidden || lookNow());
setInterval(look, LOOK_MS);
look();
