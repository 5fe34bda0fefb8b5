/** What the server adds to the last sheet of any game: what got better, and a Daily Deal's way on. */

import { loadPage } from "../lib/pages.js";
import { play } from "../lib/sound.js";
import { sleep } from "../lib/waiting.js";

const PATIENCE_MS = 4000;

/** @param {HTMLLinkElement} link */
const addStyles = (link) =>
  new Promise((done) => {
    link.onload = done;
    link.onerror = done;
    document.head.append(link);
  });

/**
 * Neither is there for a teacher's preview, or if the server is slow to answer.
 * @param {string} game Its id.
 * @returns {Promise<{gains: HTMLElement | null, onward: HTMLElement | null}>}
 */
export async function loadEnding(game) {
  const parts = (await loadPage(`/play/${game}/ending/`, PATIENCE_MS)) ?? new Document();
  await Promise.race([Promise.all([...parts.querySelectorAll("link")].map(addStyles)), sleep(PATIENCE_MS)]);
  if (parts.querySelector(".new-gold")) play("gold");
  return { gains: parts.getElementById("gains"), onward: parts.getElementById("onward") };
}
