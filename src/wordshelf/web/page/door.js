// Before a device sits: the code, and the free seats.

import { change, join, sit, state, text } from "./device.js";
import { portrait } from "./pieces.js";
import { preferences } from "./sheets.js";
import { h } from "./vendor/preact.js";

export function door() {
  return h(
    "main",
    { class: "door" },
    h("img", { class: "emblem", src: "/resources/art/icon.svg", alt: "" }),
    state.shown?.type === "seats" ? seats(state.shown) : outside(),
    preferences(),
  );
}

/** @param {Seats} shown */
function seats({ free, taken }) {
  /** @param {SeatOnOffer} seat */
  const button = ({ key, name, portrait: { art, initial, colour } }) =>
    h(
      "button",
      { key, class: "seat-choice", onClick: () => sit(key) },
      portrait({ art, face: initial, colour }),
      h("span", null, name),
    );
  const names = () => taken.join(", ");
  return [
    h("h1", null, text(free.length ? "who" : "no_seat")),
    h("div", { class: "seat-choices", "data-zone": "seats" }, free.map(button)),
    !free.length && h("p", null, text("stay")),
    taken.length > 0 && h("p", { class: "quiet" }, text("taken").replace("{names}", names)),
  ];
}

function outside() {
  const title = h("h1", null, "Wordshelf");
  if (["wrong_code", "too_many_guesses"].includes(state.parting)) return [title, codeForm()];
  if (!state.parting) {
    const help = h("p", { class: "quiet late" }, text("stay_connected"));
    return [title, h("p", { role: "status" }, text("connecting")), help];
  }
  const again = h("button", { class: "button main", onClick: join }, text("try_again"));
  return [title, h("p", { role: "alert" }, text(state.parting)), again];
}

function codeForm() {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code");
    change({ code: String(typed).replace(/\D/g, "") });
    join();
  };
  return h(
    "form",
    { class: "code", onSubmit: submit },
    h("p", null, text("ask_code")),
    h("input", {
      name: "code",
      inputMode: "numeric",
      autocomplete: "off",
      maxLength: 12,
      required: true,
      "aria-label": text("code"),
    }),
    h("button", { class: "button main" }, text("join")),
    state.code && h("p", { class: "pill bad", role: "alert" }, text(state.parting)),
  );
}
