/** What to say when the server puts a request off. */

import { gettext } from "./text.js";

/** @param {{code?: string}} error @returns {string | undefined} Why the server put a request off. */
export const reasonToWait = ({ code }) =>
  ({
    throttled: gettext("That was a lot at once."),
    unavailable: gettext("Calcroom cannot reach its database."),
    disk_full: gettext("The server's disk is full or faulty. Tell whoever runs Calcroom."),
  })[code];

/** @param {Error} error @param {string} otherwise For a server that gave no reason. */
export const whileWaiting = (error, otherwise) => (reasonToWait(error) ? `${reasonToWait(error)} ${gettext("Trying again …")}` : otherwise);
