/** A session afterwards: what to reteach, and who took part. */

import { hooksOf } from "../lib/activities.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { milestoneNews } from "../lib/goal.js";
import { showReport } from "../lib/report.js";
import { withWholeSums } from "../lib/sums.js";
import { format, gettext, listOf, ngettext, outOf, showSum } from "../lib/text.js";
import { OPERATORS, accuracyNote, operationCells, operationTiles, operationTitle, ownSteps, studentLink, table } from "../teacher/figures.js";
import { fold } from "../teacher/fold.js";
import { guessingNotice } from "../teacher/guessing.js";
import { nameLinks, names, practiceLink } from "../teacher/practice.js";

const ENOUGH_STEPS = 10;

const solvedNone = ({ took_part }) => took_part.filter(({ rounds, solved, solved_later }) => rounds > 0 && !solved && !solved_later);

function headline(summary, hooks) {
  const { facts, took_part, operations } = summary;
  const count = solvedNone(summary).length;
  const hardest = facts.slice(0, 3).map(({ question }) => showSum(question));
  if (facts.length) return withWholeSums(format(gettext("Go over %(facts)s"), { facts: listOf(hardest) }));
  if (count) return format(ngettext("%(count)s student solved no round", "%(count)s students solved no round", count), { count });
  if (took_part.some(({ questions }) => questions)) return gettext("No number fact was missed");
  if (!took_part.some(({ rounds }) => rounds)) return hooks.players ? gettext("Nobody answered a question") : gettext("Nobody played a round");
  const steps = OPERATORS.reduce((sum, op) => sum + operations[op].total, 0);
  return steps < ENOUGH_STEPS ? gettext("Too few steps to judge number facts") : gettext("No number fact was missed");
}

const solvedLater = ({ solved_later: count }) =>
  count > 0 && h("p.help", {}, format(ngettext("and %(count)s on a later try", "and %(count)s on later tries", count), { count }));

const absentees = ({ absent }, classroom) =>
  absent.length > 0 && h("div.buttons", {}, h("span.tag", {}, gettext("Absent")), names(absent, classroom));

showReport(
  ({ session, classroom, game }) =>
    Promise.all([get(`sessions/${session}/summary/`), hooksOf(game).summary && get(`classes/${classroom}/${hooksOf(game).summary.route}/?session=${session}`)]),
  ([summary, results], { classroom, game }) => {
    if (results) return hooksOf(game).summary.draw(results, classroom, absentees(summary, classroom), summary.class_total);
    const { took_part, absent, facts, mistakes, operations, threshold, class_total } = summary;
    const hooks = hooksOf(game);
    const among = (ids) => took_part.filter(({ id }) => ids.includes(id));
    const mistakeTile = (mistake) =>
      h(
        "li.box.attention",
        {},
        h("h2", {}, format(gettext("Possibly: %(name)s"), mistake)),
        names(among(mistake.students), classroom),
        ownSteps(mistake.examples),
        practiceLink(among(mistake.students), classroom, mistake.practice),
      );
    const factRow = ({ question, given, students }) =>
      h("tr", {}, h("th", { scope: "row" }, withWholeSums(showSum(question))), h("td", {}, ownSteps([...new Set(given)].slice(0, 3))), h("td.wraps", {}, names(among(students), classroom)));
    const playerRow = (each) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, studentLink(classroom, each)),
        h("td", {}, each.total),
        h("td", {}, each.rounds ? outOf(each.solved, each.rounds) : h("span.help", {}, gettext("joined, no round played")), solvedLater(each)),
        operationCells(each.operations),
      );
    const missedAny = among(facts.flatMap(({ students }) => students));
    const counts = { here: took_part.length, all: took_part.length + absent.length, class_total };
    const turnout = hooks.total ? `${gettext("%(here)s of %(all)s took part.")} ${hooks.total.sentence}.` : gettext("%(here)s of %(all)s took part. Cards won: %(class_total)s.");
    return [
      h("div.lead", {}, h("h1", {}, headline(summary, hooks)), missedAny.length > 0 && practiceLink(missedAny, classroom, summary.practice)),
      h("p", {}, format(turnout, counts), " ", milestoneNews(summary)),
      absentees(summary, classroom),
      guessingNotice(summary.guessing, classroom),
      solvedNone(summary).length > 0 && h("div.buttons", {}, h("span.tag.warn", {}, gettext("Solved no round")), names(solvedNone(summary), classroom)),
      mistakes.length > 0 && h("ul.tiles", {}, mistakes.map(mistakeTile)),
      facts.length > 0 && [
        h("h2", {}, gettext("Facts to reteach")),
        table(gettext("Facts to reteach"), [gettext("Fact"), gettext("What was written"), gettext("Missed by")], facts.map(factRow)),
      ],
      hooks.outcomes?.(summary, (ids) => nameLinks(among(ids), classroom)),
      took_part.length > 0 && hooks.players?.(summary, classroom),
      took_part.length > 0 && !hooks.players && [
        operationTiles(gettext("Accuracy in this session"), operations),
        fold(
          "each-student",
          gettext("Each student's figures"),
          table(gettext("Accuracy by student"), [gettext("Student"), gettext("Cards won"), gettext("Rounds solved"), ...OPERATORS.map(operationTitle)], took_part.map(playerRow)),
          accuracyNote(threshold),
        ),
      ],
    ];
  },
);
