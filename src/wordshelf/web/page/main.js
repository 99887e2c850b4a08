import { change, join, language, link, scene, state, text } from "./device.js";
import { door } from "./door.js";
import { guardAgainstDoubles } from "./doubles.js";
import { onKey } from "./keys.js";
import { recall } from "./memory.js";
import { withMotion } from "./motion.js";
import { scrollToNews } from "./scrolling.js";
import { dialog, menu } from "./sheets.js";
import { table } from "./table.js";
import { h, render } from "./vendor/preact.js";

const RETRY_MS = 500;

function page() {
  const shown = scene();
  const sheet = state.hasMenu ? menu() : shown?.dialog && dialog(shown.dialog);
  const isLost = state.shown && !link.isWelcome;
  return [
    h("div", { class: "room", "aria-hidden": Boolean(sheet) }, shown ? table(shown) : door()),
    sheet,
    h("div", { role: "alert" }, isLost && h("p", { class: "lost" }, text("reconnecting"))),
  ];
}

function draw() {
  const root = document.documentElement;
  root.lang = language();
  root.classList.toggle("large", Boolean(recall("large")));
  root.dataset.link = link.isWelcome ? "up" : "down";
  withMotion(() => render(page(), /** @type {Element} */ (document.getElementById("page"))));
  scrollToNews();
}

async function start() {
  try {
    state.texts = await (await fetch("/texts.json")).json();
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  guardAgainstDoubles();
  document.addEventListener("keydown", onKey);
  // Focus stays where a keyboard has put it, so that Enter plays after a click too.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  change({ redraw: draw });
  join();
}

start();
