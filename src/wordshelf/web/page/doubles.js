// A double click or a doubled Enter acts once, whatever has come to lie under it meanwhile.

const DOUBLE_MS = 400;
/** A phone calls two quick taps a double one even on neighbouring cards. */
const SAME_SPOT_PIXELS = 16;

let lastEnter = -Infinity;
let lastClick = { x: 0, y: 0, isOnKeys: false };

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function isOnKeys(event) {
  return event.target instanceof Element && Boolean(event.target.closest(".keys, input"));
}

/** The browser counts the clicks. Only letters and fields take two. @param {MouseEvent} event */
function onClick(event) {
  lastEnter = event.detail ? -Infinity : lastEnter;
  const click = { x: event.clientX, y: event.clientY, isOnKeys: isOnKeys(event) };
  const isSame = Math.hypot(click.x - lastClick.x, click.y - lastClick.y) <= SAME_SPOT_PIXELS;
  if (event.detail === 2 && isSame && !(click.isOnKeys && lastClick.isOnKeys)) drop(event);
  else lastClick = click;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== "Enter") lastEnter = -Infinity;
  else if (event.timeStamp - lastEnter < DOUBLE_MS) drop(event);
  else lastEnter = event.timeStamp;
}

export function guardAgainstDoubles() {
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
}
