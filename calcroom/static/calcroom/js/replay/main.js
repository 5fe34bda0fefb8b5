/** Step through one game. The address's fragment is the round. */

import { hooksOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, fill, h } from "../lib/dom.js";
import { SEPARATOR, USES_DOTS, format, gettext, showDay } from "../lib/text.js";
import { outcomeOf } from "../teacher/games.js";

/** @typedef {import("../lib/activities.js").Frame} Frame */

const OUTCOMES = {
  correct: ["✓", gettext("solved")],
  helped: ["?", gettext("solved after a hint")],
  wrong: ["✗", gettext("wrong")],
  passed: ["–", gettext("passed")],
  sat_out: [USES_DOTS ? "○" : "·", gettext("no answer")],
  open: ["…", gettext("still open")],
};

const mark = (correct) =>
  typeof correct === "boolean" && h(correct ? "b.right" : "b.wrong", { role: "img", "aria-label": correct ? gettext("right") : gettext("wrong") }, correct ? "✓" : "✗");

/** @param {Frame[]} frames */
function play(frames, rounds) {
  let place = 0;
  const startOf = (round) => Math.max(0, frames.findIndex((frame) => (frame.number ?? frame.round) === round));

  function drawMoves(round) {
    const item = (frame, at) => frame.round === round && h("li", {}, h("button", { onclick: () => go(at), "data-at": at }, frame.text, " ", mark(frame.correct)));
    fill(byId("moves"), frames.map(item)).dataset.round = round;
  }

  function go(wanted) {
    place = Math.max(0, Math.min(frames.length - 1, wanted));
    const { round, text, note, correct, scene } = frames[place];
    const moves = byId("moves");
    fill(byId("scene"), scene());
    fill(byId("said"), h("b", {}, text), " ", mark(correct), " ", note);
    if (moves.dataset.round !== String(round)) drawMoves(round);
    for (const each of moves.querySelectorAll("button")) each.setAttribute("aria-current", each.dataset.at === String(place));
    for (const each of byId("rounds").children) each.setAttribute("aria-current", each.dataset.round === String(round));
    moves.scrollTop = moves.querySelector("[aria-current=true]").offsetTop - moves.clientHeight / 2;
    byId("place").value = place;
    byId("place").setAttribute("aria-valuetext", text);
    byId("back").setAttribute("aria-disabled", place === 0);
    byId("next").setAttribute("aria-disabled", place === frames.length - 1);
    if (round) history.replaceState(null, "", `#${round}`);
  }

  const chip = ({ round, outcome }) => {
    const [sign, meaning] = OUTCOMES[outcome ?? "open"];
    const label = `${format(gettext("Round %(round)s"), { round })}: ${meaning}`;
    return h(`button.${outcome ?? "open"}`, { onclick: () => go(startOf(round)), "data-round": round, "aria-label": label, title: label }, round, " ", sign);
  };
  fill(byId("rounds"), rounds.map(chip)).hidden = !rounds.length;
  byId("place").max = frames.length - 1;
  byId("place").oninput = ({ target }) => go(target.valueAsNumber);
  byId("back").onclick = () => go(place - 1);
  byId("next").onclick = () => go(place + 1);
  addEventListener("keydown", ({ key, target, altKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && target !== byId("place")) go(place + by);
  });
  byId("replay").hidden = false;
  go(startOf(Number(location.hash.slice(1))));
}

const { path, zone } = byId("replay").dataset;
const replay = await attempt(() => get(path));
if (replay) {
  const { played, rounds } = replay;
  const frames = hooksOf(played.game).frames?.(replay) ?? [];
  byId("about").textContent = [played.title, showDay(played.started_at, zone), outcomeOf(played)].join(SEPARATOR);
  if (frames.length) play(frames, rounds);
  else byId("problem").textContent = gettext("The first round is still open. Look again when it is over.");
}
