/** A student in a live session. The server says where they are, and this puts that on the board. */

import { Bench } from "../board/bench.js";
import { persistently } from "../board/connection.js";
import { celebrate } from "../board/motion.js";
import { Solitaire } from "../board/solitaire.js";
import { showSignedOut } from "../board/stage.js";
import { Refusal, get, post } from "../lib/api.js";
import { byId, fill, h, meter } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";
import { watch } from "../lib/watch.js";
import { setClock } from "../table/clock.js";
import { TableGame } from "../table/table.js";
import { OneHand } from "./one-hand.js";
import { SHEETS, sheetFor } from "./sheets.js";

const settings = byId("table").dataset;
const path = `sessions/${settings.session}/`;
const bench = new Bench(settings);
let place, playing, sheet;
let needsToJoin = true;

function begin(game) {
  playing?.close();
  sheet = null;
  if (place.mode === "one_hand") playing = new OneHand(game, bench);
  else if (place.mode === "together") playing = new Solitaire(game, bench, keepGoing);
  else playing = new TableGame(game, bench, () => h("button.button.gold.big", { onclick: nextGame }, gettext("Next game")));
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
  setClock(playing && playing.game.id === place.game?.id ? place.seconds_left : null, place.stage === "paused");
}

function drawRoom(before) {
  const { table, goal, class_total } = place;
  byId("where").textContent = table ? format(gettext("Table %(table)s"), place) : "";
  if (!goal) return;
  const hasReached = class_total >= goal;
  const sentence = hasReached ? gettext("Class: %(class_total)s. Goal!") : gettext("Class: %(class_total)s of %(goal)s");
  fill(byId("together"), format(sentence, place), meter(Math.min(class_total, goal), goal));
  if (hasReached && before?.class_total < goal) celebrate(byId("together"), 28);
}

function freeze() {
  const isPaused = place?.stage === "paused";
  if (isPaused && !byId("eyes-on-me").open) byId("eyes-on-me").showModal();
  else if (!isPaused && byId("eyes-on-me").open) {
    byId("eyes-on-me").close();
    if (bench.isOpen) bench.focus();
  }
}

async function refresh() {
  const before = place;
  const isJoining = needsToJoin;
  needsToJoin = false;
  try {
    place = await persistently(() => (isJoining ? post(`${path}join/`) : get(`${path}me/`)));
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
  freeze();
}

byId("eyes-on-me").addEventListener("cancel", (event) => event.preventDefault());
byId("eyes-on-me").addEventListener("close", freeze);
const watcher = watch("me/events/", refresh, { progressMs: 2500 });
