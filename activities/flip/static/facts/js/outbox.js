/**
 * Answers on their way to the server. They are kept in the browser until it has them, so they outlast
 * a reload, and every tab sees them. Each names its question, so none can count twice.
 */

import { persistently } from "../../calcroom/js/board/connection.js";
import { recall, remember } from "../../calcroom/js/board/memory.js";
import { get, postEvenIfClosing, Refusal } from "../../calcroom/js/lib/api.js";
import { solve } from "./facts.js";

/** @typedef {{number: number, value: number | null, ms: number, wins?: boolean}} Answer `wins` is the page's own marking. */

/**
 * @typedef {object} Game As the API shows it.
 * @property {string} id
 * @property {string} mode
 * @property {string | null} session
 * @property {"practice" | "placement" | "check"} purpose
 * @property {number} version
 * @property {number} rounds
 * @property {number} answered
 * @property {number} score
 * @property {boolean} finished
 * @property {boolean} slow_down
 * @property {import("./facts.js").Question[]} questions
 * @property {import("./facts.js").Turn[]} turns
 */

const MOST_AT_ONCE = 5;
const FEWEST_IN_HAND = 4; // Questions. With fewer, any that are left are fetched at once.
const PAUSE_MS = 6000;

/** @type {(id: string) => Promise<Game>} */
export const loadGame = (id) => persistently(() => get(`games/${id}/`));

export class Outbox {
  /** @type {Answer[]} */
  #waiting = [];
  #isSending = false;
  #isHolding = false;
  #pause = 0;
  #closing = new AbortController();

  /** Why the server will take no more, if it has said so. @type {Refusal | null} */
  refusal = null;

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.game = game;
    this.name = `answers:${game.id}`;
    this.onChange = onChange;
  }

  open() {
    addEventListener("storage", ({ key }) => key?.endsWith(this.name) && this.#followOtherTab(), { signal: this.#closing.signal });
    document.addEventListener("visibilitychange", () => this.#release(), { signal: this.#closing.signal });
    addEventListener("pagehide", () => this.#release(), { signal: this.#closing.signal });
    this.accept(this.game);
  }

  close() {
    this.#release();
    this.#closing.abort();
  }

  get answered() {
    return this.#waiting.slice(-1)[0]?.number ?? this.game.answered;
  }

  get score() {
    return this.game.score + this.#waiting.filter(({ wins }) => wins).length;
  }

  /** Null if the page holds no more questions. */
  get next() {
    const question = this.game.questions.find(({ number }) => number === this.answered + 1);
    return question ? solve(question) : null;
  }

  /**
   * A whole school plays at once, and five answers cost the server little more than one.
   * @param {Answer} answer
   * @param {boolean} [mayWait] For the next few, or until the child pauses or leaves.
   */
  add(answer, mayWait = false) {
    this.#waiting.push(answer);
    const inHand = this.game.questions.filter(({ number }) => number > answer.number).length;
    const hasEnough = inHand >= FEWEST_IN_HAND || (inHand > 0 && answer.number + inHand === this.game.rounds);
    this.#isHolding = mayWait && this.#waiting.length < MOST_AT_ONCE && hasEnough;
    clearTimeout(this.#pause);
    if (this.#isHolding) this.#pause = window.setTimeout(() => this.#release(), PAUSE_MS);
    this.accept(this.game);
  }

  /** Views can overtake one another, so an older one is dropped. @param {Game} game */
  accept(game) {
    if (game.version >= this.game.version) this.game = game;
    /** @type {Answer[]} */
    const all = [...this.#waiting, ...(recall(this.name) ?? [])];
    const unsent = all.filter(({ number }) => number > this.game.answered && !this.game.finished);
    this.#waiting = [...new Map(unsent.map((each) => [each.number, each])).values()].sort((a, b) => a.number - b.number);
    remember(this.name, this.#waiting.length ? this.#waiting : null);
    if (this.#closing.signal.aborted) return;
    this.onChange();
    this.#send();
  }

  async #followOtherTab() {
    this.accept(this.game);
    if (!this.#waiting.length) this.accept(await loadGame(this.game.id).catch(() => this.game));
  }

  #release() {
    if (!this.#isHolding) return;
    this.#isHolding = false;
    this.#send();
  }

  async #send() {
    if (this.#isSending || this.#isHolding || !this.#waiting.length) return;
    const answers = this.#waiting.slice(0, MOST_AT_ONCE).map(({ number, value, ms }) => ({ number, value, ms }));
    // Made from the answers, so that it is the same after a reload and in another tab.
    const headers = { "Idempotency-Key": answers.map((each) => Object.values(each).join(":")).join() };
    let { game } = this;
    this.#isSending = true;
    this.refusal = null;
    try {
      ({ game } = await persistently(() => postEvenIfClosing(`games/${game.id}/moves/`, { type: "recall", answers }, headers)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      game = await loadGame(game.id).catch(() => game); // Another tab may have sent some of them.
      if (game.answered < answers[0].number && !game.finished) this.refusal = error;
    }
    this.#isSending = false;
    if (!this.refusal) this.accept(game);
    else if (!this.#closing.signal.aborted) this.onChange();
  }
}
