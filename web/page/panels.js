// The controls under the monitor, the panels that they open, and where the keyboard's focus goes.

import { passKeyTo } from "../phone/keyboard.js";
import { element } from "./page.js";

const typing = element("typing", HTMLTextAreaElement);
const keysButton = element("keys-button", HTMLButtonElement);
const question = element("question", HTMLDialogElement);
const panels = [...document.querySelectorAll("aside")];
const hasMouse = matchMedia("(pointer: fine)").matches;
/** Whether the page has itself asked the browser to go back, and that has not happened yet. */
let isGoingBack = false;

/** Whether a panel fits beside the picture. On a smaller screen it covers it. */
export const hasRoomForPanel = () => matchMedia("(min-width: 801px) and (min-height: 501px)").matches;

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
 * Shows one panel, or none. The panel gets the event "shown".
 * @param {HTMLElement} [wanted]
 */
export function showPanel(wanted) {
  for (const panel of panels) setShown(panel, panel === wanted);
  updateHistory();
}

/** An open panel has an entry in the browser's history, so that Back closes it and stays on the page. */
function updateHistory() {
  if (isGoingBack) return;
  const panel = panels.find(({ hidden }) => !hidden)?.id;
  if (panel) history[history.state?.panel ? "replaceState" : "pushState"]({ ...history.state, panel }, "");
  isGoingBack = !panel && Boolean(history.state?.panel);
  if (isGoingBack) history.back();
}

const showPanelFromHistory = () => showPanel(panels.find(({ id }) => id === history.state?.panel));

export function setUpPanels() {
  for (const panel of panels) {
    buttonOf(panel)?.addEventListener("click", () => showPanel(panel.hidden ? panel : undefined));
    panel.querySelector(".close")?.addEventListener("click", () => showPanel());
  }
  window.addEventListener("popstate", () => {
    if (isGoingBack) {
      isGoingBack = false;
      return updateHistory();
    }
    question.close();
    showPanelFromHistory();
  });
  showPanelFromHistory();

  // After a mouse click the keyboard goes back to the PC. `detail` is 0 if a key pressed the button.
  document.addEventListener("click", (event) => {
    if (hasMouse && event.detail > 0 && getSelection()?.isCollapsed) setTimeout(() => typing.focus());
  });
  document.addEventListener("keydown", (event) => {
    if (question.open) return;
    if (event.key === "F11" || (event.ctrlKey && event.key === "/")) {
      event.preventDefault();
      (event.target === typing ? keysButton : typing).focus();
    } else if (event.key === "Escape" && event.target !== typing) {
      showPanel();
      typing.focus();
    } else if (isMeantForPc(event)) {
      passKeyTo(typing, event);
    }
  });
  if (hasMouse) typing.focus();
}

/**
 * Whether a key should go to the PC although that lacks the focus. This happens on a tablet with a
 * real keyboard, and after text has been selected in a panel, where Ctrl+C must still copy it.
 * @param {KeyboardEvent} event
 */
function isMeantForPc({ target, key, ctrlKey, metaKey }) {
  if (key === "Tab" || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return false;
  // A button keeps only the keys that press it, or that scroll.
  if (getSelection()?.isCollapsed) return target === document.body || /^\S$/.test(key);
  return !ctrlKey && !metaKey && !["Shift", "Alt", "CapsLock"].includes(key);
}
