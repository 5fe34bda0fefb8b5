/** What a teacher can do for one student in a session. */

import { hooksOf } from "../lib/activities.js";
import { get, patch, post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, fill, h } from "../lib/dom.js";
import "../lib/taps.js";
import { format, gettext } from "../lib/text.js";

/** @param {any} room The console's data. @param {() => void} refresh */
export function openMenu(student, room, classroom, refresh) {
  const dialog = byId("student-menu");
  const problem = h("p.notice.warn", { role: "alert" });
  const pin = h("p.pin", { role: "status" });
  const record = `classes/${classroom}/students/${student.id}/`;
  const isRemoved = student.status === "removed";
  const isCover = Boolean(byId("cover-pin")); // They are shown a PIN by that form, and cannot reset one.

  async function change(body) {
    if (await attempt(() => patch(`sessions/${room.id}/students/${student.id}/`, body), problem)) dialog.close();
    refresh();
  }

  async function showPin(request, sentence) {
    const answer = await attempt(request, problem);
    if (answer) fill(pin, sentence, " ", h("code", {}, answer.pin));
  }

  function askToReset() {
    const menu = [...dialog.children];
    const answer = (resets) => () => {
      fill(dialog, menu).firstChild.focus();
      if (resets) showPin(() => post(`${record}reset-pin/`), gettext("Their old card no longer works. The new PIN is"));
    };
    fill(
      dialog,
      h("h2", { id: "student-menu-title", tabindex: -1 }, h("bdi", {}, format(gettext("Reset the PIN for %(name)s?"), { name: student.label }))),
      h("p", {}, gettext("They will be signed out, and their card will stop working.")),
      h("div.buttons", {}, h("button.button", { onclick: answer(false) }, gettext("Keep the PIN")), h("button.button.danger", { onclick: answer(true) }, gettext("Reset PIN"))),
    ).firstChild.focus();
  }

  fill(
    dialog,
    h("h2", { id: "student-menu-title", tabindex: -1, autofocus: "" }, h("bdi", {}, student.label)),
    problem,
    h(
      "div.buttons",
      {},
      h("button.button", isCover ? { form: "cover-pin", name: "student", value: student.id } : { onclick: () => showPin(() => get(record), gettext("Their PIN is")) }, gettext("Show PIN")),
      !isCover && h("button.button", { onclick: askToReset }, gettext("Reset PIN")),
      h("button.button", { onclick: () => change({ removed: !isRemoved }) }, isRemoved ? gettext("Readmit") : gettext("Remove from the session")),
    ),
    pin,
    !isRemoved && hooksOf(byId("report").dataset.game).menu?.(student, room, change),
    h("form", { method: "dialog" }, h("button.button", {}, gettext("Close"))),
  ).showModal();
}
