/** Calculae on a session's console and projector. */

import { register } from "../../calcroom/js/lib/activities.js";
import { gettext } from "../../calcroom/js/lib/text.js";
import { drawHand, onWhat, projectHand } from "./session/hands.js";
import { drawOutcomes } from "./session/outcomes.js";
import { drawTables, projectTables, tableButtons } from "./session/tables.js";

register("calculae", {
  panels: (room, studentRow) => [room.hand && drawHand(room), drawTables(room, studentRow)],
  stuckOn: ({ task }) => task && { minutes: task.minutes, task: onWhat(task) },
  menu: (student, room, change) => room.mode === "tables" && tableButtons(student, room, change),
  outcomes: drawOutcomes,
  nextCommand({ hand }) {
    if (!hand) return null;
    if (!hand.shown_at) return { label: gettext("Show the ways"), command: "show-ways" };
    return { label: gettext("Next hand"), command: "next-hand", body: { after: hand.number } };
  },
  scene(room, total) {
    if (room.hand) return projectHand(room);
    return [total, room.mode === "tables" && projectTables(room)];
  },
});
