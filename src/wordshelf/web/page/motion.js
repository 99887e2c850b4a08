// A piece that keeps its key travels to its new place. Input never waits for it.

const TRAVEL = { duration: 240, easing: "cubic-bezier(.2, .8, .3, 1)" };
const TRAVELLERS = ".letter, .book, .decoration";
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector @returns {HTMLElement[]} */
function all(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/** Where it lies, whatever is being animated or scrolled. @param {HTMLElement} element */
function placeOf(element) {
  const zone = /** @type {HTMLElement | null} */ (element.closest(".zone"));
  const spot = element.parentElement;
  const among = spot?.parentElement ? Array.from(spot.parentElement.children).indexOf(spot) : 0;
  return `${zone?.dataset.zone} ${zone?.dataset.seat} ${among}`;
}

/** @param {HTMLElement} element @param {DOMRect | undefined} from */
function travel(element, from) {
  const to = element.getBoundingClientRect();
  if (!to.width) return;
  const [x, y] = from?.width ? [from.x - to.x, from.y - to.y] : [0, 0];
  const start = from?.width ? `translate(${x}px, ${y}px)` : "scale(0.6)";
  element.animate([{ transform: start, opacity: from ? 1 : 0, offset: 0 }], TRAVEL);
}

/** @param {() => void} draw */
export function withMotion(draw) {
  const travellers = () => (STILL.matches ? [] : all(TRAVELLERS));
  /** @param {HTMLElement} each */
  const start = (each) => ({ at: placeOf(each), box: each.getBoundingClientRect() });
  const before = new Map(travellers().map((each) => [each.dataset.key, start(each)]));
  draw();
  for (const element of travellers()) {
    const earlier = before.get(element.dataset.key);
    if (earlier?.at === placeOf(element)) continue;
    const source = document.querySelector(`.in-seat[data-seat="${element.dataset.source}"]`);
    travel(element, earlier?.box ?? source?.getBoundingClientRect());
  }
}
