/** The screen at the front of the room. */

import { drawCard } from "../board/cards.js";
import { celebrate } from "../board/motion.js";
import { demand } from "../board/standing.js";
import { get } from "../lib/api.js";
import { byId, h, icon, meter, squeezable } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { SIGNS, format, gettext, ngettext, showSum } from "../lib/text.js";
import { controls } from "./controls.js";

const { classroom, session } = byId("report").dataset;
const MOST_WAYS = 12;
let hadReached = true;

/** The largest letters at which the scene fits. */
function fit() {
  const scene = document.querySelector(".scene");
  for (let size = 1.3; scene && size > 0.3; size -= 0.05) {
    scene.style.fontSize = `${size}em`;
    if (scene.scrollHeight <= scene.clientHeight && scene.scrollWidth <= scene.clientWidth) break;
  }
}

function lobby({ joined }) {
  const count = joined.length;
  return [
    h("h2", {}, count ? format(ngettext("%(count)s has joined", "%(count)s have joined", count), { count }) : gettext("Sign in to join")),
    h("ul.arrivals", {}, joined.map(({ name }) => h("li", {}, squeezable(name)))),
  ];
}

function total({ class_total, goal, mode }) {
  const next = goal && goal * (Math.floor(class_total / goal) + 1);
  const label =
    mode === "calculation" ? ngettext("card placed together", "cards placed together", class_total) : ngettext("card won together", "cards won together", class_total);
  return [
    h("p.total", {}, h("b", { id: "class-total" }, class_total), " ", label),
    goal && meter(class_total, next),
    goal && h("h2", {}, format(next > goal ? gettext("We reached %(goal)s! Can we get to %(next)s?") : gettext("Our goal is %(goal)s"), { goal, next })),
  ];
}

function tables(room) {
  const numbers = [...new Set(room.joined.map(({ table }) => table))].sort((one, other) => one - other);
  const tile = (table) =>
    h("li.panel", {}, h("h2", {}, format(gettext("Table %(table)s"), { table })), room.joined.filter((each) => each.table === table).map(({ name }) => squeezable(name)));
  return [total(room), h("ul.seating", {}, numbers.map(tile))];
}

function puzzles({ deals }) {
  const tile = (deal) =>
    h(
      "li",
      {},
      h("b", {}, format(gettext("Puzzle %(place)s"), deal)),
      format(ngettext("%(winners)s has solved it", "%(winners)s have solved it", deal.winners), deal),
      h("small", {}, format(gettext("deal %(number)s"), deal)),
    );
  return h("ul.ways", {}, deals.slice(0, MOST_WAYS).map(tile));
}

/** Short ways and long ones alike, if there are too many to show. */
const spread = (ways) => (ways.length <= MOST_WAYS ? ways : Array.from({ length: MOST_WAYS }, (_, at) => ways[Math.round((at * (ways.length - 1)) / (MOST_WAYS - 1))]));

function sharedHand({ hand, solution }) {
  const deal = h(
    `div.deal${hand.shown_at ? ".small" : ""}`,
    {},
    hand.hand.map((card) => drawCard(card)),
    h("p.card.gold", {}, h("small", {}, gettext("Make")), " ", h("b", {}, hand.result), " ", h("small", {}, demand(hand))),
  );
  if (!hand.shown_at) {
    const signs = h("p.fan", {}, [...hand.operators].map((op) => h("span.token", { "data-op": op }, SIGNS[op])));
    return [deal, signs, h("h2", {}, format(gettext("%(answered)s of %(players)s have answered"), hand)), meter(hand.answered, hand.players)];
  }
  const count = hand.ways.length;
  const ways = spread(solution ? [{ written: solution }] : hand.ways);
  const way = ({ written, found_by }) =>
    h(
      "li",
      {},
      (written.includes("=") ? written.split("; ") : [`${written} = ${hand.result}`]).map((line) => h("b", {}, showSum(line))),
      found_by && h("small", {}, format(gettext("found by %(found_by)s"), { found_by })),
    );
  const title = count ? format(ngettext("We found %(count)s way", "We found %(count)s ways", count), { count }) : gettext("Here is a way");
  return [deal, h("h2", {}, title), h("ul.ways", {}, ways.map(way))];
}

function scene(room) {
  if (room.stage === "lobby") return lobby(room);
  if (room.stage === "paused") return [icon("eyes", "eyes"), h("h2.huge", {}, gettext("Eyes on me"))];
  if (room.stage === "ended") return [h("h2.huge", {}, gettext("Well played!")), total({ ...room, goal: null })];
  if (room.deals.length) return [total(room), puzzles(room)];
  if (room.hand) return sharedHand(room);
  return room.mode === "tables" ? tables(room) : total(room);
}

function draw(room) {
  const hasReached = Boolean(room.goal) && room.class_total >= room.goal;
  if (hasReached && !hadReached) celebrate(byId("report"), 60);
  hadReached = hasReached;
  document.body.dataset.stage = room.stage;
  document.body.dataset.mode = room.mode;
  queueMicrotask(fit);
  return [h("div.scene", {}, scene(room)), h("div.controls", {}, controls(room, "gold", refresh))];
}

async function load() {
  const room = await get(`sessions/${session}/projector/`);
  if (room.stage === "ended") {
    // Follow the class into its next session, so that nobody has to touch this window.
    const [latest] = (await get(`sessions/?classroom=${classroom}&page_size=1`)).results;
    if (latest.stage !== "ended") location.replace(location.pathname.replace(session, latest.id));
  }
  return room;
}

const refresh = showReport(load, draw, `classes/${classroom}/events/`);
addEventListener("resize", fit);
