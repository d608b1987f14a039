// The user's keyboard, whether real or on a phone's screen, as input for the PC.
//
// A phone's keyboard sends no usable key events. It edits a text box, and may rewrite a whole word
// at once. So after each edit, the difference is sent as Backspaces and text. The box is usually
// hidden. In the phone view it is shown while the PC asks a question, and holds the answer so far.

import { KeyBar } from "./key-bar.js";

/** @import {TextField} from "./screen.js" */

/**
 * A key goes by the name that a script gives it, such as "Ctrl+F1".
 * A held Del is sent as a `repeat`, because it must not repeat where it takes back an order.
 * @typedef {{key: string} | {repeat: string} | {text: string} | {paste: string}} Typing
 */

/** @type {Record<string, string>} */
const NAMES = {
  Enter: "Enter",
  Escape: "Esc",
  Tab: "Tab",
  Backspace: "Backspace",
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Home: "Home",
  End: "End",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Insert: "Ins",
  Delete: "Del",
  PrintScreen: "PrtSc",
  Cancel: "Break",
};
const FUNCTION_KEY = /^F([1-9]|10)$/;
/** A phone reports Backspace only by removing a character, so the hidden box always holds a few. */
const PADDING = "    ";
/** The PC's copy of an answer lags behind the typing, so it is trusted only after a pause this long. */
const TYPING_PAUSE_MILLISECONDS = 700;
/** A keyboard that inserts the word that it has just composed does so within this time. */
const ECHO_MILLISECONDS = 50;

export class Keyboard {
  /** What the box held when the PC was last told of a change. */
  #sent = "";
  /** @type {TextField | undefined} */
  #field;
  /** Whether the PC needs the End key before it will add to the end of its field. */
  #needsEnd = false;
  /** A timer that is running while the user types, and ends after a pause in the typing. */
  #typingTimer = 0;
  #isComposing = false;
  #isAfterDeadKey = false;
  #composed = { word: "", time: 0 };

