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
  const start = from?.width
    ? `translate(${from.x + from.width / 2 - to.x - to.width / 2}px, ${from.y + from.height / 2 - to.y - to.height / 2}px)`
    : "scale(0.6)";
  element.animate([{ transform: start, opacity: from ? 1 : 0, offset: 0 }], TRAVEL);
}

/** What the player should look at: a place that asks for something, or what the keys are to answer. */
function attraction() {
  return all(".middle .place.marked, .middle .category.marked, .cabinet .text, .typing .centre").map((each) => ({
    element: each,
    id: each.dataset.key ? each.dataset.key + each.querySelector(".title")?.textContent : "keys",
  }));
}

/** @param {() => void} draw */
export function withMotion(draw) {
  const pieces = STILL.matches ? [] : all(TRAVELLERS);
  const before = new Map(
    pieces.map((each) => [each.dataset.key, { at: placeOf(each), box: each.getBoundingClientRect() }]),
  );
  const known = attraction().map((each) => each.id);
  const mover = all(".in-seat.active")[0];
  draw();
  // At the first sight of a table its top is what matters.
  const fresh = attraction().find(({ id }) => !known.includes(id) && (known.length || id === "keys"));
  if (fresh) fresh.element.scrollIntoView({ block: "nearest" });
  const seat = all(".in-seat.active")[0];
  if (seat && seat !== mover) seat.parentElement?.scrollTo(seat.offsetLeft - seat.offsetWidth / 2, 0);
  for (const element of STILL.matches ? [] : all(TRAVELLERS)) {
    const earlier = before.get(element.dataset.key);
    if (earlier?.at === placeOf(element)) continue;
    const source = document.querySelector(`.in-seat[data-seat="${element.dataset.source}"]`);
    travel(element, earlier?.box ?? source?.getBoundingClientRect());
  }
}
