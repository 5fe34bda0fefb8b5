/** The teacher's console for a session that is open. */

import { get, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, h, meter } from "../lib/dom.js";
import { showReport } from "../lib/report.js";
import { SEPARATOR, format, gettext, listOf, ngettext, showSum } from "../lib/text.js";
import { drawAttention, isStuck, showHand, showPuzzle } from "./attention.js";
import { controls } from "./controls.js";
import { openMenu } from "./student-menu.js";

const { classroom, session, projector } = byId("report").dataset;
const STATUS = {
  thinking: gettext("thinking"),
  ready: `✓ ${gettext("ready")}`,
  waiting: gettext("waiting"),
  disconnected: gettext("disconnected"),
  missing: gettext("not here yet"),
};
const PHASES = {
  dealing: gettext("Round %(round)s %(separator)s dealing"),
  choosing: gettext("Round %(round)s %(separator)s making %(result)s"),
  calling: gettext("Round %(round)s %(separator)s calls are open"),
};
let room;

const isHere = ({ status }) => status !== "missing" && status !== "removed";
const cards = (count) => format(ngettext("%(count)s card", "%(count)s cards", count), { count });
const nameButton = (student) =>
  h("button.person", { "data-key": student.id, "aria-haspopup": "dialog", onclick: () => openMenu(student, room, classroom, refresh) }, h("bdi", {}, student.name));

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
  const { status, total, puzzle } = student;
  const look = status === "disconnected" || isStuck(student) || puzzle?.outcome === "lost" ? "span.tag.warn" : "span.help";
  const isPlain = room.stage === "lobby" && status === "waiting";
  return h(
    "li",
    {},
    nameButton(student),
    h(look, {}, isPlain ? "✓" : isStuck(student) ? gettext("stuck") : puzzle && status !== "disconnected" ? showPuzzle(puzzle) : STATUS[status]),
    room.stage !== "lobby" && !puzzle && h("b", { role: "img", "aria-label": cards(total) }, total),
  );
}

function drawTables({ students, tables, stage }) {
  const seated = students.filter((each) => each.table && (stage === "lobby" ? each.status !== "removed" : isHere(each)));
  const tile = (number) => {
    const table = tables.find((each) => each.number === number);
    const count = table?.robots;
    return h(
      "li.box",
      {},
      h("div", {}, h("h2", {}, format(gettext("Table %(table)s"), { table: number })), table && h("p.help", {}, format(PHASES[table.phase], { ...table, separator: SEPARATOR.trim() }))),
      h("ul.people", {}, seated.filter((each) => each.table === number).map(studentRow)),
      count > 0 && h("p.help", {}, format(ngettext("and %(count)s robot", "and %(count)s robots", count), { count })),
    );
  };
  const numbers = [...new Set(seated.map(({ table }) => table))].sort((one, other) => one - other);
  return numbers.length > 0 && h("ul.tiles.tables", {}, numbers.map(tile));
}

function drawHand({ hand, students }) {
  const names = (ids) => listOf(students.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  const list = (ways) => h("ul.ways", {}, ways.map((way) => h("li", {}, h("code", {}, showSum(way.written)), h("p.help", {}, names(way.students)))));
  return h(
    "section.box",
    {},
    h("h2", {}, format(gettext("Make %(result)s from %(cards)s"), { result: hand.result, cards: showHand(hand.hand) })),
    h("p", {}, format(gettext("%(answered)s of %(players)s have answered"), hand), meter(hand.answered, hand.players)),
    hand.ways.length > 0 ? list(hand.ways) : h("p.help", {}, format(gettext("One way: %(way)s"), { way: showSum(hand.way) })),
    hand.wrong.length > 0 && [h("h2.danger", {}, gettext("Wrong answers")), list(hand.wrong)],
  );
}

function drawTotal({ class_total, goal, mode }) {
  if (mode === "calculation") return h("p", {}, format(gettext("Cards placed by the class: %(class_total)s"), { class_total }));
  const sentence = class_total < goal ? gettext("The class has won %(class_total)s of %(goal)s cards") : gettext("Cards won by the class: %(class_total)s");
  return h("p", {}, format(sentence, { class_total, goal }), goal && meter(Math.min(class_total, goal), goal));
}

function draw(data) {
  room = data;
  if (room.stage === "ended") return location.reload();
  const isLobby = room.stage === "lobby";
  const loose = room.students.filter((each) => isHere(each) && !each.table);
  byId("way-in").hidden = !isLobby;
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
        room.hand && drawHand(room),
        drawTables(room),
        loose.length > 0 && h("section.box", {}, h("h2", {}, isLobby ? gettext("Joined") : gettext("Students")), h(`ul.people.spread${room.mode === "calculation" ? ".roomy" : ""}`, {}, loose.map(studentRow))),
        isLobby && !room.students.some(isHere) && h("p.help", {}, gettext("Names appear here as students sign in.")),
      ),
    ),
  ];
}

const refresh = showReport(() => get(`sessions/${session}/console/`), draw, `classes/${classroom}/events/`);
byId("end").addEventListener("click", () => attempt(() => post(`sessions/${session}/end/`)).then(refresh));
