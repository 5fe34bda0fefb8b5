/** A student in a live session. The server says where they are, and this puts that on the board. */

import { persistently } from "../board/connection.js";
import { celebrate } from "../board/motion.js";
import { showSignedOut } from "../board/stage.js";
import { Refusal, get, post } from "../lib/api.js";
import { byId, fill, meter } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";
import { watch } from "../lib/watch.js";
import { setClock } from "../table/clock.js";
import { freeze } from "./eyes.js";
import { SHEETS, sheetFor } from "./sheets.js";

const settings = byId("table").dataset;
const path = `sessions/${settings.session}/`;
let makeGame, watcher, place, playing, sheet;
let needsToJoin = true;

function begin(game) {
  playing?.close();
  sheet = null;
  playing = makeGame(game, { keepGoing, nextGame });
  playing.begin();
}

function keepGoing() {
  needsToJoin = true;
  watcher.now();
}

function nextGame() {
  if (place.game && place.game.id !== playing.game.id) begin(place.game);
  watcher.now(); // For its clock.
}

/** A table's next game begins at once. Its players first see how the last one ended. */
async function isSeeingTheEnd(before) {
  const { game, table } = place;
  if (place.mode !== "tables" || table !== before.table || game.last_round || game.phase === "calling") return false;
  if (!playing.game.finished) playing.update(await playing.connection.load());
  return playing.game.finished && !playing.game.was_stopped && !playing.isKeepingOthers(game);
}

async function show(before) {
  const wanted = sheetFor(place);
  if (wanted) {
    playing?.close();
    playing = null;
    if (wanted !== sheet) SHEETS[(sheet = wanted)](place);
  } else if (playing?.game.id === place.game.id) playing.update?.(place.game);
  else if (!playing || !(await isSeeingTheEnd(before))) begin(place.game);
  if (place.mode === "tables") setClock(playing && playing.game.id === place.game?.id ? place.seconds_left : null, place.stage === "paused");
}

/** A seat has handed in or declined, and nothing else has changed. @returns {boolean} Whether that is all. */
function absorb([word, id, version, seat, seconds]) {
  const game = playing?.game;
  if (word !== "chose" || game?.id !== id) return false;
  const isOwn = game.seat === Number(seat);
  if (!isOwn && game.version === version - 1) {
    const seats = game.seats.map((each, at) => (at === Number(seat) ? { ...each, has_chosen: true } : each));
    playing.update({ ...game, seats, version: Number(version) });
  } else if (game.version !== Number(version) && !(isOwn && playing.isSending)) return false;
  setClock(seconds === "-" ? null : Number(seconds), place.stage === "paused");
  return true;
}

function drawRoom(before) {
  const { table, goal, class_total } = place;
  if (table) byId("where").textContent = format(gettext("Table %(table)s"), place);
  if (!goal) return;
  const hasReached = class_total >= goal;
  const sentence = hasReached ? gettext("Class: %(class_total)s. Goal!") : gettext("Class: %(class_total)s of %(goal)s");
  fill(byId("together"), format(sentence, place), meter(Math.min(class_total, goal), goal));
  if (hasReached && before?.class_total < goal) celebrate(byId("together"), 28);
}

async function refresh() {
  const before = place;
  const isJoining = needsToJoin;
  needsToJoin = false;
  try {
    place = await persistently(() => (isJoining ? post(`${path}join/`, { next_game: Boolean(before) }) : get(`${path}me/`)));
    await show(before);
    drawRoom(before);
    // The teacher may open the next session straight away.
    if (place.stage === "ended" && (await persistently(() => get("me/session/"))).session) location.reload();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    watcher.stop();
    playing?.close();
    place = null;
    showSignedOut();
  }
  if (freeze(place?.stage === "paused") && playing?.bench.isOpen) playing.bench.focus?.();
}

/** @param {(game: any, onward: {keepGoing: () => void, nextGame: () => void}) => import("../board/game.js").BoardGame} make */
export function attend(make) {
  makeGame = make;
  watcher = watch("me/events/", refresh, { progressMs: 2500, absorb });
}
