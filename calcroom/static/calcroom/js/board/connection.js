/** Talk to the server about one game, and keep trying until it answers. */

import { Refusal, get, post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { recall, remember } from "./memory.js";

const LONGEST_WAIT_MS = 3000;
const PAUSED_WAIT_MS = 1000;

// crypto.randomUUID needs HTTPS, which a laptop in a classroom does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Run a request until it gets through. Only a Refusal is thrown. @param {() => Promise<any>} request */
export async function persistently(request) {
  const banner = byId("connection");
  try {
    for (let wait = 400; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        return await request();
      } catch (error) {
        // A move that crossed with "Eyes on me" is sent again after it.
        if (error instanceof Refusal && error.code !== "paused") throw error;
        banner.textContent = error instanceof Refusal ? "" : gettext("Reconnecting …");
        await new Promise((resume) => setTimeout(resume, error instanceof Refusal ? PAUSED_WAIT_MS : wait));
      }
    }
  } finally {
    banner.textContent = "";
  }
}

export class Connection {
  /** @param {{id: string, seat: number}} game */
  constructor({ id, seat }) {
    this.path = `games/${id}/`;
    this.outbox = `outbox:${id}:${seat}`;
  }

  load() {
    return persistently(() => get(this.path));
  }

  /** A move that was on its way when the page last closed. @returns {{move: any, key: string} | null} */
  get unsent() {
    return recall(this.outbox);
  }

  /** The key stays the same on each resend, so the server counts the move once. */
  async send(move, key = newKey()) {
    remember(this.outbox, { move, key });
    try {
      return await persistently(() => post(`${this.path}moves/`, move, { "Idempotency-Key": key }));
    } finally {
      remember(this.outbox, null);
    }
  }
}
