// Offers, as buttons.

import { press } from "./device.js";
import { classes } from "./pieces.js";
import { h } from "./vendor/preact.js";

/** Whether it is the one that makes the move. @param {Offer} offer */
export function isFirst(offer) {
  return Boolean(offer.races) || offer.keys.includes("Return");
}

/** @param {Offer} offer @param {() => void} [afterwards] */
export function button(offer, afterwards) {
  return (
    offer.label &&
    h(
      "button",
      {
        key: offer.id,
        class: classes({ button: true, main: offer.is_main, short: offer.label.length < 3 }),
        disabled: !offer.enabled,
        "data-offer": offer.id,
        onClick: (/** @type {Event} */ event) => {
          press(offer, event);
          afterwards?.();
        },
      },
      offer.label,
    )
  );
}

/** @param {Offer[]} offers */
export function buttons(offers) {
  return offers.map((offer) => button(offer));
}

/** It counts when the finger lands. A keyboard or a screen reader gives only a click. @param {Offer} offer */
export function buzzer(offer) {
  return h(
    "button",
    {
      class: "buzzer",
      "data-offer": offer.id,
      onPointerDown: (/** @type {Event} */ event) => press(offer, event),
      onClick: (/** @type {MouseEvent} */ event) => event.detail === 0 && press(offer, event),
      // Or the lifted finger would click whatever has taken the buzzer's place.
      onTouchStart: (/** @type {Event} */ event) => event.preventDefault(),
    },
    offer.label,
  );
}
