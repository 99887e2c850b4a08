// The laptop's clock as this device reckons it, so that a race is won by pressing first.

const FIRST_SAMPLES = 30;
const MOST_SAMPLES = 100;

export class Clock {
  constructor() {
    /** @type {{out: number, back: number}[]} */
    this.samples = [];
  }

  get isSettled() {
    return this.samples.length >= FIRST_SAMPLES;
  }

  /** A device's clock stands still while it sleeps, and a laptop may have restarted. */
  forget() {
    this.samples = [];
  }

  /** In seconds. @param {number} sent @param {number} answered @param {number} received */
  note(sent, answered, received) {
    this.samples.push({ out: answered - sent, back: received - answered });
    this.samples = this.samples.slice(-MOST_SAMPLES);
  }

  /** The quickest trip each way has waited least, so the two are nearly equal. @param {number} own */
  onLaptop(own) {
    if (!this.samples.length) return null;
    const out = Math.min(...this.samples.map((each) => each.out));
    const back = Math.min(...this.samples.map((each) => each.back));
    return own + (out - back) / 2;
  }
}
