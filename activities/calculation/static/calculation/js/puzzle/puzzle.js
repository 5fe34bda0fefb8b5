/** One game of Calculation. */

import { isHeldUp, persistently } from "../../../calcroom/js/board/connection.js";
import { BoardGame } from "../../../calcroom/js/board/game.js";
import { fly, pop } from "../../../calcroom/js/board/motion.js";
import { react } from "../../../calcroom/js/board/reactions.js";
import { showBoard } from "../../../calcroom/js/board/stage.js";
import { offerGuide } from "../../../calcroom/js/guide/offer.js";
import { IS_EARLY_YEARS } from "../../../calcroom/js/lib/access.js";
import { get } from "../../../calcroom/js/lib/api.js";
import { byId, fill, h, meter } from "../../../calcroom/js/lib/dom.js";
import { pictured, shownAs } from "../../../calcroom/js/lib/pictures.js";
import { SEPARATOR, format, gettext } from "../../../calcroom/js/lib/text.js";
import { listen } from "./input.js";
import { OUTLOOKS, suggest, tellFinding } from "./review.js";
import { offer, say, sayThinking } from "./speech.js";
import { cardsInRows, drawTable, fanLongPiles, sourceAt, targetAt } from "./table.js";
import { showWin } from "./winning.js";

const ASK_AGAIN_MS = 250;
const speaker = { belongTo() {}, complain: (reason) => say(reason, "problem") }; // In place of a bench.
let current = null;

export class Puzzle extends BoardGame {
  #picked = null;
  #review = null;
  #better = null; // From the review that this position was reached by.
  #typedAhead = [];

  /** @param {{label: string, action: () => void}} onward What follows this puzzle. */
  constructor(game, onward) {
    super(game, speaker);
    this.onward = onward;
    current = this;
  }

