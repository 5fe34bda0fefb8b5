/** The teacher's buttons for a session, on the console and the projector alike. */

import { hooksOf } from "../lib/activities.js";
import { post } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, h } from "../lib/dom.js";
import "../lib/taps.js";
import { gettext } from "../lib/text.js";

/** @param {string} main The class of the button that moves the lesson on. @param {() => void} refresh */
export function controls(room, main, refresh) {
  const { id, stage } = room;
  async function order(command, body) {
    await attempt(() => post(`sessions/${id}/${command}/`, body));
    refresh();
  }
  const button = (label, command, isMain, body) =>
    h(`button.button${isMain ? `.${main}` : ""}`, { "data-key": isMain ? "main" : command, onclick: () => order(command, body) }, label);
  if (stage === "ended") return [];
  if (stage === "lobby") return [button(gettext("Eyes on me"), "pause", false), button(gettext("Start"), "start", true)];
  if (stage === "paused") return button(gettext("Carry on"), "resume", true);
  const next = hooksOf(byId("report").dataset.game).nextCommand?.(room);
  return [button(gettext("Eyes on me"), "pause", !next), next && button(next.label, next.command, true, next.body)];
}
