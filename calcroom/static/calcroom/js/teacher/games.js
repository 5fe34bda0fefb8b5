/** A student's games, each a link to its replay. */

import { hooksOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { format, gettext, ngettext, outOf, showDay } from "../lib/text.js";
import { answerOf, classPage, noPlay, table } from "./figures.js";

const page = Math.max(1, Number.parseInt(new URLSearchParams(location.search).get("page")) || 1);

export const load = ({ classroom, student, query }) => get(`classes/${classroom}/students/${student}/games/?${query}&page=${page}`);

export function outcomeOf(played) {
  const { game, is_finished, solved, rounds } = played;
  return hooksOf(game).outcome?.(played) ?? format(is_finished ? gettext("%(count)s solved") : gettext("%(count)s solved so far"), { count: outOf(solved, rounds) });
}

function pageLink(number, text) {
  const query = new URLSearchParams(location.search);
  query.set("page", number);
  return h("a.button", { href: `?${query}` }, text);
}

export function draw({ count, results, next, previous }, ids) {
  if (!count) return [answerOf(ids, gettext("No games to show")), noPlay()];
  const row = (game) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: classPage(ids.classroom, `students/${ids.student}/games/${game.id}/`) }, game.title)),
      h("td", {}, showDay(game.started_at, ids.zone)),
      h("td", {}, outcomeOf(game)),
    );
  return [
    answerOf(ids, format(ngettext("%(count)s game to replay", "%(count)s games to replay", count), { count })),
    table(gettext("Games"), [gettext("Game"), gettext("Started"), gettext("How it went")], results.map(row)),
    (next || previous) && h("div.buttons", {}, previous && pageLink(page - 1, gettext("Later games")), next && pageLink(page + 1, gettext("Earlier games"))),
  ];
}
