// All that the page knows, and all that it can ask of the table.

import { celebrate } from "./confetti.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { Word } from "./word.js";

/** @type {Record<string, number[]>} */
const VIBRATIONS = { refused: [40, 60, 40], buzz: [80], win: [60, 60, 60, 60, 160] };
const REMEMBERED_SENTENCES = 6;

export const state = {
  /** @type {Record<string, Record<string, string>>} By language. */
  texts: {},
  /** @type {Seats | View | null} */
  shown: null,
  shownAt: 0,
  code: new URLSearchParams(location.search).get("code") ?? "",
  /** Why the table has sent this device away. */
  parting: "",
  hasMenu: false,
  isAtShelves: false,
  /** What a piece that cannot be used has to say when it is tapped. */
  tip: "",
  redraw: () => {},
};

/** @type {Map<string, number>} What has been tapped, and the id of its request. */
const underWay = new Map();

export const link = new Link(
  () => ({
    code: state.code,
    token: recall("token"),
    language: browserLanguage(),
    chosen: recall("language") in state.texts ? recall("language") : null,
  }),
  hear,
  () => {
    word.interrupt();
    underWay.clear();
    state.redraw();
  },
);

export const word = new Word((text) => act({ do: "type", text }));

function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2));
  return wanted.find((each) => each in state.texts) ?? "en";
}

export function language() {
  return state.shown?.language ?? (recall("language") || browserLanguage());
}

/** @param {string} name */
export function text(name) {
  return state.texts[language()]?.[name] ?? "";
}

export function scene() {
  return state.shown?.type === "view" ? state.shown.scene : null;
}

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  state.redraw();
}

export function join() {
  change({ parting: "" });
  link.connect();
}

/** @param {string | null} seat */
export function sit(seat) {
  once(`seat ${seat}`, () => link.ask({ type: "sit", seat }));
}

/** @param {string} chosen */
export function speak(chosen) {
  remember("language", chosen);
  link.ask({ type: "speak", language: chosen });
  state.redraw();
}

/** @param {Gesture} gesture @param {Event} [event] the press, where its moment counts */
export function act(gesture, event) {
  if (state.shown?.type !== "view") return 0;
  const stamp = event ? link.clock.onLaptop(event.timeStamp / 1000) : null;
  state.tip = "";
  return link.ask({ type: "act", gesture, seen: state.shown.moment, stamp });
}

/** @param {Piece} piece */
export function tap(piece) {
  once(`piece ${piece.key}`, () => act({ do: "tap", key: piece.key }));
}

/** @param {Offer} offer @param {Event} event */
export function press(offer, event) {
  once(`offer ${offer.id}`, () => act({ do: "press", offer: offer.id }, event));
}

/** A second tap counts only when the first has been answered. @param {string} what @param {() => number} ask */
function once(what, ask) {
  if ((underWay.get(what) ?? 0) <= (state.shown?.done ?? 0)) underWay.set(what, ask());
}

/** @param {Message} message */
function hear(message) {
  switch (message.type) {
    case "welcome":
      return remember("token", message.token);
    case "goodbye":
      return change({ parting: message.reason, shown: null, hasMenu: false });
    case "effects":
      message.said.forEach(announce);
      message.sounds.forEach(celebrate);
      return message.sounds.forEach(vibrate);
    case "view":
    case "seats":
      state.shown = message;
      if (message.type === "view") word.follow(message);
      return change({ shownAt: performance.now() });
  }
}

/** @param {string} sentence */
function announce(sentence) {
  const log = document.getElementById("said");
  log?.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (log && log.children.length > REMEMBERED_SENTENCES) log.children[0].remove();
}

/** The laptop makes the sounds. @param {string} sound */
function vibrate(sound) {
  const isTouched = navigator.userActivation?.hasBeenActive;
  if (sound in VIBRATIONS && isTouched) navigator.vibrate?.(VIBRATIONS[sound]);
}
