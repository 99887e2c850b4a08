// A seated device's screen: the heading, the table, and under the thumb all that makes a move.

import { button, buttons, buzzer, isFirst } from "./buttons.js";
import { Dial } from "./countdown.js";
import { change, link, state, text, word } from "./device.js";
import { letterKeys } from "./keys.js";
import { recall, remember } from "./memory.js";
import { classes } from "./pieces.js";
import { bring, isAtShelves } from "./scrolling.js";
import { sign } from "./signs.js";
import { h } from "./vendor/preact.js";
import { drawZone } from "./zones.js";

/** @param {Scene} scene @param {string} role */
function zonesOf(scene, role) {
  return scene.zones.filter((zone) => zone.role === role && zone.pieces.length);
}

/** @param {Scene} scene @param {string} role @param {string} name */
function region(scene, role, name) {
  const zones = zonesOf(scene, role);
  return zones.length > 0 && h("div", { class: name }, zones.map(drawZone));
}

/** Cards that lie ready to be spelt with need no keys, unless the player has asked for them. @param {Scene} scene */
function wantsKeys(scene) {
  const [title, choice] = recall("keys").split("\n");
  if (choice && title === titleOf(scene)) return choice === "on";
  const pieces = scene.zones.flatMap((zone) => zone.pieces);
  const canSpell = zonesOf(scene, "hand").some((zone) => zone.pieces.some((each) => each.place));
  return !canSpell || pieces.some((piece) => piece.kind === "category");
}

/** @param {Scene} scene */
function titleOf(scene) {
  return zonesOf(scene, "heading")[0]?.pieces[0].title ?? "";
}

/** @param {Scene} scene @param {boolean} wanted */
function showKeys(scene, wanted) {
  remember("keys", `${titleOf(scene)}\n${wanted ? "on" : "off"}`);
  state.redraw();
}

/** @param {Scene} scene */
export function table(scene) {
  const hasKeys = Boolean(scene.field?.is_open) && wantsKeys(scene);
  const isDue = zonesOf(scene, "seat").some((z) => z.seat === scene.viewer && z.pieces[0].marked);
  const flags = {
    typing: hasKeys,
    due: isDue,
    shelved: zonesOf(scene, "shelf").length,
    idle: !scene.offers.length,
  };
  return h(
    "div",
    { class: `table ${classes(flags)}` },
    header(scene),
    h(
      "main",
      { class: "middle", onScroll },
      region(scene, "note", "notes"),
      region(scene, "seat", "seats"),
      h(
        "div",
        { class: "board" },
        region(scene, "table", "centre"),
        region(scene, "market", "markets"),
        region(scene, "shelf", "cabinet"),
        region(scene, "aside", "asides"),
      ),
    ),
    dock(scene, hasKeys),
  );
}

function onScroll() {
  if (isAtShelves() !== state.isAtShelves) change({ isAtShelves: !state.isAtShelves });
}

/** Between the markets and the shelves, where they do not lie side by side. @param {Scene} scene */
function jump(scene) {
  const [market, shelf] = [zonesOf(scene, "market")[0], zonesOf(scene, "shelf")[0]];
  if (!market || !shelf) return null;
  const goesUp = state.isAtShelves;
  const onClick = () => bring(goesUp ? ".middle > *" : ".cabinet", "start");
  const label = h("span", null, goesUp ? market.title : shelf.pieces[0].title);
  return h("button", { class: "button jump", onClick }, label, sign(goesUp ? "up" : "down"));
}

/** @param {Scene} scene */
function header(scene) {
  const heading = zonesOf(scene, "heading")[0]?.pieces[0];
  const countdown = state.shown?.type === "view" && link.isWelcome && state.shown.countdown;
  const open = () => change({ hasMenu: true });
  return h(
    "header",
    null,
    h(
      "div",
      null,
      h("h1", null, heading?.title),
      heading?.caption && h("p", null, heading.caption),
    ),
    countdown && h(Dial, { countdown, since: state.shownAt }),
    jump(scene),
    h("nav", null, buttons(scene.offers.filter((offer) => offer.in_menu && !offer.is_main))),
    h("button", { class: "round menu", "aria-label": text("menu"), onClick: open }, sign("menu")),
  );
}

/** @param {Scene} scene @param {boolean} hasKeys */
function dock(scene, hasKeys) {
  const offers = scene.offers.filter((offer) => offer.label && (offer.is_main || !offer.in_menu));
  const race = offers.find((offer) => offer.races && offer.enabled);
  const first = offers.find(isFirst);
  const others = offers.filter((offer) => offer !== first);
  others.sort((a, b) => Number(b.is_main ?? 0) - Number(a.is_main ?? 0));
  return h(
    "div",
    { class: "dock" },
    status(scene),
    h(
      "div",
      { class: "cards" },
      zonesOf(scene, "move").map(drawZone),
      zonesOf(scene, "hand").map(drawZone),
    ),
    h(
      "div",
      { class: "controls" },
      others.length > 0 && h("div", { class: "offers" }, buttons(others)),
      h(
        "div",
        { class: "entry" },
        scene.field && field(scene, scene.field, hasKeys),
        race ? buzzer(race) : first && button(first),
      ),
    ),
    hasKeys && letterKeys(),
  );
}

/** @param {Scene} scene */
function status(scene) {
  const piece = zonesOf(scene, "status")[0]?.pieces[0];
  const [said, tone] = state.tip ? [state.tip, "unsure"] : [piece?.title, piece?.style];
  const art = piece?.art && h("img", { class: "hinted", src: `/resources/${piece.art}`, alt: "" });
  const pill = said && h("p", { class: `pill ${tone}` }, said);
  return h("div", { class: "status", "data-zone": "status" }, art, pill);
}

/** @param {Scene} scene @param {WordField} shown @param {boolean} hasKeys */
function field(scene, { prompt, is_open }, hasKeys) {
  const typed = h(
    "span",
    { class: classes({ typed: true, selected: word.isSelected }) },
    word.text,
  );
  return h(
    "div",
    { class: classes({ field: true, open: is_open }) },
    h(
      "div",
      {
        id: "field",
        role: "textbox",
        tabIndex: 0,
        "aria-label": prompt || text("your_word"),
        "aria-readonly": !is_open,
        onClick: () => showKeys(scene, true),
      },
      word.text ? typed : h("span", { class: "prompt", "aria-hidden": true }, prompt),
    ),
    is_open &&
      h(
        "button",
        {
          class: "round",
          "aria-label": text("letter_keys"),
          "aria-pressed": hasKeys,
          onClick: () => showKeys(scene, !hasKeys),
        },
        sign("keys"),
      ),
  );
}
