/** What the server adds to the last sheet of any game: what got better, and a Daily Deal's way on. */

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
 * The browser parses it, since no script here may turn a string into markup.
 * @param {string} path
 * @returns {Promise<Document | null>} Null if it fails, is slow or is redirected.
 */
const loadPage = (path) =>
  new Promise((done) => {
    const request = new XMLHttpRequest();
    request.open("GET", path);
    request.responseType = "document";
    request.timeout = PATIENCE_MS;
    request.onloadend = () => done(request.status === 200 && request.responseURL.endsWith(path) ? request.response : null);
    request.send();
  });

/**
 * Neither is there for a teacher's preview, or if the server is slow to answer.
 * @param {string} game Its id.
 * @returns {Promise<{gains: HTMLElement | null, onward: HTMLElement | null}>}
 */
export async function loadEnding(game) {
  const parts = (await loadPage(`/play/${game}/ending/`)) ?? new Document();
  await Promise.race([Promise.all([...parts.querySelectorAll("link")].map(addStyles)), sleep(PATIENCE_MS)]);
  if (parts.querySelector(".new-gold")) play("gold");
  return { gains: parts.getElementById("gains"), onward: parts.getElementById("onward") };
}
