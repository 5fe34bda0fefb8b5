/** Show a batch's progress, and load the page again when it ends. */

import { Refusal, get } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";

const REFRESH_MS = 500;
const PATIENCE_MS = 30_000;

const progress = byId("progress");
let movedAt = Date.now();

/** Writing the same words again would have a screen reader repeat them. */
function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

async function refresh() {
  try {
    const batch = await get(progress.dataset.path);
    if (batch.status !== "working") return location.reload();
    if (batch.done !== progress.value) movedAt = Date.now();
    progress.value = batch.done;
    say("count", format(gettext("Pages made: %(done)s of %(total)s"), batch));
    const isSlow = Date.now() - movedAt > PATIENCE_MS;
    say("problem", isSlow ? gettext("This is taking longer than usual. You can wait, or print from the browser now.") : "");
  } catch (error) {
    if (error instanceof Refusal) return location.reload();
    say("problem", gettext("Cannot reach Calcroom. Trying again …"));
  }
  setTimeout(refresh, REFRESH_MS);
}

refresh();
