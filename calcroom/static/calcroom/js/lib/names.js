/** How a teacher's page names a child. The server decides, and puts the namesakes in the page. */

import { get } from "./api.js";
import { byId } from "./dom.js";

const inPage = byId("namesakes");

/** @type {Record<string, string>} */
let namesakes = JSON.parse(inPage?.textContent ?? "{}");

/** @param {{id: string, name: string}} student */
export const labelOf = ({ id, name }) => namesakes[id] ?? name;

/**
 * A child may have joined the class, or been renamed, since the page was made.
 * @param {string} classroom
 */
export async function renewLabels(classroom) {
  if (inPage) ({ namesakes } = await get(`classes/${classroom}/namesakes/`));
}
