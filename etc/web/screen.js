// The terminal: xterm.js, sized to fill its box with at least the 80 x 24 that the game needs.

import { WebglAddon } from "./vendor/addon-webgl.mjs";
import { Terminal } from "./vendor/xterm.mjs";
import { mendSeams } from "./seams.js";

const LEAST = { columns: 80, rows: 24 };
const ROOMY = { columns: 150, rows: 44 }; // a window with room for more gets larger letters
const USUAL_FONT = 16;
const SMALLEST_FONT = 4;
const FONT_STEP = 0.25;
const CELL = { width: 0.6, height: 1.17 }; // of a usual monospace font, for a first guess

const CURSOR_MODE = 25;

/**
 * Keys that a browser's user expects it to keep: reload, full screen, zoom, paste and copy.
 * @param {KeyboardEvent} event
 * @param {boolean} hasSelection
 */
function isBrowsers(event, hasSelection) {
  const chords = ["KeyR", "KeyV", "Minus", "Equal", "Digit0", ...(hasSelection ? ["KeyC"] : [])];
  return /^F(5|6|11|12)$/.test(event.key) || (event.ctrlKey && chords.includes(event.code));
}

// Where the processor stands in for one, plain elements are quicker than WebGL.
function hasGraphicsCard() {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}

/**
 * A browser that only pretends to be a phone gives two different counts of its pixels, and the
 * WebGL renderer then shows a corner of the screen, enlarged.
 * @param {ResizeObserverEntry} entry
 */
function hasTruePixels(entry) {
  const claimed = entry.contentRect.width * devicePixelRatio;
  return Math.abs((entry.devicePixelContentBoxSize?.[0].inlineSize ?? claimed) - claimed) < 2;
}

export class Screen {
  /** @type {Map<number, boolean>} the private modes, such as the mouse's, that the game has set */
  modes = new Map();

  /**
   * @param {HTMLElement} box
   * @param {boolean} forScreenReader
   */
  constructor(box, forScreenReader) {
    const style = getComputedStyle(box);
    this.box = box;
    this.terminal = new Terminal({
      fontFamily: style.fontFamily,
      theme: {
        background: style.backgroundColor,
        foreground: style.color,
        cursor: style.caretColor,
      },
      drawBoldTextInBrightColors: false,
      cursorInactiveStyle: "block",
      screenReaderMode: forScreenReader,
    });
    this.terminal.attachCustomKeyEventHandler(
      (event) => !isBrowsers(event, this.terminal.hasSelection()),
    );
    this.#followModes();
    this.terminal.open(box);
    mendSeams(this.terminal);
    this.#fit();
    let isFirst = true;
    new ResizeObserver(([entry]) => {
      if (isFirst && hasTruePixels(entry) && hasGraphicsCard()) {
        this.#useWebgl();
      }
      isFirst = false;
      this.#fit();
    }).observe(box);
  }

  size() {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  showsCursor() {
    return this.modes.get(CURSOR_MODE) !== false;
  }

  /** @param {[number, boolean][]} modes */
  restore(modes) {
    this.terminal.write(modes.map(([mode, on]) => `\x1b[?${mode}${on ? "h" : "l"}`).join(""));
  }

  #followModes() {
    for (const final of ["h", "l"]) {
      this.terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        modes.flat().forEach((mode) => this.modes.set(mode, final === "h"));
        return false;
      });
    }
  }

  #useWebgl() {
    const addon = new WebglAddon();
    addon.onContextLoss(() => {
      addon.dispose();
      this.#fit();
    });
    try {
      this.terminal.loadAddon(addon);
    } catch {
      addon.dispose();
    }
  }

  /** @param {number} fontSize */
  #roomAt(fontSize) {
    this.terminal.options.fontSize = fontSize;
    const drawn = /** @type {HTMLElement} */ (this.box.querySelector(".xterm-screen"));
    return {
      columns: Math.floor((this.box.clientWidth * this.terminal.cols) / drawn.offsetWidth),
      rows: Math.floor((this.box.clientHeight * this.terminal.rows) / drawn.offsetHeight),
    };
  }

  /** @param {{columns: number, rows: number}} size */
  #fontFor({ columns, rows }) {
    return Math.min(
      this.box.clientWidth / columns / CELL.width,
      this.box.clientHeight / rows / CELL.height,
    );
  }

  #fit() {
    if (this.box.clientWidth === 0 || this.box.clientHeight === 0) {
      return;
    }
    const wanted = Math.max(USUAL_FONT, Math.floor(this.#fontFor(ROOMY)));
    const largest = Math.ceil(this.#fontFor(LEAST) / FONT_STEP) * FONT_STEP;
    let font = Math.max(SMALLEST_FONT, Math.min(wanted, largest));
    let room = this.#roomAt(font);
    while (font > SMALLEST_FONT && (room.columns < LEAST.columns || room.rows < LEAST.rows)) {
      font -= FONT_STEP;
      room = this.#roomAt(font);
    }
    const most = this.box.dataset;
    this.terminal.resize(
      Math.min(Math.max(room.columns, LEAST.columns), Number(most.columns)),
      Math.min(Math.max(room.rows, LEAST.rows), Number(most.rows)),
    );
  }
}
