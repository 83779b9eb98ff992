// The game's WebSocket, and the ones that follow it after a cut. docs/web.md has the protocol.

const PING_MS = 2000;
const SILENT_PINGS = 4; // then the socket is given up, though it may look alive
const RETRY_MS = [100, 500, 1000, 2000, 4000];
const CONFIRM_BYTES = 16 * 1024;
const MESSAGE_BYTES = 2048;
const KEPT_BYTES = 64 * 1024;

const CLOSE_DONE = 1000;
const CLOSE_NOTHING_TO_RESUME = 4000;
const CLOSE_WILL_RETURN = 4001;

/** @typedef {"connecting" | "failing" | "online" | "away" | "ended" | "gone"} State */

/**
 * @typedef {object} Listener
 * @property {() => object} hello what the server is to know of the terminal
 * @property {(resumed: boolean) => void} began a first socket has a session
 * @property {(bytes: Uint8Array) => void} output
 * @property {(name: string, fields: any) => void} message
 * @property {(state: State) => void} state
 * @property {(ms: number) => void} roundTrip
 */

export class Connection {
  /** @type {State} */
  state = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retryTimer = 0;
  #silentPings = 0;
  /** @type {number[]} when each unanswered ping was sent */
  #pings = [];

  #seen = -1; // bytes of output so far; -1 while the terminal is empty
  #confirmed = 0;
  #taken = 0; // bytes of input that the server has confirmed
  /** @type {number[]} the input after those */
  #kept = [];

  /**
   * @param {Listener} listener
   * @param {string} [token] of a session that this tab had before it was loaded again
   */
  constructor(listener, token) {
    this.listener = listener;
    this.token = token;
    setInterval(() => this.#beat(), PING_MS);
    addEventListener("online", () => this.#hurry());
    document.addEventListener("visibilitychange", () => this.#hurry());
    this.#open();
  }

  /**
   * Sends input now or after the cut. False if there is no room or no session to keep it for.
   * @param {string} text
   */
  type(text) {
    const bytes = new TextEncoder().encode(text);
    if (this.#isOver() || this.#kept.length + bytes.length > KEPT_BYTES) {
      return false;
    }
    bytes.forEach((byte) => this.#kept.push(byte));
    if (this.state === "online") {
      this.#sendInput(bytes);
    }
    return true;
  }

  /** @param {{columns: number, rows: number}} size */
  resize(size) {
    if (this.state === "online") {
      this.#say("Link.Size", size);
    }
  }

  #isOver() {
    return this.state === "ended" || this.state === "gone";
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.listener.state(state);
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      this.#say("Link.Hello", { ...this.listener.hello(), token: this.token, seen: this.#seen });
    socket.onmessage = (event) => this.#hear(event.data);
    socket.onclose = (event) => this.#lose(event.code);
    this.#socket = socket;
    this.#silentPings = 0;
    this.#pings = [];
  }

  #hurry() {
    if (this.#socket === null && !this.#isOver()) {
      clearTimeout(this.#retryTimer);
      this.#open();
    }
  }

  /** @param {number} [code] */
  #lose(code) {
    if (this.#socket !== null) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(CLOSE_WILL_RETURN);
      this.#socket = null;
    }
    const hasBegun = this.#seen >= 0;
    if (code === CLOSE_NOTHING_TO_RESUME && !hasBegun) {
      this.token = undefined;
      this.#kept = [];
      this.#open();
    } else if (code === CLOSE_DONE || code === CLOSE_NOTHING_TO_RESUME) {
      this.token = undefined;
      this.#kept = [];
      this.#enter(code === CLOSE_DONE ? "ended" : "gone");
    } else {
      // Spread out, so that a restarted server is not met by everyone at once.
      const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      this.#retryTimer = setTimeout(() => this.#open(), delay * (0.75 + Math.random() / 2));
      this.#enter(hasBegun ? "away" : "failing");
    }
  }

  // It counts beats and not time, because a hidden tab's timers may stand still for a minute.
  #beat() {
    if (this.#socket !== null && ++this.#silentPings > SILENT_PINGS) {
      this.#lose();
    } else if (this.state === "online") {
      this.#ping();
    }
  }

  #ping() {
    this.#confirmed = this.#seen;
    this.#pings.push(performance.now());
    this.#say("Link.Ping", { seen: this.#seen });
  }

  /**
   * A socket is closing for a while before it says so. Input that misses it is kept for the next.
   * @param {string | Uint8Array} message
   */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(message);
    }
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  #say(name, fields) {
    this.#send(`${name} ${JSON.stringify(fields)}`);
  }

  /** @param {Uint8Array} bytes */
  #sendInput(bytes) {
    for (let start = 0; start < bytes.length; start += MESSAGE_BYTES) {
      this.#send(bytes.slice(start, start + MESSAGE_BYTES));
    }
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    this.#silentPings = 0;
    if (typeof data !== "string") {
      this.#seen += data.byteLength;
      this.listener.output(new Uint8Array(data));
      if (this.#seen - this.#confirmed >= CONFIRM_BYTES) {
        this.#ping();
      }
      return;
    }
    const name = data.slice(0, data.indexOf(" "));
    const fields = JSON.parse(data.slice(name.length));
    if (name === "Link.Welcome") {
      this.#welcome(fields);
    } else if (name === "Link.Pong") {
      this.#forgetInput(fields.taken);
      this.listener.roundTrip(performance.now() - (this.#pings.shift() ?? 0));
    } else {
      this.listener.message(name, fields);
    }
  }

  /** @param {{token: string, taken: number, from: number}} fields */
  #welcome({ token, taken, from }) {
    if (this.#seen < 0) {
      this.#taken = taken;
      this.listener.began(token === this.token);
    }
    this.token = token;
    this.#seen = from;
    this.#failures = 0;
    this.#forgetInput(taken);
    this.#sendInput(Uint8Array.from(this.#kept));
    this.#enter("online");
    this.#ping();
  }

  /** @param {number} taken */
  #forgetInput(taken) {
    this.#kept.splice(0, taken - this.#taken);
    this.#taken = taken;
  }
}
