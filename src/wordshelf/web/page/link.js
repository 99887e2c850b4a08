// The socket. It takes sleep and silence as normal, and comes back by itself.

import { Clock } from "./clock.js";

const BEAT_MS = 100;
const PING_SECONDS = 0.4;
const RETRY_SECONDS = 0.3;
/** A dead socket looks open for minutes, so one that owes an answer this long is given up. */
const PATIENCE_SECONDS = 1.2;
/** In a network that has been slow. */
const MOST_PATIENCE_SECONDS = 5;

const now = () => performance.now() / 1000;

export class Link {
  /**
   * @param {() => object} hello
   * @param {(message: Message) => void} heard
   * @param {() => void} lost
   */
  constructor(hello, heard, lost) {
    this.hello = hello;
    this.heard = heard;
    this.lost = lost;
    this.clock = new Clock();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    /** The table has let this socket in, and has sent what to show. */
    this.isWelcome = false;
    this.lastId = 0;
    this.lastPing = this.lastBeat = -Infinity;
    this.patience = PATIENCE_SECONDS;
    /** When to connect anew, unless something is heard first. */
    this.deadline = Infinity;
    setInterval(() => this.beat(), BEAT_MS);
    document.addEventListener("visibilitychange", () => this.clock.forget());
  }

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    this.isWanted = true;
    this.lastId = 0;
    this.deadline = now() + 1.3 * this.patience;
    socket.onopen = () => {
      this.deadline = now() + this.patience;
      socket.send(JSON.stringify({ type: "hello", ...this.hello() }));
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
  }

  /** Gives the request's id, or 0 while there is no table to ask. @param {object} request */
  ask(request) {
    if (!this.isWelcome) return 0;
    this.socket?.send(JSON.stringify({ ...request, id: ++this.lastId }));
    return this.lastId;
  }

  drop() {
    const socket = this.socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = this.socket = null;
    socket.close();
    this.isWelcome = false;
    this.deadline = now() + RETRY_SECONDS;
    this.clock.forget();
    this.lost();
  }

  /** @param {Message} message */
  receive(message) {
    this.deadline = Infinity;
    if (message.type === "pong") {
      const usual = Math.max(3 * (now() - message.sent), 0.9 * this.patience);
      this.patience = Math.min(Math.max(usual, PATIENCE_SECONDS), MOST_PATIENCE_SECONDS);
      return this.clock.note(message.sent, message.at, now());
    }
    if (message.type === "view" || message.type === "seats") this.isWelcome = true;
    if (message.type === "goodbye") {
      this.isWanted = false;
      this.drop();
    }
    this.heard(message);
  }

  beat() {
    // After the page itself has stood still, the answer may be waiting right behind this beat.
    const hasStalled = now() - this.lastBeat > 0.5 && this.socket && !document.hidden;
    this.lastBeat = now();
    if (this.isWanted && now() > this.deadline && !hasStalled) this.connect();
    const isDue = !this.clock.isSettled || now() - this.lastPing > PING_SECONDS;
    if (isDue && this.socket?.readyState === WebSocket.OPEN) {
      this.lastPing = now();
      this.deadline = Math.min(this.deadline, now() + this.patience);
      this.socket.send(JSON.stringify({ type: "ping", sent: this.lastPing }));
    }
  }
}
