// The keyboard and the phone view, connected to the machine.

import { hasPhoneView, setUpControls } from "../phone/controls.js";
import { Keyboard } from "../phone/keyboard.js";
import { PhoneView } from "../phone/view.js";
import { sendInput } from "./inputs.js";
import { element } from "./page.js";

/**
 * @import {Display, Layout} from "../phone/screen.js"
 * @import {Bytes} from "./machine.js"
 */

const keyboard = new Keyboard(element("typing", HTMLTextAreaElement), element("key-bar", HTMLElement), sendInput);
/** @type {PhoneView | undefined} */
let view;

export function setUpPhoneView() {
  setUpControls(keyboard, () => {
    view?.leave();
    sendInput({ phoneView: hasPhoneView() });
  });
}

/**
 * @param {{layout: Layout, display?: Display}} fields The display comes with the first screen.
 * @param {Bytes} bytes
 */
export function showCells({ layout, display }, bytes) {
  if (display) view ??= new PhoneView(element("phone", HTMLElement), keyboard, display, (row, column) => sendInput({ clickCell: { row, column } }));
  if (hasPhoneView()) view?.show({ cells: new Uint16Array(bytes.slice().buffer), layout });
}
