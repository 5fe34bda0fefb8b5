/** How the list was read, with a control for correcting each guess. */

import { byId, fill, h } from "../lib/dom.js";
import { format, gettext } from "../lib/text.js";

const KINDS = {
  name: gettext("Whole name"),
  preferred: gettext("Preferred name"),
  first: gettext("First name"),
  particle: gettext("Before the last name, as “van der”"),
  last: gettext("Last name"),
  second_last: gettext("Second surname"),
  id: gettext("ID"),
  class: gettext("Class"),
  year: gettext("Year, put before the class"),
};
const NAME_PARTS = ["first", "particle", "last", "second_last"];

const selects = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, h("select", { id: `column-${kind}`, "data-kind": kind })]));
let corrections = {};

export const currentCorrections = () => corrections;
export const forgetCorrections = () => (corrections = {});

/** A name is either whole or in parts, so choosing one way clears the other. */
function chosenColumns(changed) {
  const rivals = changed === "name" ? NAME_PARTS : NAME_PARTS.includes(changed) ? ["name"] : [];
  if (selects[changed].value !== "0") for (const kind of rivals) selects[kind].value = "0";
  return Object.fromEntries(Object.entries(selects).map(([kind, select]) => [kind, Number(select.value)]));
}

/** @param {() => void} onChange */
export function offerCorrections(onChange) {
  fill(byId("columns"), Object.entries(KINDS).map(([kind, label]) => h("div.field", {}, h("label", { for: selects[kind].id }, label), selects[kind])));
  byId("corrections").addEventListener("change", ({ target: { id, value, dataset } }) => {
    const { encoding, sheet } = corrections;
    if (dataset.kind) corrections.columns = chosenColumns(dataset.kind);
    if (id === "encoding") corrections.encoding = value;
    // Another sheet or row has other columns.
    if (id === "sheet") corrections = { encoding, sheet: value || undefined };
    if (id === "heading-row") corrections = { encoding, sheet, heading_row: value ? Number(value) : undefined };
    onChange();
  });
}

export function showReading({ encoding, sheets, heading_row: headingRow, headings, columns }) {
  const option = (value, label) => h("option", { value }, label);
  const labels = headings.map((heading, index) => heading || format(gettext("Column %(number)s"), { number: index + 1 }));
  for (const [kind, select] of Object.entries(selects)) {
    fill(select, option(0, gettext("None")), labels.map((label, index) => option(index + 1, label)));
    select.value = columns[kind] ?? 0;
  }
  const unread = labels.filter((_label, index) => !Object.values(columns).includes(index + 1));
  byId("unread").textContent = unread.length ? format(gettext("Not kept: %(headings)s."), { headings: unread.join(", ") }) : "";
  fill(byId("sheet"), option("", gettext("Every sheet that lists students")), sheets.map((name) => option(name, name)));
  byId("sheet").value = corrections.sheet ?? "";
  byId("sheet").parentElement.hidden = !sheets.length;
  byId("heading-row").value = headingRow;
  byId("encoding").value = encoding ?? corrections.encoding;
  byId("encoding").parentElement.hidden = !encoding && !corrections.encoding;
  byId("corrections").hidden = !headings.length && !encoding && !Object.keys(corrections).length;
}
