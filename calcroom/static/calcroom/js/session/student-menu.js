/** What a teacher can do for one student in a session. */

import { get, patch, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, fill, h } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";

const SEATS = 4;

function tableButtons(student, { students, stage }, change) {
  const hasSeat = (each) => each.table && each.status !== "removed" && (stage === "lobby" || each.status !== "missing");
  const others = students.filter((each) => each.id !== student.id && hasSeat(each));
  const taken = (table) => others.filter((each) => each.table === table).length;
  const last = Math.max(0, student.table ?? 0, ...others.map(({ table }) => table)) + 1;
  const count = stage === "lobby" ? Math.max(last, Math.ceil(students.length / SEATS)) : last;
  const tables = Array.from({ length: count }, (_, at) => at + 1).filter((table) => table !== student.table && taken(table) < SEATS);
  const label = (table) => format(taken(table) ? gettext("Table %(table)s") : gettext("Table %(table)s (empty)"), { table });
  const partners = others.filter(({ table }) => table !== student.table).sort((one, other) => one.table - other.table);
  const option = (each) => h("option", { value: each.id }, format(gettext("%(name)s, table %(table)s"), each));
  const partner = h("select", { id: "swap" }, partners.map(option));
  return [
    h("h3", {}, gettext("Move to")),
    h(
      "div.buttons",
      {},
      tables.map((table) => h("button.button", { onclick: () => change({ table }) }, label(table))),
      stage === "lobby" && student.table && h("button.button", { onclick: () => change({ table: null }) }, gettext("Any table")),
    ),
    hasSeat(student) && partners.length > 0 &&
      h(
        "div.field",
        {},
        h("label", { for: "swap" }, gettext("Or swap seats with")),
        h("div.joined", {}, partner, h("button.button", { onclick: () => change({ swap_with: partner.value }) }, gettext("Swap"))),
      ),
  ];
}

/** @param {any} room The console's data. @param {() => void} refresh */
export function openMenu(student, room, classroom, refresh) {
  const dialog = byId("student-menu");
  const problem = h("p.notice.warn", { role: "alert" });
  const pin = h("p.pin", { role: "status" });
  const record = `classes/${classroom}/students/${student.id}/`;
  const isRemoved = student.status === "removed";

  async function change(body) {
    if (await attempt(() => patch(`sessions/${room.id}/students/${student.id}/`, body), problem)) dialog.close();
    refresh();
  }

  async function showPin(request, sentence) {
    const answer = await attempt(request, problem);
    if (answer) fill(pin, sentence, " ", h("code", {}, answer.pin));
  }

  fill(
    dialog,
    h("h2", { id: "student-menu-title", tabindex: -1, autofocus: "" }, h("bdi", {}, student.name)),
    problem,
    h(
      "div.buttons",
      {},
      h("button.button", { onclick: () => showPin(() => get(record), gettext("Their PIN is")) }, gettext("Show PIN")),
      h("button.button", { onclick: () => showPin(() => post(`${record}reset-pin/`), gettext("Their old card no longer works. The new PIN is")) }, gettext("Reset PIN")),
      h("button.button", { onclick: () => change({ removed: !isRemoved }) }, isRemoved ? gettext("Readmit") : gettext("Remove from the session")),
    ),
    pin,
    room.mode === "tables" && !isRemoved && tableButtons(student, room, change),
    h("form", { method: "dialog" }, h("button.button.primary", {}, gettext("Close"))),
  ).showModal();
}
