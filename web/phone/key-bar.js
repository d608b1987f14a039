// A bar of the keys that a phone lacks, or that a browser keeps for itself.

/** @import {Typing} from "./keyboard.js" */

const SHIFT_KEYS = ["Ctrl", "Alt", "Shift"];
/** The most useful row is first, because that one stays in view when there is little room. */
const ROWS = [
  ["Esc", "Tab", "Left", "Up", "Down", "Right", "Space", "Backspace", "Enter"],
  ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10"],
  [...SHIFT_KEYS, "Home", "End", "PgUp", "PgDn", "Ins", "Del", "PrtSc", "Break"],
];
/** @type {Record<string, string>} */
const SIGNS = { Left: "←", Up: "↑", Down: "↓", Right: "→", Backspace: "⌫" };

export class KeyBar {
  /**
   * @param {HTMLElement} element
   * @param {(key: string) => void} press
   */
  constructor(element, press) {
    /** @param {string} key */
    const makeButton = (key) => {
      const button = Object.assign(document.createElement("button"), { textContent: SIGNS[key] ?? key, ariaLabel: key });
      if (SHIFT_KEYS.includes(key)) {
        button.ariaPressed = "false";
        button.onclick = () => (button.ariaPressed = String(button.ariaPressed === "false"));
      } else {
        button.onclick = () => press(key);
      }
      return button;
    };
    this.element = Object.assign(element, { role: "group", ariaLabel: "PC keys" });
    for (const keys of ROWS) element.appendChild(document.createElement("div")).append(...keys.map(makeButton));
    // Taking the focus would put the phone's own keyboard away.
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isShown() {
    return !this.element.hidden;
  }

  set isShown(isShown) {
    this.element.hidden = !isShown;
    document.querySelector(`[aria-controls="${this.element.id}"]`)?.setAttribute("aria-expanded", String(isShown));
    this.#releaseShiftKeys();
  }

  /**
   * The bar's Shift, Ctrl and Alt stay down for one more key, which may come from any keyboard.
   * @param {Typing} typing
   * @returns {Typing}
   */
  withShiftKeys(typing) {
    const prefix = this.#releaseShiftKeys();
    if ("key" in typing) return { key: prefix + typing.key };
    return prefix && "text" in typing && typing.text.length === 1 ? { key: prefix + typing.text } : typing;
  }

  /** Returns the keys that were down, as in "Ctrl+Alt+". */
  #releaseShiftKeys() {
    const down = [...this.element.querySelectorAll('[aria-pressed="true"]')];
    for (const button of down) button.ariaPressed = "false";
    return down.map((button) => `${button.textContent}+`).join("");
  }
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
