/** How long to leave a server alone that is not answering. */

const LONGEST_MS = 60_000;
const ASLEEP_MS = 300_000; // A hidden tab's timers still run once a minute.
const SIGNS_OF_LIFE = ["online", "pointerdown", "keydown", "visibilitychange"];

let [activeAt, tickedAt] = [0, Date.now()];
for (const name of SIGNS_OF_LIFE) addEventListener(name, () => (activeAt = Date.now()), true);
setInterval(() => {
  if (Date.now() - tickedAt > ASLEEP_MS) activeAt = Date.now(); // The computer has just woken.
  tickedAt = Date.now();
}, 1000);

/**
 * The gap between tries grows with the trouble, so a forgotten tab asks once a minute. It closes
 * as soon as someone is back. @param {number} since When the trouble began, or 0 if there is none.
 */
export const backOff = (since) => (since ? Math.min((Date.now() - Math.max(since, activeAt)) / 10, LONGEST_MS) : 0);

/** @param {number} ms */
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
