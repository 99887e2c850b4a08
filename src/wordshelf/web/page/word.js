// The word in the making. A key shows at once, and the table has the last word on it.

import { recall, remember } from "./memory.js";

const NEXT_KEY_MS = 700;

export class Word {
  /** @param {(text: string) => number} send gives the id of the request */
  constructor(send) {
    this.send = send;
    this.text = this.task = "";
    this.isSelected = false;
    this.lastSent = this.visit = 0;
    this.lastKeyAt = -Infinity;
  }

  /** A finger is still on its way to the next key. */
  get isBeingTyped() {
    return performance.now() - this.lastKeyAt < NEXT_KEY_MS;
  }

  /** The table no longer has the word, so it is sent again with the next view. */
  interrupt() {
    this.visit = this.lastSent = 0;
  }

  /** @param {View} view */
  follow(view) {
    const field = view.scene.field;
    const isKept = view.visit !== this.visit && recall("task") === view.task && recall("word");
    if (!field || (isKept && !field.is_open)) return;
    this.visit = view.visit;
    this.task = view.task;
    if (isKept) {
      this.write(recall("word"));
    } else if (view.done >= this.lastSent) {
      this.keep(field.text);
      this.isSelected = field.is_selected;
    }
  }

  /** @param {string} letter */
  add(letter) {
    this.lastKeyAt = performance.now();
    this.write((this.isSelected ? "" : this.text) + letter);
  }

  erase() {
    this.write(this.isSelected ? "" : [...this.text].slice(0, -1).join(""));
  }

  /** @param {string} text */
  write(text) {
    this.keep(text);
    this.isSelected = false;
    this.lastSent = this.send(text);
  }

  /** @param {string} text */
  keep(text) {
    this.text = text;
    remember("word", text);
    remember("task", this.task);
  }
}
