/** Keep a screen up to date: by the server's events, and by polling whenever they do not arrive. */

import { restMs } from "./api.js";
import { backOff, steadyNow } from "./waiting.js";

const SILENCE_MS = 40_000; // The server sends a heartbeat every 15 seconds.
const REOPEN_MS = 4000;
const TICK_MS = 250;

/**
 * @param {string} events The API path of an event stream.
 * @param {() => Promise<void>} refresh Never run twice at once.
 * @param {{pollMs?: number, idleMs?: number, progressMs?: number, absorb?: (words: string[]) => boolean}} [options]
 *   The gap between refreshes with no stream, with a quiet one, and with one that reports others'
 *   progress; and a way to deal with an event without refreshing.
 */
export function watch(events, refresh, { pollMs = 1200, idleMs = 8000, progressMs = 1500, absorb } = {}) {
  let source = null;
  let [heardAt, triedAt, refreshedAt, lostAt] = [0, 0, 0, 0];
  let [isRunning, isStale, hasProgress, isStopped] = [false, false, false, false];

  async function now() {
    isStale = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isStale && !isStopped) {
        isStale = hasProgress = false;
        await refresh();
      }
    } finally {
      isRunning = false;
      refreshedAt = steadyNow();
    }
  }

  function close() {
    source?.close();
    source = null;
    heardAt = 0;
  }

  function open() {
    triedAt = steadyNow();
    source = new EventSource(`/api/v1/${events}`);
    source.onerror = () => {
      lostAt ||= steadyNow();
      close();
    };
    source.onmessage = ({ data }) => {
      heardAt = steadyNow();
      lostAt = 0;
      if (data === "progress") hasProgress = true;
      else if (data !== "heartbeat" && (isRunning || !absorb?.(data.split(" ")))) now();
    };
  }

  function tick() {
    // A browser allows six connections to a site, so a hidden tab gives its stream up.
    if (document.hidden || isStopped) return close();
    if (source && steadyNow() - Math.max(heardAt, triedAt) > SILENCE_MS) close();
    if (!source && steadyNow() - triedAt > Math.max(REOPEN_MS, backOff(lostAt))) open();
    const gap = hasProgress ? progressMs : heardAt ? idleMs : pollMs;
    return !isRunning && steadyNow() - refreshedAt > Math.max(gap, restMs()) && now();
  }

  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", () => {
    triedAt = refreshedAt = 0;
    tick();
  });
  window.addEventListener("pagehide", close);
  now();
  tick();
  return { now, stop: () => (isStopped = true) };
}
