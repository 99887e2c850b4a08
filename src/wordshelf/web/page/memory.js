// What the page keeps through a reload. Where storage is forbidden it lasts until then.

/** @typedef {"token" | "language" | "large" | "keys" | "word" | "task"} Name */

/** @type {Map<Name, string>} */
const kept = new Map();

/** @param {Name} name */
export function recall(name) {
  try {
    return kept.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {Name} name @param {string} value */
export function remember(name, value) {
  if (kept.get(name) === value) return;
  kept.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The map has it.
  }
}
