import { text } from "./device.js";
import { Component, h } from "./vendor/preact.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;
const AROUND = 2 * Math.PI * 20;

/** @extends {Component<{countdown: Countdown, since: number}>} */
export class Dial extends Component {
  componentDidMount() {
    this.ticking = setInterval(() => this.forceUpdate(), TICK_MS);
  }

  componentWillUnmount() {
    clearInterval(this.ticking);
  }

  render() {
    const { countdown, since } = this.props;
    const passed = countdown.running ? (performance.now() - since) / 1000 : 0;
    const left = Math.max(0, countdown.left - passed);
    const arc = `${(AROUND * left) / countdown.whole} ${AROUND}`;
    return h(
      "div",
      {
        class: left <= URGENT_SECONDS ? "dial urgent" : "dial",
        role: "timer",
        "aria-label": text("seconds"),
      },
      h(
        "svg",
        { viewBox: "-22 -22 44 44", "aria-hidden": true },
        h("circle", { r: 20 }),
        h("circle", { r: 20, class: "left", "stroke-dasharray": arc }),
      ),
      h("span", null, Math.ceil(left)),
    );
  }
}
