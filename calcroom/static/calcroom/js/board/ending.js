/** What any game's last sheet adds: what got better, and the way on through a Daily Deal. */

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { drawGains } from "../lib/gains.js";
import { pictured } from "../lib/pictures.js";
import { play } from "../lib/sound.js";
import { gettext } from "../lib/text.js";
import { sleep } from "../lib/waiting.js";
import { persistently } from "./connection.js";
import { wayBack } from "./stage.js";

const PATIENCE_MS = 4000;
export const DEAL_DONE = "/today/done/";

/** Only an ending needs these, so a board starts without them. @param {string} name */
const loadStyles = (name) =>
  new Promise((done) => {
    const href = new URL(`../../css/${name}.css`, import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });

/** @param {import("../lib/dom.js").Child} label @param {string} route */
function startButton(label, route) {
  const start = async () => {
    const game = await persistently(() => post(route)).catch(() => null);
    location.assign(game ? `/play/${game.id}/` : "/");
  };
  return h("button.button.gold.big", { onclick: start }, label);
}

/** @param {string} onward */
function drawOnward(onward) {
  if (onward === "done") return h("a.button.gold.big", { href: DEAL_DONE }, pictured("play", gettext("Next")));
  if (onward === "more") return h("div.buttons", {}, startButton(pictured("play", gettext("Keep going")), "me/today/more/"), wayBack());
  const note = {
    use: gettext("Now use those facts!"),
    puzzle: gettext("Now for this week's puzzle!"),
    again: gettext("Take your time, and you can still win today's star."),
  }[onward];
  const isAgain = onward === "again";
  const label = isAgain ? pictured("again", gettext("Try again")) : pictured("play", gettext("Next"));
  const news = isAgain ? h("p.news", {}, pictured("slow", note)) : note && h("p.news.word", {}, note);
  return h("div.stack.onward", {}, news, startButton(label, "me/today/play/"));
}

/**
 * Neither part is there if the server is slow to answer. @param {string} game Its id.
 * @returns {Promise<{gains?: Element, onward?: Element, endsTheDeal: boolean}>}
 */
export async function loadEnding(game) {
  const loading = Promise.all([get(`games/${game}/ending/`), loadStyles("gold"), loadStyles("gains")]);
  const ending = loading.then(([loaded]) => loaded).catch(() => null);
  const { news, onward } = (await Promise.race([ending, sleep(PATIENCE_MS)])) ?? {};
  if (news?.gold.length) play("gold");
  return { gains: news ? drawGains(news) : undefined, onward: onward ? drawOnward(onward) : undefined, endsTheDeal: onward === "done" };
}
