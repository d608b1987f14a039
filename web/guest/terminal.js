// A guest's 80x25 screen: whole on a monitor, or rearranged in the phone view.

import { element } from "./card.js";
import { hasPhoneView, isTouched, setUpControls } from "./controls.js";
import { Keyboard, passKeyTo } from "./keyboard.js";
import { Picture } from "./picture.js";
import { WHOLE_SCREEN, placeOf, rowsOf } from "./screen.js";
import { PhoneView } from "./view.js";

/**
 * @import {Typing} from "./keyboard.js"
 * @import {Display, Screen} from "./screen.js"
 * @typedef {Screen & {cursor: number[] | null}} Frame
 */

/**
 * Returns a function that shows a frame.
 * @param {Display} display
 * @param {(typing: Typing) => void} onTyping
 * @param {(row: number, column: number) => void} onClick
 * @returns {(frame: Frame) => void}
 */
export function setUpTerminal(display, onTyping, onClick) {
  const box = /** @type {HTMLTextAreaElement} */ (element("typing"));
  const keyboard = new Keyboard(box, element("key-bar"), onTyping);
  const phone = new PhoneView(element("phone"), keyboard, display, onClick);
  const monitor = new Picture(WHOLE_SCREEN, display, (index) => onClick(...placeOf(index)));
  /** @type {Frame | undefined} */
  let shown;

  /** @param {Frame} frame */
  const show = (frame) => {
    const lines = rowsOf(WHOLE_SCREEN).map((row) => row.map((index) => display.pictures[frame.cells[index] & 0xff]).join(""));
    element("screen-text").textContent = lines.map((line) => line.trimEnd()).join("\n");
    if (hasPhoneView()) phone.show(frame);
    else monitor.draw(frame.cells, frame.cursor);
    if (!isTouched) box.focus();
    shown = frame;
  };

  element("desk").append(monitor.canvas);
  setUpControls(keyboard, () => {
    phone.leave();
    if (shown) show(shown);
  });
  // The keys go to the PC for as long as its text box keeps the focus.
  element("desk").addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (!isTouched) box.focus();
  });
  // A tablet may have a real keyboard.
  document.addEventListener("keydown", (event) => {
    if (event.target === document.body && !element("terminal").hidden) passKeyTo(box, event);
  });
  return show;
}
