// The controls under the monitor, the panels that they open, and where the keyboard's focus goes.

import { passKeyTo } from "./keyboard.js";
import { element } from "./page.js";

const typing = element("typing", HTMLTextAreaElement);
const keysButton = element("keys-button", HTMLButtonElement);
const keyBar = element("key-bar", HTMLElement);
const panels = [...document.querySelectorAll("aside")];
const hasMouse = matchMedia("(pointer: fine)").matches;

/** @param {HTMLElement} part */
const buttonOf = (part) => document.querySelector(`[aria-controls="${part.id}"]`);

/**
 * @param {HTMLElement} part
 * @param {boolean} isShown
 */
function setShown(part, isShown) {
  part.hidden = !isShown;
  buttonOf(part)?.setAttribute("aria-expanded", String(isShown));
  if (isShown) part.dispatchEvent(new Event("shown"));
}

/**
 * Shows one panel, or none. A panel gets the event "shown".
 * @param {HTMLElement} [wanted]
 */
export function showPanel(wanted) {
  for (const panel of panels) setShown(panel, panel === wanted);
}

export function setUpPanels() {
  for (const panel of panels) {
    buttonOf(panel)?.addEventListener("click", () => showPanel(panel.hidden ? panel : undefined));
    panel.querySelector(".close")?.addEventListener("click", () => showPanel());
  }

  // On a phone the bar is always there, and the button brings up the phone's own keyboard.
  setShown(keyBar, !hasMouse);
  keysButton.addEventListener("mousedown", (event) => event.preventDefault());
  keysButton.addEventListener("click", () => {
    if (hasMouse) setShown(keyBar, keyBar.hidden === true);
    else if (document.activeElement === typing) typing.blur();
    else typing.focus();
  });

  // After a mouse click the keyboard goes back to the PC. `detail` is 0 if a key pressed the button.
  document.addEventListener("click", (event) => {
    if (hasMouse && event.detail > 0 && getSelection()?.isCollapsed) setTimeout(() => typing.focus());
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "F11" || (event.ctrlKey && event.key === "/")) {
      event.preventDefault();
      (event.target === typing ? keysButton : typing).focus();
    } else if (event.key === "Escape" && event.target !== typing) {
      showPanel();
      typing.focus();
    } else if (event.target === document.body && event.key !== "Tab") {
      // Nothing has the focus on a touch screen, but a tablet may still have a real keyboard.
      passKeyTo(typing, event);
    }
  });
  if (hasMouse) typing.focus();
}
