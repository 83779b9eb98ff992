// Reads off the screen which keys matter now. The game writes each in one ink, with what it does
// after it, so what is read here follows the place, the language and the player's own keys.

/** @typedef {import("./vendor/xterm.mjs").IBufferLine} Line */
/** @typedef {{key: string, input: string, caption: string}} Offer */

/** @type {Record<string, string>} */
const NAMED = {
  "Tab": "\t",
  "Space": " ",
  "Пробел": " ",
  "PgUp": "\x1b[5~",
  "PgDn": "\x1b[6~",
  "Shift-Tab": "\x1b[Z",
  "Backspace": "\x7f",
  "Del": "\x1b[3~",
  "Home": "\x1b[H",
  "End": "\x1b[F",
};
const ON_THE_PAD = ["w s", "a d", "/"];
const KEY_START = "\x01";
const KEY_END = "\x02";

/**
 * The colour of the first bold letter of the bottom row, which always lists keys.
 * @param {Line} line
 */
function keyInk(line) {
  for (let x = 0; x < line.length; x++) {
    if (line.getCell(x)?.isBold()) {
      return line.getCell(x)?.getFgColor();
    }
  }
  return undefined;
}

/**
 * The line's text, with marks round whatever is in that ink.
 * @param {Line} line
 * @param {number} ink
 */
function marked(line, ink) {
  let text = "";
  for (let x = 0; x < line.length; x++) {
    const cell = line.getCell(x);
    const letter = cell?.getChars() || " ";
    const isKey = letter !== " " && cell?.isBold() && cell.getFgColor() === ink;
    text += isKey ? KEY_START + letter + KEY_END : letter;
  }
  return text.replace(new RegExp(`${KEY_END}([ -]?)${KEY_START}`, "g"), "$1");
}

/**
 * "h j k e" is four keys, "+-" two, "/who" a command, and "Floor 1" a heading in the same ink.
 * @param {string} keys
 * @param {string} caption
 * @param {string[]} uses
 * @returns {Offer[]}
 */
function offersOf(keys, caption, uses) {
  const words = keys === "+-" ? ["+", "-"] : keys.split(" ");
  const offers = words.map((key, index) => {
    const command = /^\/\w+$/.test(key) ? `${key}\r` : "";
    const control = /^Ctrl-[A-Z]$/.test(key) ? String.fromCharCode(key.charCodeAt(5) - 64) : "";
    const input = key.length === 1 ? key : (NAMED[key] ?? (command || control));
    return { key, input, caption: words.length === uses.length ? uses[index] : caption };
  });
  return ON_THE_PAD.includes(keys) || offers.some((offer) => offer.input === "") ? [] : offers;
}

/**
 * @param {import("./vendor/xterm.mjs").Terminal} terminal
 * @param {string[]} uses captions for the four keys that the game lists together, as "use"
 * @returns {Offer[]}
 */
export function readOffers(terminal, uses) {
  const buffer = terminal.buffer.active;
  const lineAt = (/** @type {number} */ y) => /** @type {Line} */ (buffer.getLine(y));
  const ink = keyInk(lineAt(terminal.rows - 1));
  const caption = "[\\p{L}\\d][\\p{L}\\d'-]*(?: [\\p{L}\\d][\\p{L}\\d'-]*){0,3}";
  const hint = new RegExp(`${KEY_START}([^${KEY_END}]+)${KEY_END}[).]? {1,3}(${caption})`, "gu");
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (let y = 0; y < terminal.rows && ink !== undefined; y++) {
    for (const [, keys, words] of marked(lineAt(y), ink).matchAll(hint)) {
      for (const offer of offersOf(keys, words, uses)) {
        offers.set(offer.key, offers.get(offer.key) ?? offer);
      }
    }
  }
  return [...offers.values()];
}
