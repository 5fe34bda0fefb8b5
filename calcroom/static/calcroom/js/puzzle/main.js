/** A puzzle outside any session: assigned, tried by a teacher, or played for fun. */

import { persistently } from "../board/connection.js";
import { showSignedOut } from "../board/stage.js";
import { Refusal, get, post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { Puzzle } from "./puzzle.js";

const settings = byId("table").dataset;
const wayBack = document.querySelector(".bar a");

async function go(path, body) {
  const next = await persistently(() => post(path, body)).catch(() => null);
  location.assign(next ? `/play/${next.id}/` : wayBack.href);
}

function onwardFrom({ assignment, place, variant, level }) {
  const label = gettext("Next puzzle");
  if (!assignment) return { label, action: () => go("games/", { mode: "puzzle", variant, level: "fixedLevel" in settings ? level : null }) };
  if (place < Number(settings.puzzles)) return { label, action: () => go(`assignments/${assignment}/play/`) };
  return { label: wayBack.textContent, action: () => location.assign(wayBack.href) };
}

try {
  const game = await persistently(() => get(`games/${settings.game}/`));
  new Puzzle(game, onwardFrom(game)).begin();
  if (!game.turn && "isNew" in settings) byId("rules").showModal();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  showSignedOut();
}
