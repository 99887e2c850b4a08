// How each kind of piece looks.

import { change, state, tap } from "./device.js";
import { sign } from "./signs.js";
import { h } from "./vendor/preact.js";

const VOWELS = [..."AEIOUÄÖÜ"];

/** @param {Record<string, unknown>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** @param {string} name @param {Drawn} content */
function part(name, content) {
  return content ? h("span", { class: name }, content) : null;
}

/** @param {string} [art] */
function picture(art) {
  return art
    ? h("img", { class: "art", src: `/resources/${art}`, alt: "", draggable: false })
    : null;
}

/** @param {Pick<Piece, "art" | "face" | "colour">} look */
export function portrait({ art, face, colour }) {
  const disc = {
    class: "portrait",
    style: { "--colour": colour },
    "data-initial": art ? "" : face,
  };
  return h("span", { ...disc, "aria-hidden": true }, picture(art));
}

/** @param {Piece} piece */
function texts({ art, face, title, caption, badge }) {
  return [
    picture(art),
    part("face", face && sign(face)),
    part("title", title),
    part("caption", caption),
    part("badge", badge),
  ];
}

/** @type {Record<string, (piece: Piece) => Drawn>} */
const LOOKS = {
  letter: ({ face = "", caption, symbols = [] }) => [
    part(classes({ face: true, vowel: VOWELS.includes(face), long: face.length > 1 }), sign(face)),
    part("symbols", symbols.length > 0 && symbols.map(sign)),
    part("caption", caption),
  ],
  book: ({ face = "", symbols = [], badge }) => [
    part("face", sign(face)),
    part("symbols", symbols.length ? symbols.map(sign) : face !== "?" && sign("star")),
    part("badge", badge),
  ],
  back: ({ badge, caption }) => [sign("sparkle"), part("badge", badge), part("caption", caption)],
  decoration: ({ art, symbols = [], ...rest }) => [
    part("niche", [picture(art), part("symbols", symbols.length > 0 && symbols.map(sign))]),
    texts(rest),
  ],
  category: ({ title, caption, count = 0 }) => [
    part("level", count > 0 && Array.from({ length: count }, () => h("i", null))),
    part("names", [part("title", title), caption !== title && part("caption", caption)]),
  ],
  seat: ({ title, caption, ...look }) => [
    portrait(look),
    part("names", [part("title", title), part("caption", caption)]),
  ],
};

/** @param {Piece} piece */
export function drawPiece(piece) {
  const { kind, usable, name, tip = "" } = piece;
  const id = JSON.stringify(piece.key);
  const isCard = kind === "letter" || kind === "book";
  const isText = kind === "text" || kind === "word";
  const flags = { marked: piece.marked, titled: piece.title, deep: (piece.count ?? 0) > 1 };
  const explain = () => change({ tip: state.tip === tip ? "" : tip });
  return h(
    usable ? "button" : "div",
    {
      key: id,
      class: `piece ${kind} ${piece.style ?? ""} ${classes(flags)}`,
      style: { "--colour": piece.colour },
      "data-key": id,
      "data-card": isCard ? piece.face : undefined,
      "data-source": piece.source,
      "data-count": piece.count,
      role: name && !usable ? "img" : undefined,
      "aria-label": name,
      "aria-hidden": !(name || usable || isText) || undefined,
      onClick: usable ? () => tap(piece) : tip ? explain : undefined,
    },
    (LOOKS[kind] ?? texts)(piece),
  );
}
