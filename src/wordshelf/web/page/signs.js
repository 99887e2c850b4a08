// Small drawings, as outlines around the origin of a square of 24.

import { h } from "./vendor/preact.js";

const SPARKLE = "M0-11 2.8-2.8 11 0 2.8 2.8 0 11-2.8 2.8-11 0-2.8-2.8Z";
const STAR = "M0-10.5 3-3 11-2.6 4.8 2.6 6.8 10.4 0 6-6.8 10.4-4.8 2.6-11-2.6-3-3Z";

/** @type {Record<string, {fill?: string, line?: string}>} */
const SIGNS = {
  fantasy: { fill: SPARKLE },
  nature: { fill: "M0-10 5-2H3L8 6H1.5V10H-1.5V6H-8L-3-2H-5Z" },
  horror: { fill: "M1.4-9A9 9 0 1 0 9.2 3.8 7.5 7.5 0 0 1 1.4-9Z" },
  romance: { fill: "M0 9C-17-3-5-13 0-4 5-13 17-3 0 9Z" },
  mystery: { fill: "M-2.5.9A5.5 5.5 0 1 1 2.5.9L5.5 9H-5.5Z" },
  scifi: {
    fill: "M-6.5 0A6.5 6.5 0 1 1 6.5 0 6.5 6.5 0 1 1-6.5 0Z",
    line: "M-10.4 3.8A11 3.4-20 1 1 10.4-3.8 11 3.4-20 1 1-10.4 3.8Z",
  },
  star: { fill: STAR },
  sparkle: { fill: SPARKLE },
  "?": { fill: STAR },
  "@": { fill: "M-11-6.2H3.5V-9.5L11.5-5 3.5-.5V-3.8H-11ZM11 6.2H-3.5V9.5L-11.5 5-3.5.5V3.8H11Z" },
  _: { line: "M-8-4V-8H-4M-1.5-8H1.5M4-8H8V-4M8-1.5V1.5M8 4V8H4M1.5 8H-1.5M-4 8H-8V4M-8 1.5V-1.5" },
  "⇄": { line: "M-8-3H8L3-7M8 3H-8L-3 7" },
  up: { line: "M-7 4 0-4 7 4" },
  down: { line: "M-7-4 0 4 7-4" },
  menu: { line: "M-9-6H9M-9 0H9M-9 6H9" },
  erase: { line: "M-4-7H10V7H-4L-11 0ZM-1-3 5 3M5-3-1 3" },
  space: { line: "M-8 0V5H8V0" },
  keys: { line: "M-11-7H11V7H-11ZM-7-3H-6.5M-2.5-3H-2M2-3H2.5M6.5-3H7M-5 3H5" },
};

/** The drawing of that name, or else the text itself. @param {string} name @returns {Drawn} */
export function sign(name) {
  if (!(name in SIGNS)) return name;
  const { fill, line } = SIGNS[name];
  return h(
    "svg",
    { class: "drawn", viewBox: "-12 -12 24 24", "data-sign": name, "aria-hidden": true },
    fill && h("path", { d: fill }),
    line && h("path", { d: line, class: "line" }),
  );
}
