// Without WebGL, xterm.js draws blocks with the font's glyphs, which never quite fill a cell, and a
// picture made of them is full of seams. So play.css paints them instead.

/** @type {Record<string, string>} */
const SHAPES = { "▀": "upper", "▄": "lower", "█": "full", "▌": "left", "▐": "right" };
const RUNS = /▀+|▄+|█+|▌|▐|[^▀▄█▌▐]+/gu;

/** @param {string} run */
function paint(run) {
  if (!(run[0] in SHAPES)) {
    return run;
  }
  const block = document.createElement("span");
  block.className = `block ${SHAPES[run[0]]}`;
  block.textContent = run;
  return block;
}

/** @param {Element} span cells that look alike */
function mend(span) {
  const runs = span.textContent?.match(RUNS) ?? [];
  if (runs.length === 1 && runs[0][0] in SHAPES) {
    span.classList.add("block", SHAPES[runs[0][0]]);
  } else if (runs.length > 1) {
    span.replaceChildren(...runs.map(paint));
  }
}

/** @param {import("./vendor/xterm.mjs").Terminal} terminal */
export function mendSeams(terminal) {
  // The observer runs before the browser paints. It hears of our own changes too, and skips them.
  new MutationObserver((changes) => {
    for (const row of new Set(changes.map((change) => change.target))) {
      if (row.parentElement?.classList.contains("xterm-rows")) {
        Array.from(/** @type {Element} */ (row).children).forEach(mend);
      }
    }
  }).observe(/** @type {Element} */ (terminal.element), { childList: true, subtree: true });
}
