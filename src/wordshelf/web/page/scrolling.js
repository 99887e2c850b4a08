// A small screen cannot show the whole table, so it turns to what has just come to matter.

const seen = { table: "", owner: "", mover: "", places: 0, hasKeys: false };

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => document.querySelector(selector);

/** @param {string} selector @param {ScrollLogicalPosition} block */
export function bring(selector, block = "nearest") {
  find(selector)?.scrollIntoView({ block });
}

/** Whether the shelves, which lie below the markets on a phone, are what is in view. */
export function isAtShelves() {
  const [shelves, middle] = [find(".cabinet"), find(".middle")].map((e) =>
    e?.getBoundingClientRect(),
  );
  return Boolean(shelves && middle && shelves.top < middle.bottom - middle.height / 3);
}

/** After each drawing. */
export function scrollToNews() {
  const mover = find(".in-seat.active");
  const now = {
    table: find("header h1")?.textContent ?? "",
    owner: find(".cabinet .text .title")?.textContent ?? "",
    mover: mover?.dataset.seat ?? "",
    places: document.querySelectorAll(".cabinet .place.marked").length,
    hasKeys: Boolean(find(".keys")),
  };
  if (now.table !== seen.table) find(".middle")?.scrollTo(0, 0);
  else if (now.owner !== seen.owner || now.places > seen.places) bring(".cabinet");
  if (now.hasKeys && !seen.hasKeys) bring(".centre");
  if (mover && now.mover !== seen.mover) {
    mover.parentElement?.scrollTo(mover.offsetLeft - mover.offsetWidth / 2, 0);
  }
  Object.assign(seen, now);
}
