// The game's page. Every word on it comes from the server; play.css shows those of the state.

import { Connection } from "./connection.js";
import { Screen } from "./screen.js";
import { Sounds } from "./sounds.js";
import { startTouchKeys } from "./touch.js";

const ESC = "\x1b";
// With keys right behind it, as after a cut, an Esc would read as Alt. This report parts them.
const SURE_ESC = `${ESC}${ESC}[0n`;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const settings = document.body.dataset;
const wantsLines = "lines" in settings;
const handoverKey = wantsLines ? "roguehold.lines" : "roguehold.screen";

/**
 * What this tab left for itself before it was loaded again. It is taken away at once, so that a
 * copy of the tab does not fight it for the session.
 * @returns {{token?: string, modes?: [number, boolean][]}}
 */
function takeHandover() {
  try {
    const left = sessionStorage.getItem(handoverKey);
    sessionStorage.removeItem(handoverKey);
    return JSON.parse(left ?? "{}");
  } catch {
    return {}; // the browser keeps nothing for this site
  }
}

// A page is not told why its WebSocket was refused, but a plain request is.
async function explainFailure() {
  const answer = await fetch("/socket").catch(() => null);
  const isRefused = answer?.status === 503 || answer?.status === 429;
  byId("cause").textContent = isRefused ? await answer.text() : "";
}

/** @param {import("./connection.js").State} state */
function showState(state) {
  settings.state = state;
  if (state === "online") {
    connection.resize(screen.size());
  } else if (state === "failing") {
    void explainFailure();
  } else if (state === "ended" || state === "gone") {
    byId("again").focus();
  }
}

/** @param {string} input */
function press(input) {
  const isMouse = input.startsWith(`${ESC}[<`);
  if (!isMouse || connection.state === "online") {
    const isKept = connection.type(input === ESC ? SURE_ESC : input);
    byId("overflow").hidden = isKept || connection.state === "ended" || connection.state === "gone";
  }
}

const handover = takeHandover();
const screen = new Screen(byId("screen"), wantsLines);
const sounds = new Sounds();
const connection = new Connection(
  {
    hello: () => ({ ...screen.size(), language: document.documentElement.lang, lines: wantsLines }),
    began: (resumed) => screen.restore(resumed ? (handover.modes ?? []) : []),
    output: (bytes) => screen.terminal.write(bytes),
    message: (name, fields) => {
      if (name === "Client.Media.Play") {
        void sounds.play(fields);
      } else if (name === "Client.Media.Stop") {
        sounds.stop();
      } else if (name === "Client.Download") {
        Object.assign(document.createElement("a"), { href: fields.path, download: "" }).click();
      }
    },
    state: showState,
    roundTrip: (ms) => {
      byId("round-trip").textContent = String(Math.round(ms));
      byId("status").classList.toggle("lagging", ms > Number(settings.lag));
    },
  },
  handover.token,
);

byId("clear").hidden = isSecureContext;
screen.terminal.onData(press);
screen.terminal.onResize(() => connection.resize(screen.size()));
screen.terminal.focus();
if (matchMedia("(any-pointer: coarse) and (hover: none)").matches) {
  document.body.classList.add("touch");
  startTouchKeys(byId("keys"), screen, press);
}

// Another page of the site opens beside the game. No click takes the keys from the game.
for (const link of document.querySelectorAll(".menu a:not([aria-current])")) {
  link.setAttribute("target", "_blank");
}
document.addEventListener("click", () => {
  if (!document.activeElement?.matches("input, button") && connection.state === "online") {
    screen.terminal.focus();
  }
});
byId("again").addEventListener("click", () => location.reload());

// On iOS the keyboard covers the page, and only the visual viewport knows how much is left.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport?.scale === 1) {
    document.body.style.height = `${visualViewport.height}px`;
    scrollTo(0, 0);
  }
});

addEventListener("pagehide", () => {
  const left = { token: connection.token, modes: [...screen.modes] };
  sessionStorage.setItem(handoverKey, JSON.stringify(left));
});
addEventListener("pageshow", (event) => event.persisted && takeHandover());

export { screen };
