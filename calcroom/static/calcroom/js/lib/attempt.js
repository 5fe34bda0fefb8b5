import { Refusal } from "./api.js";
import { byId } from "./dom.js";
import { gettext } from "./text.js";

/** Run a request, and say in `where` what went wrong. @returns {Promise<any>} Null if it failed. */
export async function attempt(request, where = byId("problem")) {
  where.textContent = "";
  try {
    return await request();
  } catch (error) {
    const reasons = error instanceof Refusal && (Object.values(error.fields).flat().join(" ") || error.message);
    where.textContent = reasons || gettext("Cannot reach Calcroom. Try again.");
    return null;
  }
}
