// Keys for a screen that has no keyboard: a pad, the keys that the game offers now, and typing.

import { readOffers } from "./offers.js";

const REPEAT_AFTER_MS = 320;
const REPEAT_MS = 110;
const SETTLE_MS = 120;
const BACKSPACE = "\x7f";
const FILLER = "\u200b";

/** @type {Record<string, string>} */
const INPUTS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  wait: "\x1b[E", // like the arrows, the middle of a keypad cannot be given another meaning
  enter: "\r",
  escape: "\x1b",
  command: "/",
};

/** @typedef {(input: string) => void} Press */

/**
 * @param {HTMLElement} button
 * @param {() => void} press
 */
function repeatWhileHeld(button, press) {
  let timer = 0;
  const again = (/** @type {number} */ delay) => {
    clearTimeout(timer);
    press();
    timer = setTimeout(() => again(REPEAT_MS), delay);
  };
  button.addEventListener("pointerdown", () => again(REPEAT_AFTER_MS));
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(end, () => clearTimeout(timer));
  }
  addEventListener("blur", () => clearTimeout(timer));
  button.addEventListener("click", (event) => event.detail === 0 && press()); // not by a pointer
}

/**
 * A phone's keyboard rewrites whole words and names no keys, so what goes to the game is how an
 * unseen field has changed. The field starts with a filler, so that Backspace always changes it.
 * @param {HTMLInputElement} field
 * @param {Press} press
 */
function typeThrough(field, press) {
  /** @type {string[]} */
  let before = [];
  const empty = () => {
    field.value = FILLER;
    before = [];
  };
  empty();
  field.addEventListener("blur", empty);
  field.addEventListener("input", () => {
    const now = Array.from(field.value.replaceAll(FILLER, ""));
    let same = 0;
    while (same < before.length && before[same] === now[same]) {
      same++;
    }
    const isBare = field.value === "";
    press(BACKSPACE.repeat(before.length - same || Number(isBare)) + now.slice(same).join(""));
    before = now;
    if (isBare) {
      empty();
    }
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      press("\r");
      empty();
    }
  });
}

/**
 * @param {import("./offers.js").Offer} offer
 * @param {Press} press
 */
function offerButton({ key, caption, input }, press) {
  const button = document.createElement("button");
  button.appendChild(document.createElement("b")).textContent = key;
  button.appendChild(document.createElement("span")).textContent = caption;
  button.dataset.offer = key;
  button.addEventListener("click", () => press(input));
  return button;
}

/**
 * Calls `look` soon after the screen changes, and not for each frame of an animation.
 * @param {import("./screen.js").Screen} screen
 * @param {() => void} look
 */
function afterChanges(screen, look) {
  let timer = 0;
  screen.terminal.onWriteParsed(() => {
    timer ||= setTimeout(() => {
      timer = 0;
      look();
    }, SETTLE_MS);
  });
}

/**
 * @param {HTMLElement} shelf
 * @param {import("./screen.js").Screen} screen
 * @param {Press} press
 */
function followOffers(shelf, screen, press) {
  const uses = (shelf.dataset.uses ?? "").split(",");
  let shown = "";
  afterChanges(screen, () => {
    const offers = shelf.offsetParent !== null ? readOffers(screen.terminal, uses) : null;
    if (offers !== null && JSON.stringify(offers) !== shown) {
      shown = JSON.stringify(offers);
      shelf.replaceChildren(...offers.map((offer) => offerButton(offer, press)));
    }
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLElement} button
 * @param {import("./screen.js").Screen} screen
 */
function offerKeyboard(field, button, screen) {
  button.addEventListener("click", () =>
    document.activeElement === field ? field.blur() : field.focus(),
  );
  screen.box.addEventListener("click", () => screen.showsCursor() && field.focus());
  let wasAsked = false;
  afterChanges(screen, () => {
    if (wasAsked && !screen.showsCursor()) {
      field.blur();
    }
    wasAsked = screen.showsCursor();
    button.classList.toggle("asked", wasAsked);
  });
}

/**
 * @param {HTMLElement} panel
 * @param {import("./screen.js").Screen} screen
 * @param {Press} press
 */
export function startTouchKeys(panel, screen, press) {
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (panel.querySelector(name));
  const field = /** @type {HTMLInputElement} */ (part("input"));
  screen.terminal.textarea?.setAttribute("inputmode", "none");
  panel.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  panel.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const [name, input] of Object.entries(INPUTS)) {
    const button = part(`[data-key=${name}]`);
    if (button.closest(".pad") !== null) {
      repeatWhileHeld(button, () => press(input));
    } else {
      button.addEventListener("click", () => press(input));
    }
  }
  part("[data-key=command]").addEventListener("click", () => field.focus());
  typeThrough(field, press);
  offerKeyboard(field, part("[data-key=type]"), screen);
  followOffers(part(".offers"), screen, press);
}
