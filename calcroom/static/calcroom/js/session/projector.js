/** The screen at the front of the room. */

import { celebrate } from "../board/motion.js";
import { hooksOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { byId, h, icon, meter, squeezable } from "../lib/dom.js";
import { milestoneNews } from "../lib/goal.js";
import { showReport } from "../lib/report.js";
import { format, gettext, ngettext } from "../lib/text.js";
import { controls } from "./controls.js";

const { classroom, session, game } = byId("report").dataset;
const hooks = hooksOf(game);
let celebrated;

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

function total(room) {
  const { class_total, next_milestone: goal } = room;
  const isAiming = goal && room.stage !== "ended";
  const news = milestoneNews(room) || (isAiming && format(gettext("Our goal is %(goal)s"), { goal }));
  const label = hooks.total?.label(class_total) ?? ngettext("card won together", "cards won together", class_total);
  return [
    h("p.total", {}, h("b", { id: "class-total" }, class_total), " ", label),
    isAiming && meter(class_total, goal),
    news && h("h2", {}, news),
  ];
}

function scene(room) {
  if (room.stage === "lobby") return lobby(room);
  if (room.stage === "paused") return [icon("eyes", "eyes"), h("h2.huge", {}, gettext("Eyes on me"))];
  if (room.stage === "ended") return [h("h2.huge", {}, gettext("Well played!")), total(room)];
  return hooks.scene?.(room, total(room)) ?? total(room);
}

function draw(room) {
  if (room.milestone > celebrated) celebrate(byId("report"), 60);
  celebrated = room.milestone;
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
