// A double click or a doubled Enter acts once, whatever has come to lie under it meanwhile.

const DOUBLE_MS = 400;
/** A phone calls two quick taps a double one even on neighbouring cards. */
const SAME_CARD_PIXELS = 16;
const SAME_BUTTON_PIXELS = 32;

let lastEnter = -Infinity;
let lastClick = { x: 0, y: 0, isOnKeys: false, reach: 0 };

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event @param {string} selector */
function isOn(event, selector) {
  return event.target instanceof Element && Boolean(event.target.closest(selector));
}

/** The browser counts the clicks. Only letters and fields take two. @param {MouseEvent} event */
function onClick(event) {
  lastEnter = event.detail ? -Infinity : lastEnter;
  const reach = isOn(event, ".piece") ? SAME_CARD_PIXELS : SAME_BUTTON_PIXELS;
  const click = {
    x: event.clientX,
    y: event.clientY,
    isOnKeys: isOn(event, ".keys, input"),
    reach,
  };
  const isSame = Math.hypot(click.x - lastClick.x, click.y - lastClick.y) <= lastClick.reach;
  if (event.detail >= 2 && isSame && !(click.isOnKeys && lastClick.isOnKeys)) drop(event);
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
