/** What this browser remembers across a reload. Play goes on without it if storage is off. */

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`calcroom:${name}`));
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value Null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`calcroom:${name}`);
    else localStorage.setItem(`calcroom:${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}
