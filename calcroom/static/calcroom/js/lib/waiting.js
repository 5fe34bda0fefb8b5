/** How long to leave a server alone that is not answering. */

const LONGEST_MS = 60_000;
const ASLEEP_MS = 300_000; // A hidden tab's timers still run once a minute.
const SIGNS_OF_LIFE = ["online", "pointerdown", "keydown", "visibilitychange"];

let [latest, setBackBy] = [0, 0];

/** Like `Date.now()`, but it never goes back. `performance.now()` would stop while a laptop sleeps. */
export function steadyNow() {
  const now = Date.now();
  setBackBy = Math.max(setBackBy, latest - now);
  latest = now + setBackBy;
  return latest;
}

let [activeAt, tickedAt] = [0, steadyNow()];
for (const name of SIGNS_OF_LIFE) addEventListener(name, () => (activeAt = steadyNow()), true);
setInterval(() => {
  if (steadyNow() - tickedAt > ASLEEP_MS) activeAt = steadyNow(); // The computer has just woken.
  tickedAt = steadyNow();
}, 1000);

/**
 * The gap between tries grows with the trouble, so a forgotten tab asks once a minute. It closes
 * as soon as someone is back. @param {number} since When the trouble began, or 0 if there is none.
 */
export const backOff = (since) => (since ? Math.min((steadyNow() - Math.max(since, activeAt)) / 10, LONGEST_MS) : 0);

/** @param {number} ms */
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
