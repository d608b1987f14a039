// The phone view, which both pages use. It rearranges the PC's screen as the program describes it.
//
// From the top it has the panes, which scroll, then any messages, the question with its text box,
// and a bar of large buttons. All but the panes stay in view above the phone's keyboard.

import { childrenByKey, make } from "./elements.js";
import { Panes } from "./panes.js";
import { inkOf, middleOf, paperOf, placeOf } from "./screen.js";

/**
 * @import {Keyboard} from "./keyboard.js"
 * @import {Display, Piece, Press, Screen} from "./screen.js"
 */

/** A phone's shorter side is at most this many pixels long. */
const PHONE_PIXELS = 600;
/** The box for an answer as short as this can be narrow, and stand beside its question. */
const SHORT_ANSWER_CHARACTERS = 10;
/** The keyboard stays up for this long after a question has gone, in case another follows. */
const KEYBOARD_DELAY_MILLISECONDS = 400;

/** Whether the page is too small for the monitor. A keyboard that comes up does not change this. */
export function isPhone() {
  const isSmallDevice = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) <= PHONE_PIXELS;
  return isSmallDevice || innerWidth <= PHONE_PIXELS;
}

export class PhoneView {
  #messages = make("div", "messages");
  #question = make("label", "question");
  #bar = make("div", "bar");
  #setMessages = childrenByKey(this.#messages);
  #setBar = childrenByKey(this.#bar);
  /** @type {Screen | undefined} */
  #screen;
  #keyboardTimer = 0;

  /**
   * @param {HTMLElement} root The element that holds the keyboard's text box.
   * @param {Keyboard} keyboard
   * @param {Display} display
   * @param {(row: number, column: number) => void} onClick
   */
  constructor(root, keyboard, display, onClick) {
    this.root = root;
    this.keyboard = keyboard;
    this.display = display;
    this.click = (/** @type {number} */ index) => {
      keyboard.finishWord();
      onClick(...placeOf(index));
    };
    this.panes = new Panes(display, this.click);
    const enter = Object.assign(make("button", "enter", "↵"), { ariaLabel: "Enter the answer" });
    enter.onclick = () => keyboard.press("Enter");
    this.#question.htmlFor = keyboard.box.id;
    this.#messages.role = "status";
    keyboard.box.before(this.#question);
    keyboard.box.after(enter);
    root.prepend(this.panes.element, this.#messages);
    root.append(this.#bar);
    // A button must not take the focus, because that would put the phone's keyboard away.
    root.addEventListener("mousedown", (event) => event.target === keyboard.box || event.preventDefault());
    root.addEventListener("click", ({ target }) => {
      const isOnText = target instanceof Element && target.closest(".panes") && !target.closest("button, canvas");
      // With no text box to tap, as in an editor, the empty space under the text raises the keyboard too.
      if ((isOnText && this.#isTyping) || (target === root && this.#screen?.layout.caret)) keyboard.box.focus();
    });
    new ResizeObserver(() => this.#screen && this.show(this.#screen)).observe(root);
  }

  /** Whether the PC is waiting for text, in a field or at a bare cursor. */
  get #isTyping() {
    return Boolean(this.#screen?.layout.field || this.#screen?.layout.caret);
  }

  /** @param {Screen} screen */
  show(screen) {
    const { bar, messages, field } = screen.layout;
    const wasTyping = this.#isTyping;
    this.#screen = screen;
    const notes = messages.map(([, pieces]) => pieces).filter((pieces) => pieces.some(([, text]) => text.trim()));
    this.#setMessages(notes.map((pieces) => [JSON.stringify(pieces), () => this.#makeMessage(pieces)]));
    this.#setBar(bar.map((button) => [JSON.stringify(button), () => this.#makeButton(...button)]));
    this.root.classList.toggle("asking", Boolean(field));
    this.root.classList.toggle("short-answer", Boolean(field && field[1].limit <= SHORT_ANSWER_CHARACTERS));
    this.#question.textContent = field?.[1].question ?? "";
    this.keyboard.showField(field?.[1]);
    if (this.#isTyping) clearTimeout(this.#keyboardTimer);
    else if (wasTyping && matchMedia("(pointer: coarse)").matches) {
      this.#keyboardTimer = setTimeout(() => this.keyboard.box.blur(), KEYBOARD_DELAY_MILLISECONDS);
    }
    this.panes.show(screen);
    this.#messages.scrollTop = this.#messages.scrollHeight;
  }

  /** Call this when the page goes over to the monitor, where the text box is hidden. */
  leave() {
    this.#screen = undefined;
    this.root.classList.remove("asking");
    this.keyboard.showField(undefined);
  }

  /** @param {Piece[]} pieces */
  #makeMessage(pieces) {
    const [[attribute]] = pieces;
    const message = make("p", "", pieces.map(([, text]) => text).join(""));
    message.style.color = this.display.colours[inkOf(attribute)];
    message.style.backgroundColor = this.display.colours[paperOf(attribute)];
    return message;
  }

  /**
   * @param {string} label
   * @param {Press} press
   */
  #makeButton(label, press) {
    const button = make("button", "", label);
    button.onclick = () => {
      if ("click" in press) this.click(middleOf(press.click));
      else if ("key" in press) this.keyboard.press(press.key);
      else this.keyboard.answer(press.answer);
    };
    return button;
  }
}
