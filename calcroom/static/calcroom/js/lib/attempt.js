import { Postponed, Refusal } from "./api.js";
import { byId } from "./dom.js";
import { reasonToWait, whileWaiting } from "./reasons.js";
import { gettext } from "./text.js";
import { sleep } from "./waiting.js";

const PATIENCE_MS = 15_000; // Any later, and the request would come as a surprise.

/** Run a request, and say in `where` what went wrong. @returns {Promise<any>} Null if it failed. */
export async function attempt(request, where = byId("problem")) {
  const deadline = Date.now() + PATIENCE_MS;
  where.textContent = "";
  for (;;) {
    try {
      const answer = await request();
      where.textContent = "";
      return answer;
    } catch (error) {
      // After a 503 the change may have been made, and these requests have no key to guard a repeat.
      const willResend = error instanceof Postponed && error.status === 429 && Date.now() + error.waitMs < deadline;
      where.textContent = willResend ? whileWaiting(error) : explain(error);
      if (!willResend) return null;
      await sleep(error.waitMs);
    }
  }
}

function explain(error) {
  if (error instanceof Refusal && error.status === 401) return gettext("You are signed out. Reload the page to sign in.");
  if (error instanceof Refusal) return Object.values(error.fields).flat().join(" ") || error.message;
  const reason = reasonToWait(error);
  return reason ? `${reason} ${gettext("Try again in a moment.")}` : gettext("Cannot reach Calcroom. Try again.");
}
