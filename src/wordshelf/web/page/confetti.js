// A moment for a great word, and a longer one for the end of a game.

/** @type {Record<string, number>} */
const SCRAPS = { great: 14, win: 44 };
const COLOURS = ["#E9B44C", "#FBF4E4", "#F4845F", "#8FC3EA", "#E58AA5", "#8BCB8F"];
const LONGEST_MS = 4000;

/** @param {string} sound */
export function celebrate(sound) {
  if (!(sound in SCRAPS) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = Object.assign(document.createElement("div"), { className: `confetti ${sound}` });
  shower.setAttribute("aria-hidden", "true");
  for (let number = 0; number < SCRAPS[sound]; number += 1) {
    const scrap = shower.appendChild(document.createElement("i"));
    scrap.style.left = `${100 * Math.random()}%`;
    scrap.style.background = COLOURS[sound === "win" ? number % COLOURS.length : 0];
    scrap.style.animationDelay = `${Math.random() * (sound === "win" ? 1.2 : 0.3)}s`;
  }
  document.body.append(shower);
  setTimeout(() => shower.remove(), LONGEST_MS);
}