  get #isPlaying() {
    return this.game.phase === "playing" && !this.isClosed;
  }

  get #held() {
    return this.#picked ?? (this.game.table.drawn ? "drawn" : null);
  }

  /** @param {string} type @param {object} [details] */
  send(type, details = {}) {
    return this.play({ type, turn: this.game.turn, ...details });
  }

  async play(move, key) {
    if (this.isSending) return;
    await super.play(move, key);
    // What came after a move that failed was meant for another table.
    if (this.game.miss || this.game.turn === move.turn) this.#typedAhead = [];
    while (this.#typedAhead.length && !this.isSending) this.#typedAhead.shift()();
  }

  /** Quick fingers outrun the server. Once the banner asks for patience, more presses are only impatience. @param {() => void} act */
  inTurn(act) {
    if (!this.isSending) act();
    else if (!isHeldUp()) this.#typedAhead.push(act);
  }

  pick(source) {
    if (!this.#isPlaying || !sourceAt(source)) return;
    this.#picked = source === this.#picked || source === "drawn" ? null : source;
    this.draw();
  }

  put(target, source = this.#held) {
    if (!this.#isPlaying || !targetAt(target)) return;
    if (!source) speaker.complain(gettext("Tap a card on a pile first."));
    else if (source !== "drawn" && target.startsWith("p")) {
      this.pick("drawn");
      speaker.complain(gettext("A card on a pile can only go up to a row."));
    } else this.send("place", { move: `${source}>${target}` });
  }

  press(name) {
    if (!this.isClosed && !byId("board").hidden) byId("actions").querySelector(`[name="${name}"]`)?.click();
  }

  answered(move, outcome) {
    const [source, target] = move.move?.split(">") ?? [];
    if (outcome === "placed" && sourceAt(source)) fly(sourceAt(source), targetAt(target));
    if (this.game.phase === "won") react("finished");
    else react(outcome === "placed" && !target.startsWith("p") ? "correct" : outcome);
    this.#better = move.to === undefined ? null : this.#review?.finding.better;
    this.#picked = this.#review = null;
    const [hinted] = this.game.hint?.move?.split(">") ?? [];
    if (move.type === "hint" && hinted !== "drawn") this.#picked = hinted ?? null;
    this.draw();
    if (outcome === "placed" && source === "drawn" && sourceAt("drawn")) pop(sourceAt("drawn"));
    if (move.type === "outlook" || move.type === "review") this.#awaitAnswer(move.type);
  }

  overtaken() {
    this.#typedAhead = [];
    this.#picked = this.#review = this.#better = null;
    this.draw();
  }

  draw() {
    const { game } = this;
    if (game.phase === "won") return showWin(game, this.onward);
    showBoard();
    this.#drawStanding();
    queueMicrotask(fanLongPiles); // Once the words have taken their room.
    if (this.#review) return this.#drawReview();
    drawTable(game.table, { held: this.#isPlaying ? this.#held : null, hint: game.hint?.move ?? this.#better, isFrozen: !this.#isPlaying });
    if (this.#isPlaying) this.#drawTurn();
    else this.#drawLoss();
    return undefined;
  }

  #may(aid) {
    return this.game.aids.includes(aid);
  }

  #drawStanding() {
    const { place, level, number, table, to_place, show, may_change_show, placements } = this.game;
    const placed = this.game.placed - cardsInRows(table) + cardsInRows((this.#review ?? this.game).table); // A review shows an earlier table.
    const { puzzles } = byId("table").dataset;
    const among = place && format(puzzles ? gettext("Puzzle %(place)s of %(puzzles)s") : gettext("Puzzle %(place)s"), { place, puzzles });
    const which = level ? format(gettext("Level %(level)s"), { level }) : format(gettext("Deal %(number)s"), { number });
    byId("which").textContent = [among, which].filter(Boolean).join(SEPARATOR);
    byId("deal-number").textContent = format(gettext("This is deal %(number)s."), { number });
    fill(byId("placed"), h("span.unseen", {}, gettext("Cards placed:"), " "), shownAs(format(gettext("%(placed)s of %(to_place)s"), { placed, to_place }), placed), meter(placed, to_place));
    byId("showing").hidden = !may_change_show || !this.#isPlaying;
    byId("showing").querySelector(`[value="${show}"]`).checked = true;
    byId("restart").hidden = !this.#may("restart") || !placements;
    byId("give_up").hidden = !this.#isPlaying;
  }

  #prompt() {
    const { table, can_finish, placements } = this.game;
    if (this.#picked) return format(gettext("Which row needs this %(card)s? Tap it again to leave it."), { card: table.piles[this.#picked[1]].slice(-1)[0] });
    if (can_finish) return gettext("Every card can go up now!");
    if (!table.drawn) return gettext("No cards left. Move the piles up to the rows.");
    return format(placements ? gettext("Where does this %(drawn)s go?") : gettext("Tap a row that needs this %(drawn)s, or keep it on a pile."), table);
  }

  #drawTurn() {
    const { miss, hint, can_finish, placements } = this.game;
    const invites_counting = this.game.invites_counting && !IS_EARLY_YEARS; // No picture can ask that.
    if (miss && !this.#picked) say(miss, "problem");
    else if (hint) say(hint.reason, "coach");
    else if (this.#better && !this.#picked) say(suggest(this.#better, this.game.table), "coach");
    else if (invites_counting) say(gettext("You have won before! Can you count on by yourself, with the next numbers hidden?"), "coach");
    else say(this.#prompt());
    offer([
      invites_counting && { name: "count", label: gettext("I will count!"), action: () => this.send("show", { show: "nothing" }), isMain: true },
      !invites_counting && this.#may("undo") && { name: "undo", label: gettext("Undo"), action: () => this.send("undo"), isOff: !placements },
      !can_finish && this.#may("hint") && { name: "hint", label: gettext("Hint"), action: () => this.send("hint") },
      !can_finish && this.#may("outlook") && { name: "outlook", label: gettext("Can I still win?"), action: () => this.send("outlook") },
      can_finish && { name: "finish", label: gettext("Finish for me"), action: () => this.send("finish"), isMain: true },
    ]);
  }

  #drawLoss() {
    const { phase, placements } = this.game;
    const sentence = phase === "stuck" ? gettext("Stuck! No card can go up. You placed %(placed)s of %(to_place)s.") : gettext("You stopped at %(placed)s of %(to_place)s cards.");
    say(format(sentence, this.game), "problem");
    offer([
      this.#may("undo") && placements > 0 && { name: "undo", label: gettext("Undo"), action: () => this.send("undo") },
      { name: "review", label: gettext("What went wrong?"), action: () => this.send("review"), isMain: true },
      { name: "onward", ...this.onward },
    ]);
  }

  #drawReview() {
    const { finding, table } = this.#review;
    drawTable(table, { hint: finding.better, mistake: finding.played, blockers: finding.blockers, isFrozen: true });
    say(tellFinding(this.#review), "coach");
    const canPlayOn = this.#may("undo") && finding.verdict !== "lost_deal";
    offer([
      canPlayOn && { name: "play-on", label: gettext("Play on from here"), action: () => this.send("undo", { to: finding.kept }), isMain: true },
      { name: "onward", ...this.onward, isMain: !canPlayOn },
    ]);
  }

  /** Play may go on meanwhile, and then the answer is no longer wanted. */
  async #awaitAnswer(kind) {
    const { turn, id } = this.game;
    const words = kind === "review" ? gettext("Looking back at your game …") : gettext("Let me think …");
    for (;;) {
      const answer = (await persistently(() => get(`games/${id}/searches/`)).catch(() => ({})))[kind];
      if (this.isClosed || this.game.turn !== turn || !answer) return;
      if (answer.status !== "searching") return this.#tell(kind, answer);
      sayThinking(words, answer);
      await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS));
    }
  }

  #tell(kind, answer) {
    if (answer.status === "timed_out") return say(gettext("I could not work it out in time. Ask me again."), "coach");
    if (kind === "outlook") return say(OUTLOOKS[answer.can_win], "coach");
    this.#review = answer;
    return this.draw();
  }
}

listen((act) => current?.inTurn(() => act(current)));
new ResizeObserver(fanLongPiles).observe(byId("piles"));
byId("menu-button").addEventListener("click", () => byId("menu").showModal());
offerGuide(async (game = current.game) => (await import("./guide.js")).guideFor(game.table));
for (const [type, question] of [["restart", pictured("again", gettext("Start again?"))], ["give_up", pictured("flag", gettext("Give up?"))]]) {
  byId(type).addEventListener("click", () => {
    fill(byId("sure-title"), question);
    byId("sure-yes").onclick = () => current.send(type);
    byId("sure").showModal();
  });
}
byId("showing").addEventListener("change", ({ target }) => current.send("show", { show: target.value }));
