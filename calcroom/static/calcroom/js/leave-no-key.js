/** Keep a card's link, or a PIN or password that was sent, out of the tab's history. */

const standIn = document.querySelector("[data-in-history]")?.getAttribute("data-in-history");
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

// A tab can hold the link already, if it was left or closed before this script ran.
if (standIn && visit?.type === "back_forward") location.replace(standIn);
else history.replaceState(null, "", standIn ?? location.href); // The entry also forgets its form's data.
