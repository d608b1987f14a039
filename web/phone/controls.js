// The two buttons that both pages have. One changes between the phone view and the monitor, and the
// other brings up the keys.

import { ignoreDoubleTaps } from "./double-tap.js";
import { keepAboveKeyboard } from "./key-bar.js";
import { isPhone } from "./view.js";

/** @import {Keyboard} from "./keyboard.js" */

export const isTouched = matchMedia("(pointer: coarse)").matches;

/** Whether the phone view is in use. */
export const hasPhoneView = () => document.body.classList.contains("phone");

/**
 * @param {Keyboard} keyboard
 * @param {() => void} onViewChange This is also called for the first view.
 */
export function setUpControls(keyboard, onViewChange) {
  const [viewButton, keysButton] = ["view-button", "keys-button"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  /** @param {boolean} isPhoneView */
  const useView = (isPhoneView) => {
    document.body.classList.toggle("phone", isPhoneView);
    viewButton.textContent = isPhoneView ? "Monitor" : "Phone";
    viewButton.hidden = !isPhone() && !isTouched;
    // The buttons on the monitor's picture are too small for a finger, so on a touch screen the key
    // bar is shown with it.
    keyboard.keyBar.isShown = isTouched && !isPhoneView;
    onViewChange();
  };
  let wasPhone = isPhone();
  useView(wasPhone);
  window.addEventListener("resize", () => wasPhone === isPhone() || useView((wasPhone = isPhone())));
  viewButton.onclick = () => useView(!hasPhoneView());

  keysButton.addEventListener("mousedown", (event) => event.preventDefault());
  keysButton.onclick = () => {
    const { keyBar, box } = keyboard;
    const isBarFixed = isTouched && !hasPhoneView();
    const wantsKeys = isBarFixed ? document.activeElement !== box : !keyBar.isShown;
    keyBar.isShown = wantsKeys || isBarFixed;
    if (wantsKeys || !isTouched) box.focus();
    else box.blur();
  };
  keepAboveKeyboard();
  ignoreDoubleTaps();
}
