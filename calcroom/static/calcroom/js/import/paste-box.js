/** Under a form's box of names, a preview of how they are read. The form posts the corrections. */

import { postSlowly } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, h } from "../lib/dom.js";
import { gettext } from "../lib/text.js";
import { base64, handOver } from "./carrying.js";
import { commasAfterTyping, currentCommas, forgetCommas, offerCommas, showCommas } from "./commas.js";
import { currentLines, forgetLines, offerLines, showLines } from "./lines.js";
import { showVerdict } from "./preview.js";
import { renumbered } from "./renumbering.js";

const TYPING_MS = 500;

const box = byId("id_names");
const section = byId("paste-preview");
const { classroom } = section.dataset;
let text = "";
let requests = 0;
let typing = 0;

async function preview() {
  const number = ++requests;
  section.hidden = !text.trim();
  if (section.hidden) return;
  section.setAttribute("aria-busy", "true");
  // A class that is not made yet needs some name, and none that the teacher has.
  const destination = classroom ? { classroom } : { class_name: `${gettext("New class")} ${Date.now()}` };
  const order = { file: await base64(new Blob([text])), lines: currentLines(), commas: currentCommas(), ...destination };
  const plan = await attempt(() => postSlowly("imports/", order));
  if (number !== requests) return;
  section.setAttribute("aria-busy", "false");
  if (!plan) return;
  showVerdict({ ...plan, classes: [] }, false);
  showCommas(plan.reading.comma_question);
  showLines(plan, false);
  const hasClasses = plan.listed_classes.length > 1;
  if (hasClasses) byId("notes").prepend(h("li", {}, gettext("This list names several classes. Here, everyone is put in one.")));
  byId("elsewhere").hidden = !hasClasses && plan.reading.headings.length < 2;
  byId("previewed").value = "True";
}

function noteChange() {
  byId("lines").value = JSON.stringify(currentLines());
  byId("commas").value = currentCommas() ?? "";
  const field = box.closest(".field");
  field.classList.remove("has-error");
  field.querySelector(".errorlist")?.remove();
  box.removeAttribute("aria-invalid");
}

for (const offer of [offerLines, offerCommas]) {
  offer(() => {
    noteChange();
    preview();
  });
}

box.addEventListener("input", (/** @type {InputEvent} */ event) => {
  forgetLines(renumbered(currentLines(), text, box.value));
  commasAfterTyping(text, box.value);
  text = box.value;
  requests += 1;
  section.setAttribute("aria-busy", "true");
  byId("previewed").value = "False";
  noteChange();
  clearTimeout(typing);
  typing = setTimeout(preview, event.inputType === "insertFromPaste" ? 0 : TYPING_MS);
});

byId("elsewhere").addEventListener("click", () => handOver(text));

// Not sooner, since after Back the browser has yet to fill the box again.
window.addEventListener("pageshow", () => {
  text = box.value;
  forgetLines(JSON.parse(byId("lines").value || "{}"));
  forgetCommas(byId("commas").value || undefined);
  preview();
});
