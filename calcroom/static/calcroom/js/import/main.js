/** Import a class list: choose it, preview it as often as it is corrected, then import it. */

import { postSlowly } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { currentCommas, forgetCommas, offerCommas, showCommas } from "./commas.js";
import { currentCorrections, forgetCorrections, offerCorrections, showReading } from "./corrections.js";
import { currentDestination, forgetListedClasses, lacksName, offerDestination, showDestination } from "./destination.js";
import { currentLines, forgetLines, offerLines, showLines } from "./lines.js";
import { showDone, showVerdict } from "./preview.js";
import { offerSource } from "./source.js";

let source = null;
let requests = 0;
let latestPreview = null;
let isImporting = false;

function show(...ids) {
  for (const id of ["source", "chosen", "preview", "done"]) byId(id).hidden = !ids.includes(id);
}

/** @returns {Promise<object | null>} Null if it failed, or a later request has replaced it. */
async function send(dryRun) {
  const number = (requests += 1);
  byId("preview").setAttribute("aria-busy", true);
  const order = { file: source.file, dry_run: dryRun, lines: currentLines(), commas: currentCommas(), ...currentCorrections(), ...currentDestination() };
  const plan = await attempt(() => postSlowly("imports/", order));
  if (number !== requests) return null;
  byId("preview").setAttribute("aria-busy", false);
  // After a preview fails, what is on the page is not what would be imported.
  if (dryRun && !plan) byId("import").hidden = true;
  return plan;
}

const preview = () => (latestPreview = fetchPreview());

async function fetchPreview() {
  const plan = source && !isImporting && (await send(true));
  if (plan) {
    const picked = () => JSON.stringify(currentDestination().only_classes);
    const asked = picked();
    showDestination(plan);
    if (picked() !== asked) return fetchPreview(); // A tick has added a class to the list, or emptied one.
    showReading(plan.reading);
    showCommas(plan.reading.comma_question);
    showVerdict(plan, lacksName());
    showLines(plan, !lacksName());
    byId("import").hidden = plan.problems.length > 0 || plan.students.every((each) => each.status === "present" && !each.gains_id);
  }
  return plan;
}

offerSource(async (chosen) => {
  source = chosen;
  forgetCorrections();
  forgetCommas();
  forgetLines();
  forgetListedClasses();
  byId("source-name").textContent = gettext("Reading the list …");
  show("chosen");
  const plan = await preview();
  if (source !== chosen) return;
  if (!plan) return show("source");
  if (plan.problems.length && byId("corrections").hidden) {
    byId("problem").textContent = plan.problems.join(" "); // Only another file can mend it.
    return show("source");
  }
  byId("source-name").textContent = source.name;
  byId("corrections").open = plan.problems.length > 0;
  show("chosen", "preview");
  byId("answer").focus();
});

offerCorrections(() => {
  forgetLines();
  forgetListedClasses();
  preview();
});
offerDestination(preview);
offerLines(preview);
offerCommas(preview);

byId("change").addEventListener("click", () => {
  source = null;
  byId("problem").textContent = "";
  show("source");
  byId("file").focus();
});

byId("destination").addEventListener("submit", async (event) => {
  event.preventDefault();
  await latestPreview;
  if (byId("import").hidden || isImporting) return;
  isImporting = byId("preview").inert = byId("chosen").inert = true;
  const plan = await send(false);
  isImporting = byId("preview").inert = byId("chosen").inert = false;
  if (!plan) return;
  source = null;
  byId("pasted").value = "";
  showDone(plan);
  show("done");
  byId("done").querySelector("h2").focus();
});
