// A guest's page. It shows what the host sends, sends back what the guest does, and knows no game.

import { element, listenToCard, showCard } from "./card.js";
import { COLUMNS, ROWS, applyDifference, blankCells } from "./cells.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { keepAboveKeyboard, makeKeyBar } from "./key-bar.js";
import { listenToKeyboard, passKeyTo } from "./keyboard.js";
import { connect } from "./connection.js";
import { Screen } from "./screen.js";

/**
 * @import {ScreenChange, Update} from "./connection.js"
 * @import {Typing} from "./keyboard.js"
 */

/** The host drops a guest who sends a long message, so no more of a paste than this is typed. */
const LONGEST_PASTE = 200;

const typing = /** @type {HTMLTextAreaElement} */ (element("typing"));
const isTouched = matchMedia("(pointer: coarse)").matches;
const display = await (await fetch("display.json")).json();
const screen = new Screen([...document.querySelectorAll("canvas")], display, click);
let [prompt, cells] = [0, blankCells()];
/** @type {ScreenChange | undefined} */
let shown;
/** The timer of the animation's next frame, while an animation is playing. */
let frameTimer = 0;

const send = connect({
  onWelcome() {
    cells = blankCells();
    element("trouble").textContent = "";
  },
  onUpdate: update,
  onDisconnect(text, kind) {
    element("trouble").textContent = text;
    element("trouble").className = kind;
    if (kind === "refused") update({ seen: 0, scene: prompt, change: { card: finalCard(text) } }, new Uint8Array());
  },
});

/** @param {string} heading */
function finalCard(heading) {
  element("trouble").textContent = "";
  return { title: "Dosette", heading, text: "", field: null };
}

/**
 * @param {Update} message
 * @param {Uint8Array} differences
 */
function update({ scene: latest, change }, differences) {
  const isNewPrompt = latest !== prompt;
  prompt = latest;
  if (!change) return;
  element("card").hidden = !("card" in change);
  element("terminal").hidden = "card" in change;
  if ("card" in change) return showCard(change.card, prompt);
  const bytes = differences.values();
  const animation = change.screen.film.map((time) => (applyDifference(cells, bytes), { time, cells: cells.slice() }));
  applyDifference(cells, bytes);
  shown = change.screen;
  if (!isTouched) typing.focus();
  // A change within the same prompt, such as the clock's, waits for the animation's end.
  if (isNewPrompt || !frameTimer) play(animation);
}

/** @param {{time: number, cells: Uint16Array}[]} animation */
function play([frame, ...rest]) {
  clearTimeout(frameTimer);
  frameTimer = frame ? setTimeout(play, frame.time, rest) : 0;
  const now = frame?.cells ?? cells;
  const lines = screen.lines(now);
  screen.draw(now, frame ? null : (shown?.cursor ?? null));
  element("screen-text").textContent = lines.map((line) => line.trimEnd()).join("\n");
  element("terminal").classList.toggle("halves", Boolean(shown?.halves));
  // An animation's bottom line says only how to skip it.
  showButtons(frame ? [[1, COLUMNS]] : (shown?.buttons ?? []), lines[ROWS - 1]);
}

/**
 * Sets the bottom line's buttons as real ones, which are large enough for a thumb.
 * @param {number[][]} places
 * @param {string} line
 */
function showButtons(places, line) {
  const buttons = places.map(([left, right]) => {
    const [key, ...words] = line.slice(left - 1, right).trim().split(" ");
    const button = document.createElement("button");
    button.appendChild(document.createElement("b")).textContent = key;
    button.append(` ${words.join(" ")}`);
    button.onclick = () => click(ROWS, left);
    return button;
  });
  // A button that is replaced under a finger loses the tap.
  const signature = JSON.stringify([places, line]);
  if (element("buttons").dataset.signature !== signature) element("buttons").replaceChildren(...buttons);
  element("buttons").dataset.signature = signature;
}

/**
 * Sends a key or a click. If it cuts an animation short, the host decides whether it does more.
 * @param {object} message
 */
function press(message) {
  if (!frameTimer) return send(message);
  play([]);
  send({ skip: message });
}

/**
 * @param {number} row
 * @param {number} column
 */
function click(row, column) {
  press({ click: [prompt, row, column] });
}

/** @param {Typing} typed */
function type(typed) {
  // On the screens that a guest sees, Del takes back an order.
  if ("repeat" in typed) return;
  if ("key" in typed) press({ key: [prompt, typed.key] });
  else press({ text: [prompt, [...("text" in typed ? typed.text : typed.paste)].slice(0, LONGEST_PASTE).join("")] });
}

listenToKeyboard(typing, makeKeyBar(element("key-bar"), type));
listenToCard(
  (text) => send({ answer: [prompt, text] }),
  () => send({ key: [prompt, "Tab"] }),
);
keepAboveKeyboard();
ignoreDoubleTaps();
// The keys go to the PC for as long as its hidden box keeps the focus.
element("terminal").addEventListener("mousedown", (event) => {
  event.preventDefault();
  if (!isTouched) typing.focus();
});
// A tablet may have a real keyboard.
document.addEventListener("keydown", (event) => {
  if (event.target === document.body && !element("terminal").hidden) passKeyTo(typing, event);
});
element("keys-button").onclick = () => {
  const isShown = Boolean(element("key-bar").hidden);
  element("key-bar").hidden = !isShown;
  element("keys-button").ariaExpanded = String(isShown);
  if (isShown) typing.focus();
  else typing.blur();
  element("desk").scrollTop = element("desk").scrollHeight;
};
