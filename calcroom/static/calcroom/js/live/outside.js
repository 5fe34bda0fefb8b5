/** A student who is busy elsewhere is asked into a new session, and obeys its "Eyes on me". */

import { Refusal, get } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { watch } from "../lib/watch.js";
import { freeze } from "./eyes.js";

/** Each is called when the server has news, so that a page needs only one stream. */
export const listeners = new Set();

const RETRY_MS = 4000;

const invitation = byId("invitation");
let known;

async function refresh() {
  for (const listener of listeners) listener();
  let open;
  try {
    open = await get("me/session/");
  } catch (error) {
    if (error instanceof Refusal && [401, 403].includes(error.status)) {
      watcher.stop();
      freeze(false);
    } else if (byId("eyes-on-me").open) setTimeout(watcher.now, RETRY_MS); // It may have been lifted.
    return;
  }
  // A child is asked as a session opens, and again as it starts. Home has asked them already.
  const offer = open.session && `${open.session} ${open.has_started}`;
  if (offer && known !== undefined && offer !== known && !invitation.open) {
    freeze(false); // The cover goes on last, to lie on top.
    invitation.showModal();
  } else if (!open.session) invitation.close();
  known = offer;
  freeze(open.holds_everyone);
}

const watcher = watch("me/events/", refresh, { pollMs: 4000, idleMs: 60_000, progressMs: 60_000 });
