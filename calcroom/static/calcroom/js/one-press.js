/** The server acts on a form once. Holding back a second press lets the first one's answer show. */

const PATIENCE_MS = 10_000; // After this, the first may have been lost or stopped.

/** @type {Map<EventTarget, number>} */
const sentAt = new Map();

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (performance.now() - (sentAt.get(form) ?? -PATIENCE_MS) < PATIENCE_MS) event.preventDefault();
  else sentAt.set(form, performance.now());
});

addEventListener("pageshow", () => sentAt.clear());
