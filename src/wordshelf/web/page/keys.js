// Our own letter keys, since a phone's would give spellings away; and a real keyboard.

import { act, change, press, scene, state, text, word } from "./device.js";
import { sign } from "./signs.js";
import { h } from "./vendor/preact.js";

/** Eight to a row is what a phone has room for at the width of a finger. */
const IN_ORDER = "abcdefgh/ijklmnop/qrstuvwx/yzäöüß";
const WIDE = matchMedia("(min-width: 600px)");
/** @type {Record<string, string>} As Qt writes them, which is how offers name their keys. */
const NAMES = { Enter: "Return", Escape: "Esc", " ": "Space" };

WIDE.addListener(() => state.redraw());

/** @param {string} letter */
function add(letter) {
  word.add(letter);
  state.redraw();
}

function erase() {
  word.erase();
  state.redraw();
}

export function letterKeys() {
  const rows = (WIDE.matches ? text("keyboard") : IN_ORDER).split("/");
  /** @param {string} letter */
  const key = (letter) =>
    h(
      "button",
      { "data-letter": letter, onClick: () => add(letter) },
      letter === "ß" ? letter : letter.toUpperCase(),
    );
  /** @param {string} name @param {() => void} onClick */
  const special = (name, onClick) =>
    h("button", { class: name, "aria-label": text(name), onClick }, sign(name));
  const last = [special("space", () => add(" ")), special("erase", erase)];
  return h(
    "div",
    { class: "keys", role: "group", "aria-label": text("letter_keys") },
    rows.map((row, n) => h("div", null, [...row].map(key), n === rows.length - 1 && last)),
  );
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const held = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.altKey ? "Alt+" : "");
  return held + (NAMES[event.key] ?? event.key.toUpperCase());
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const shown = scene();
  const name = nameOf(event);
  const pressesFocus = event.target instanceof HTMLButtonElement && /^(Return|Space)$/.test(name);
  if (state.hasMenu && name === "Esc") change({ hasMenu: false });
  else if (shown && !state.hasMenu && !pressesFocus && take(shown, name, event)) {
    event.preventDefault();
  }
}

/** Whether the key meant something. @param {Scene} shown @param {string} name @param {KeyboardEvent} event */
function take({ dialog, offers, field }, name, event) {
  const all = dialog ? [...dialog.offers, ...dialog.lines.flatMap((line) => line.offers)] : offers;
  const offer = all.find((each) => each.keys.includes(name));
  const isWriting = !dialog && field?.is_open && !event.ctrlKey && !event.metaKey;
  if (offer) {
    if (offer.enabled && !event.repeat) press(offer, event);
  } else if (name === "Esc") {
    act({ do: "back" });
  } else if (isWriting && (event.key === "Backspace" || event.key.length === 1)) {
    document.getElementById("field")?.focus();
    if (event.key === "Backspace") erase();
    else add(event.key);
  } else {
    return false;
  }
  return true;
}
