/** The file or pasted text. It stays in this page, and is sent again with each request. */

import { byId } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";
import { base64, takeOver } from "./carrying.js";

const MEGABYTES = Number(byId("source").dataset.megabytes);

/** @param {(source: {name: string, file: string}) => void} onChosen */
export function offerSource(onChosen) {
  async function take(blob, name) {
    const refuse = (sentence) => void (byId("problem").textContent = sentence);
    if (blob.size > MEGABYTES * 1024 * 1024) {
      return refuse(format(gettext("The file is larger than %(limit)s MB. Export fewer classes or columns."), { limit: MEGABYTES }));
    }
    const file = await base64(blob).catch(() => null);
    if (file === null) return refuse(gettext("That file could not be opened. Choose it again."));
    return onChosen({ name, file });
  }

  byId("file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (file) await take(file, file.name);
    target.value = ""; // Or choosing the same file after mending it would do nothing.
  });
  byId("source").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = byId("pasted").value;
    if (text.trim()) take(new Blob([text]), gettext("Pasted list"));
    else byId("problem").textContent = gettext("Choose a file, or paste a list.");
  });
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) take(file, file.name);
    });
  }
  const handedOver = takeOver();
  if (handedOver) take(new Blob([(byId("pasted").value = handedOver)]), gettext("Pasted list"));
}
