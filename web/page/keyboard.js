// The user's keyboard, whether real or on a phone's screen, as input for the PC.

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
/** A phone reports Backspace only by removing a character, so the box always holds a few. */
const PADDING = "    ";

/**
 * Sends on what is typed in `box`, a text box that the user never sees.
 * @param {HTMLTextAreaElement} box
 * @param {(typing: Typing) => void} send
 */
export function listenToKeyboard(box, send) {
  let sent = PADDING;
  let isAfterDeadKey = false;
  const reset = () => (box.value = sent = PADDING);

  // A phone may rewrite the whole word that it is composing, so the difference is what is sent.
  const sendChanges = () => {
    const [before, now] = [[...sent], [...box.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let left = before.length; left > same; left--) send({ key: "Backspace" });
    if (now.length > same) send({ text: now.slice(same).join("") });
    sent = box.value;
  };

  box.addEventListener("keydown", (event) => {
    if (!event.isComposing) isAfterDeadKey = event.key === "Dead";
    const key = event.isComposing ? undefined : nameOf(event);
    if (!key) return;
    event.preventDefault();
    reset();
    if (event.repeat && key === "Del") return send({ repeat: key });
    // A held F2 would pass every player's turn in WARP.
    if (!(event.repeat && /F\d+$|Alt\+\d$/.test(key))) send({ key });
  });
  box.addEventListener("input", (event) => {
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (isComposing && isAfterDeadKey) return;
    sendChanges();
    if (!isComposing) reset();
  });
  box.addEventListener("compositionend", () => {
    sendChanges();
    reset();
  });
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    send({ paste: event.clipboardData?.getData("text/plain") ?? "" });
  });
  box.addEventListener("focus", reset);
  reset();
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
