// What lies over the table: a dialog of the game, or the page's own menu.

import { button, buttons, isFirst } from "./buttons.js";
import { change, language, scene, sit, speak, state, text, word } from "./device.js";
import { recall, remember } from "./memory.js";
import { classes, drawPiece, portrait } from "./pieces.js";
import { h } from "./vendor/preact.js";

/** @param {HTMLElement | null} element */
function takeFocus(element) {
  // Preact calls this before the element is in the page.
  if (element) Promise.resolve().then(() => element.focus());
}

/** Tab goes round within a sheet. @param {KeyboardEvent} event */
function keepFocus(event) {
  const sheet = /** @type {HTMLElement} */ (event.currentTarget);
  const stops = [...sheet.querySelectorAll("button")].filter((each) => !each.disabled);
  const at = stops.findIndex((each) => each === document.activeElement);
  if (event.key !== "Tab") return;
  event.preventDefault();
  stops[(event.shiftKey ? Math.max(at, 0) - 1 + stops.length : at + 1) % stops.length]?.focus();
}

/** @param {string} id @param {string} heading @param {Drawn} body @param {Drawn} foot */
function sheet(id, heading, body, foot) {
  return h(
    "div",
    { key: id, class: "veil" },
    h(
      "div",
      {
        class: "sheet",
        role: "dialog",
        tabIndex: -1,
        "aria-modal": true,
        "aria-labelledby": "heading",
        "data-dialog": id,
        ref: takeFocus,
        onKeyDown: keepFocus,
      },
      h("h2", { id: "heading" }, heading),
      h("div", { class: "lines" }, body),
      h("div", { class: "foot" }, foot),
    ),
  );
}

/** @param {Line} shown */
function line({ text: paragraph, title, is_quiet, cells, piece, marked, offers }) {
  const flags = { quiet: is_quiet, marked, row: cells.length || piece, choices: offers.length > 1 };
  return h(
    "div",
    { class: `sheet-line ${classes(flags)}` },
    piece && (piece.kind === "seat" ? portrait(piece) : drawPiece(piece)),
    (title || paragraph) &&
      h(
        "div",
        { class: "said" },
        title && h("h3", null, title),
        paragraph && h("p", null, paragraph),
      ),
    cells.length > 0 && h("div", { class: "cells" }, ...cells.map((cell) => h("span", null, cell))),
    offers.length > 0 && h("div", { class: "buttons" }, buttons(offers)),
  );
}

/** @param {Dialog} shown */
export function dialog({ id, heading, lines, offers }) {
  // A vote rises where the keys were, and a tap meant for one of them must not cast it.
  const guard = (/** @type {Event} */ event) => word.isBeingTyped && event.stopPropagation();
  return h("div", { onClickCapture: guard }, sheet(id, heading, lines.map(line), buttons(offers)));
}

export function menu() {
  const close = () => change({ hasMenu: false });
  // The dock may have no room for all of its buttons, so they are here too.
  const offers = scene()?.offers.filter((offer) => offer.in_menu || !isFirst(offer)) ?? [];
  const standUp = () => {
    sit(null);
    close();
  };
  const body = [
    h("div", { class: "menu-offers" }, ...offers.map((offer) => button(offer, close))),
    preferences(),
    h("button", { class: "plain", onClick: standUp }, text("stand_up")),
  ];
  const foot = h("button", { class: "button main", onClick: close }, text("close"));
  return sheet("menu", text("menu"), body, foot);
}

export function preferences() {
  /** @param {string} label @param {boolean} isOn @param {() => void} onClick @param {string} [lang] */
  const toggle = (label, isOn, onClick, lang) =>
    h("button", { class: "toggle", "aria-pressed": isOn, lang, onClick }, label);
  const resize = () => {
    remember("large", recall("large") ? "" : "on");
    state.redraw();
  };
  return h(
    "div",
    { class: "preferences" },
    Object.entries(state.texts).map(([each, texts]) =>
      toggle(texts.language, each === language(), () => speak(each), each),
    ),
    toggle(text("large_type"), Boolean(recall("large")), resize),
  );
}
