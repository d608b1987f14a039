// A bar of the keys that a phone lacks, or that a browser keeps for itself.

/** @import {Typing} from "./keyboard.js" */

const SHIFT_KEYS = ["Ctrl", "Alt", "Shift"];
const ROWS = [
  ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10"],
  ["Esc", "Tab", ...SHIFT_KEYS, "Left", "Up", "Down", "Right", "Enter"],
  ["Home", "End", "PgUp", "PgDn", "Ins", "Del", "PrtSc", "Break"],
];
/** @type {Record<string, string>} */
const ARROWS = { Left: "←", Up: "↑", Down: "↓", Right: "→" };

/**
 * Fills `bar` with keys. Shift, Ctrl and Alt stay down for one more key, which may come from the
 * phone's keyboard, so all typing should pass through the function that this returns.
 * @param {HTMLElement} bar
 * @param {(typing: Typing) => void} send
 * @returns {(typing: Typing) => void}
 */
export function makeKeyBar(bar, send) {
  /** @param {Typing} typing */
  const sendWithShiftKeys = (typing) => {
    const down = [...bar.querySelectorAll('[aria-pressed="true"]')];
    for (const button of down) button.ariaPressed = "false";
    const prefix = down.map((button) => `${button.textContent}+`).join("");
    if ("key" in typing) send({ key: prefix + typing.key });
    else if (prefix && "text" in typing && typing.text.length === 1) send({ key: prefix + typing.text });
    else send(typing);
  };

  /** @param {string} key */
  const makeButton = (key) => {
    const button = document.createElement("button");
    button.textContent = ARROWS[key] ?? key;
    button.ariaLabel = key;
    if (SHIFT_KEYS.includes(key)) {
      button.ariaPressed = "false";
      button.onclick = () => (button.ariaPressed = String(button.ariaPressed === "false"));
    } else {
      button.onclick = () => sendWithShiftKeys({ key });
    }
    return button;
  };

  for (const keys of ROWS) bar.appendChild(document.createElement("div")).append(...keys.map(makeButton));
  bar.role = "group";
  bar.ariaLabel = "PC keys";
  // Taking the focus would put the phone's own keyboard away.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  return sendWithShiftKeys;
}

/** Tells the style sheet how much of the page a phone's keyboard leaves in view. */
export function keepAboveKeyboard() {
  const view = window.visualViewport;
  if (!view) return;
  const fit = () => {
    // A pinch also shrinks the view, and should enlarge the page rather than lay it out again.
    if (view.scale > 1.01) return;
    document.body.style.setProperty("--visible-height", `${view.height}px`);
    document.body.style.setProperty("--visible-top", `${view.offsetTop}px`);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
