/** How a teacher's page names a child. The server decides, and puts the namesakes in the page. */

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const NAMESAKES = JSON.parse(byId("namesakes")?.textContent ?? "{}");

/** @param {{id: string, name: string}} student */
export const labelOf = ({ id, name }) => NAMESAKES[id] ?? name;