  /**
   * @param {HTMLTextAreaElement} box
   * @param {HTMLElement} bar An empty element for the bar of PC keys.
   * @param {(typing: Typing) => void} send
   */
  constructor(box, bar, send) {
    this.box = box;
    this.keyBar = new KeyBar(bar, (key) => this.press(key));
    this.send = (/** @type {Typing} */ typing) => send(this.keyBar.withShiftKeys(typing));
    box.addEventListener("keydown", (event) => this.#onKeyDown(event));
    box.addEventListener("beforeinput", () => this.#keepCaretAtEnd());
    box.addEventListener("input", (event) => this.#onInput(/** @type {InputEvent} */ (event)));
    box.addEventListener("compositionend", ({ data, timeStamp }) => {
      [this.#isComposing, this.#composed] = [false, { word: data, time: timeStamp }];
      this.#sendChanges();
    });
    box.addEventListener("paste", (event) => {
      event.preventDefault();
      this.finishWord();
      this.send({ paste: event.clipboardData?.getData("text/plain") ?? "" });
    });
    box.addEventListener("click", () => this.#field?.isOffer && box.select());
    this.#fill(PADDING);
  }

  /**
   * Shows the PC's field in the box, or with none makes the box a hidden one again.
   * @param {TextField | undefined} field
   */
  showField(field) {
    const hadField = Boolean(this.#field);
    this.#field = field;
    if (hadField !== Boolean(field)) this.#fill(field ? "" : PADDING);
    if (!this.#typingTimer) this.#copyField();
  }

  /**
   * Ends any word that the keyboard is composing. Call this before any input that does not come
   * from the box, so that the keyboard cannot go back and rewrite what came before it.
   */
  finishWord() {
    if (this.#isComposing && document.activeElement === this.box) {
      this.box.blur();
      this.box.focus();
    }
    this.#isComposing = false;
    this.#sendChanges();
    clearTimeout(this.#typingTimer);
    this.#typingTimer = 0;
    if (!this.#field) this.#fill(PADDING);
  }

  /** @param {string} key */
  press(key) {
    this.finishWord();
    this.send({ key });
    // Whatever is typed straight after Enter belongs to the next question.
    if (key !== "Enter" || !this.#field) return;
    this.#fill("");
    // If the PC ignores the Enter, it sends no new screen, and its field must still come back.
    setTimeout(() => this.#typingTimer || this.#copyField(), TYPING_PAUSE_MILLISECONDS);
  }

  /**
   * Replaces the field's text, and presses Enter.
   * @param {string} text
   */
  answer(text) {
    this.finishWord();
    this.box.value = this.#field ? text : PADDING + text;
    this.press("Enter");
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    this.#keepCaretAtEnd();
    if (event.isComposing) return;
    this.#isAfterDeadKey = event.key === "Dead";
    const key = nameOf(event);
    if (!key || (key === "Backspace" && this.#field && this.box.value)) return;
    event.preventDefault();
    if (event.repeat && key === "Del") this.send({ repeat: key });
    // A held F2 would pass every player's turn in WARP.
    else if (!(event.repeat && /F\d+$|Alt\+\d$/.test(key))) this.press(key);
  }

  /** @param {InputEvent} event */
  #onInput({ isComposing, inputType, data, timeStamp }) {
    this.#isComposing = isComposing;
    if (isComposing && this.#isAfterDeadKey) return;
    const { word, time } = this.#composed;
    this.#composed = { word: "", time: 0 };
    const isEcho = !isComposing && word.length > 1 && timeStamp - time < ECHO_MILLISECONDS && this.box.value === this.#sent + word;
    const hasReplacedPadding = !this.#field && inputType === "insertText" && !this.box.value.startsWith(PADDING);
    if (isEcho) this.box.value = this.#sent;
    else if (hasReplacedPadding) this.box.value = this.#sent + (data ?? "");
    this.#sendChanges();
    // The hidden box keeps its words, because some keyboards compose a word after they have inserted it.
    if (this.box.value.includes("\n")) this.#fill(this.#field ? "" : PADDING);
    else if (!this.#field && !this.box.value.startsWith(PADDING)) this.#fill(PADDING);
  }

  /** Select All, or a drag on the space bar, moves the hidden caret. The next key must not edit there. */
  #keepCaretAtEnd() {
    const { selectionStart, selectionEnd, value } = this.box;
    const isAstray = selectionStart < PADDING.length || selectionEnd < value.length;
    if (isAstray && !this.#field && !this.#isComposing) this.box.setSelectionRange(value.length, value.length);
  }

  #sendChanges() {
    if (this.box.value === this.#sent) return;
    const [before, now] = [[...this.#sent], [...this.box.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    if (this.#needsEnd) this.send({ key: "End" });
    for (let left = before.length; left > same; left--) this.send({ key: "Backspace" });
    if (now.length > same) this.send({ text: now.slice(same).join("") });
    [this.#sent, this.#needsEnd] = [this.box.value, false];
    this.#waitForPause();
  }

  #waitForPause() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => {
      this.#typingTimer = 0;
      this.#copyField();
    }, TYPING_PAUSE_MILLISECONDS);
  }

  /** The PC may have changed the answer, as when it suggests a word or drops an emoji. */
  #copyField() {
    if (!this.#field) return;
    const { text, caret, isOffer } = this.#field;
    const isChanged = text !== this.#sent;
    if (isChanged) this.#fill(text);
    this.#needsEnd = isOffer || caret < text.length;
    // Safari gives the focus to a box whose selection is set, so an unfocused one is left alone.
    if (document.activeElement !== this.box) return;
    if (isOffer) this.box.select();
    else if (caret < text.length) this.box.setSelectionRange(caret, caret);
  }

  /** @param {string} text */
  #fill(text) {
    this.box.value = this.#sent = text;
    this.#needsEnd = false;
  }
}

/**
 * Gives `box` the focus, and a key that was pressed while it lacked that.
 * @param {HTMLTextAreaElement} box
 * @param {KeyboardEvent} event
 */
export function passKeyTo(box, event) {
  box.focus();
  if (!box.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

/**
 * The PC's name for a key press, or nothing if it types text or is left to the browser.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const { ctrlKey, altKey, shiftKey } = event;
  const isPaste = (ctrlKey && event.key.toLowerCase() === "v") || (shiftKey && event.key === "Insert");
  if (event.metaKey || isPaste) return undefined;
  if (ctrlKey && event.key === "Pause") return "Break";
  const name = FUNCTION_KEY.test(event.key) ? event.key : (NAMES[event.key] ?? chordKey(event));
  return name && (ctrlKey ? "Ctrl+" : "") + (altKey ? "Alt+" : "") + (shiftKey ? "Shift+" : "") + name;
}

/**
 * The letter or digit that is pressed with Ctrl or with Alt.
 * @param {KeyboardEvent} event
 */
function chordKey({ ctrlKey, altKey, key, code }) {
  // Ctrl with Alt is how Windows reports AltGr, which types text.
  if (ctrlKey === altKey) return undefined;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // The digits go by their place, except where a Mac's Option key types a sign such as [.
  const typesSign = navigator.platform.startsWith("Mac") && /^[!-~]$/.test(key);
  return altKey && !typesSign ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
}
