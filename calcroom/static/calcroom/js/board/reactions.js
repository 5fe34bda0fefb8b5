/** A board says what has just happened, and the companion and the sound answer. Nothing waits for either. */

import { play } from "../lib/sound.js";
import { showMood } from "./companion.js";

/** @type {Record<string, {sound?: Parameters<typeof play>[0], mood?: import("./companion.js").Mood, ms?: number}>} */
const REACTIONS = {
  correct: { sound: "right", mood: "cheer", ms: 1500 },
  wrong: { sound: "miss", mood: "think", ms: 3000 },
  passed: { mood: "think", ms: 3000 },
  placed: { sound: "place" },
  finished: { sound: "finish", mood: "cheer", ms: 8000 },
  ended: { mood: "wave", ms: 4000 }, // With nothing to celebrate: another player won, or the teacher stopped.
};

let run = 0;

/** @param {string} [event] A key of `REACTIONS`. A move's outcome may be given as it comes, since the rest are ignored. */
export function react(event = "") {
  const { sound, mood, ms = 0 } = REACTIONS[event] ?? {};
  if (sound) play(sound, event === "correct" ? run : 0);
  if (mood) {
    showMood(mood, ms);
    run = event === "correct" ? run + 1 : 0;
  }
}
