/**
 * Corrections are kept by line number. After typing, those above and below the change still hold.
 * @template T
 * @param {Record<string, T>} said By "3", or by "3.2" for the second name on line 3.
 * @param {string} before
 * @param {string} after
 * @returns {Record<string, T>}
 */
export function renumbered(said, before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const most = Math.min(old.length, now.length);
  let [above, below] = [0, 0];
  while (above < most && old[above] === now[above]) above += 1;
  while (above + below < most && old.at(-1 - below) === now.at(-1 - below)) below += 1;
  /** @type {Record<string, T>} */
  const kept = {};
  for (const [line, value] of Object.entries(said)) {
    const row = Number.parseInt(line, 10);
    if (row <= above) kept[line] = value;
    else if (row > old.length - below) kept[line.replace(/^\d+/, String(row + now.length - old.length))] = value;
  }
  return kept;
}
