/** The teacher's console for a session that is open. */

import { hooksOf } from "../lib/activities.js";
import { get, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, h, meter } from "../lib/dom.js";
import { milestoneNews } from "../lib/goal.js";
import { showReport } from "../lib/report.js";
import { format, gettext, ngettext } from "../lib/text.js";
import { drawAttention, isHere, isStuck } from "./attention.js";
import { controls } from "./controls.js";
import { openMenu } from "./student-menu.js";

const { classroom, session, projector, game } = byId("report").dataset;
const hooks = hooksOf(game);
const STATUS = {
  thinking: gettext("thinking"),
  ready: `✓ ${gettext("ready")}`,
  waiting: gettext("waiting"),
  disconnected: gettext("disconnected"),
  missing: gettext("not here yet"),
};
let room;

const cards = (count) => format(ngettext("%(count)s card", "%(count)s cards", count), { count });
const nameButton = (student) =>
  h("button.person", { "data-key": student.id, "aria-haspopup": "dialog", onclick: () => openMenu(student, room, classroom, refresh) }, h("bdi", {}, student.label));

function headline({ stage, students }) {
  const count = students.filter(isStuck).length;
  const values = { count, here: students.filter(isHere).length, all: students.length };
  if (stage === "paused") return gettext("Every screen is frozen");
  if (stage === "lobby") return format(gettext("%(here)s of %(all)s have joined"), values);
  if (count) return format(ngettext("%(count)s student is stuck", "%(count)s students are stuck", count), values);
  const here = values.here - students.filter(({ status }) => status === "disconnected").length;
  return format(gettext("%(here)s of %(all)s are playing"), { ...values, here });
}

function studentRow(student) {
  const { status, total } = student;
  const standing = hooks.standing?.(student);
  const look = status === "disconnected" || isStuck(student) || standing?.isWarning ? "span.tag.warn" : "span.help";
  const isPlain = !room.has_started && status === "waiting";
  return h(
    "li",
    {},
    nameButton(student),
    h(look, {}, isPlain ? "✓" : isStuck(student) ? (student.is_guessing ? gettext("guessing") : gettext("stuck")) : standing && status !== "disconnected" ? standing.text : STATUS[status]),
    room.has_started && !standing && h("b", { role: "img", "aria-label": cards(total) }, total),
  );
}

function drawTotal({ class_total, next_milestone: goal }) {
  const words = hooks.total ?? { toward: gettext("The class has won %(class_total)s of %(goal)s cards"), sentence: gettext("Cards won by the class: %(class_total)s") };
  const sentence = (goal && words.toward) || words.sentence;
  const news = milestoneNews(room);
  return [news && h("p.notice", {}, news), h("p", {}, format(sentence, { class_total, goal }), goal && meter(class_total, goal))];
}

function draw(data) {
  room = data;
  if (room.stage === "ended") return location.reload();
  const isLobby = !room.has_started;
  const loose = room.students.filter((each) => isHere(each) && !each.table);
  byId("way-in").hidden = !isLobby;
  byId("wrong-pins").hidden = !room.pin_wait;
  return [
    h(
      "div.lead",
      {},
      h("h1", {}, headline(room)),
      h(
        "div.buttons",
        {},
        controls(room, "primary", refresh),
        h("a.button", { href: projector, target: "projector", "data-key": "projector" }, gettext("Open the projector")),
        h("button.button", { "data-key": "end", onclick: () => byId("ending").showModal() }, gettext("End")),
      ),
    ),
    h(
      "div.console",
      {},
      h("div.report.side", {}, drawAttention(room, nameButton)),
      h(
        "div.report",
        {},
        !isLobby && drawTotal(room),
        hooks.panels?.(room, studentRow),
        loose.length > 0 && h("section.box", {}, h("h2", {}, isLobby ? gettext("Joined") : gettext("Students")), h(`ul.people.spread${hooks.standing ? ".roomy" : ""}`, {}, loose.map(studentRow))),
        isLobby && !room.students.some(isHere) && h("p.help", {}, gettext("Names appear here as students sign in.")),
      ),
    ),
  ];
}

const refresh = showReport(() => get(`sessions/${session}/console/`), draw, `classes/${classroom}/events/`);
byId("end").addEventListener("click", () => attempt(() => post(`sessions/${session}/end/`)).then(refresh));
