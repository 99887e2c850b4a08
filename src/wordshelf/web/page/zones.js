// A zone's pieces, laid out by their kinds and places alone.

import { classes, drawPiece } from "./pieces.js";
import { h } from "./vendor/preact.js";

/** On a phone, at the width of a finger. */
const ROOM_IN_A_ROW = 8;
const CARDS = ["letter", "book", "back", "place"];

/** Those that share a place, in order. Place 0 is also "no place", so its cards lie side by side. @param {Piece[]} pieces */
function spots(pieces) {
  /** @type {Piece[][]} */
  const found = [];
  for (const piece of pieces) {
    const shared = found.find(([first]) => (first.place ?? 0) === (piece.place ?? 0));
    if (shared && (piece.place || piece.kind === "sign")) shared.push(piece);
    else found.push([piece]);
  }
  return found;
}

/** @param {Piece[]} pieces */
function drawSpot(pieces) {
  const [{ kind, title, key }] = pieces;
  const look = classes({ spot: true, [`of-${kind}`]: true, titled: title });
  return h("div", { key: JSON.stringify(key), class: look }, pieces.map(drawPiece));
}

/** A seat shows its cards small, in a line to each place. @param {Piece[]} pieces */
function drawSeat([plate, ...pieces]) {
  const places = [...new Set(pieces.map((piece) => piece.place ?? 0))];
  /** @param {number} place */
  const line = (place) => {
    const own = pieces.filter((piece) => (piece.place ?? 0) === place && piece.kind !== "word");
    const look = { class: `small of-${own[0]?.kind}`, style: { "--cards": own.length } };
    return own.length > 0 && h("div", look, own.map(drawPiece));
  };
  const words = pieces.filter((piece) => piece.kind === "word");
  return [drawPiece(plate), places.map(line), words.map(drawPiece)];
}

/** @param {Zone} zone */
export function drawZone(zone) {
  const { name, role, pieces, title } = zone;
  if (!pieces.length) return null;
  const all = spots(pieces);
  const cards = all.filter(([first]) => CARDS.includes(first.kind)).length;
  const kinds = [...new Set(pieces.map((piece) => `has-${piece.kind}`))].join(" ");
  const flags = {
    marked: zone.marked,
    crowded: cards > ROOM_IN_A_ROW,
    "has-marked": pieces.some((piece) => piece.marked),
  };
  return h(
    "section",
    {
      key: `${name} ${zone.seat} ${zone.number}`,
      class: `zone in-${role} ${kinds} ${classes({ ...flags, active: pieces[0].marked })}`,
      style: { "--cards": Math.max(cards, 1) },
      "data-zone": name,
      "data-seat": zone.seat,
    },
    title && h("h2", null, title),
    role === "seat" ? drawSeat(pieces) : h("div", { class: "spots" }, all.map(drawSpot)),
  );
}
