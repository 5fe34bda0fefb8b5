/** A class's goal, in the same words on every screen of a session. */

import { format, gettext } from "./text.js";

/**
 * Nothing until the goal is first reached.
 * @param {{milestone: number, next_milestone: number | null, stage: string}} room
 */
export function milestoneNews(room) {
  if (!room.milestone) return "";
  const isOver = room.stage === "ended";
  return format(
    isOver ? gettext("We reached %(milestone)s!") : gettext("We reached %(milestone)s! Can we get to %(next_milestone)s?"),
    room,
  );
}
