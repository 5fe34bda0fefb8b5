/** What every kind of game on the board shares: sending a move, and recovering from a refusal. */

import { Refusal } from "../lib/api.js";
import { Connection } from "./connection.js";
import { showSignedOut } from "./stage.js";

// Any request can find the child signed out. One with no answer of its own to that ends here.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal && event.reason.status === 401)) return;
  event.preventDefault();
  showSignedOut();
});

export class BoardGame {
  #isClosed = false;

  /** @param {any} game As the API shows it. @param {any} bench Where the child makes a move. */
  constructor(game, bench) {
    Object.assign(this, { game, bench, connection: new Connection(game), isSending: false });
    bench.belongTo(game);
  }

  /** Show the game, and send any move that was on its way when the page last closed. */
  begin() {
    this.draw();
    const { unsent } = this.connection;
    if (unsent && unsent.move.round === this.game.round && !this.game.finished) this.play(unsent.move, unsent.key);
    return this;
  }

  /** Another game, or a sheet, is taking the board. */
  close() {
    this.#isClosed = true;
    this.bench.isOpen = false;
  }

  get isClosed() {
    return this.#isClosed;
  }

  async play(move, key) {
    if (this.isSending) return;
    const before = this.game;
    let reply, refusal;
    this.bench.isOpen = false;
    this.isSending = true;
    try {
      reply = await this.connection.send(move, key);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
    this.isSending = false;
    if (this.isClosed) return;
    if (refusal) await this.#recover(refusal);
    else {
      this.accept(reply.game);
      this.answered(move, reply.outcome, before);
    }
  }

  /** Answers can overtake one another, so an older view is dropped. */
  accept(game) {
    if (game.version >= this.game.version) this.game = game;
  }

  /** The game has moved on without this move, perhaps on another device. @param {string} reason */
  overtaken(reason) {
    this.draw();
    this.bench.complain(reason);
  }

  async #recover({ status, message }) {
    if (status === 400) {
      this.bench.isOpen = true;
      this.bench.complain(message);
      return;
    }
    const game = status === 409 && (await this.connection.load().catch(() => null));
    if (this.isClosed) return;
    if (game) {
      this.accept(game);
      this.overtaken(message);
    } else showSignedOut();
  }
}
