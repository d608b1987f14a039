// A guest's page. It shows what the host sends, sends back what the guest does, and knows no game.

import { element, listenToCard, showCard } from "./card.js";
import { COLUMNS, ROWS, applyDifference, blankCells } from "./cells.js";
import { keepAboveKeyboard, makeKeyBar } from "./key-bar.js";
import { listenToKeyboard, passKeyTo } from "./keyboard.js";
import { connect } from "./line.js";
import { Screen } from "./screen.js";

/**
 * @import {ScreenChange, Update} from "./line.js"
 * @import {Typing} from "./keyboard.js"
 */

/** The host hangs up on a long message, so no more of a paste than this is typed. */
const LONGEST_PASTE = 200;

const typing = /** @type {HTMLTextAreaElement} */ (element("typing"));
const isTouched = matchMedia("(pointer: coarse)").matches;
const display = await (await fetch("display.json")).json();
const screen = new Screen([...document.querySelectorAll("canvas")], display, click);
let [scene, cells] = [0, blankCells()];
/** @type {ScreenChange | undefined} */
let shown;
/** The timer of the film's next picture, while a film is playing. */
let filmTimer = 0;

const send = connect({
  onWelcome() {
    cells = blankCells();
    element("trouble").textContent = "";
  },
  onUpdate: update,
  onTrouble(text, kind) {
    element("trouble").textContent = text;
    element("trouble").className = kind;
    if (kind === "refused") update({ seen: 0, scene, change: { card: farewell(text) } }, new Uint8Array());
  },
});

/** @param {string} heading */
function farewell(heading) {
  element("trouble").textContent = "";
  return { title: "Dosette", heading, text: "", field: null };
}

/**
 * @param {Update} message
 * @param {Uint8Array} differences
 */
function update({ scene: latest, change }, differences) {
  const isNewScene = latest !== scene;
  scene = latest;
  if (!change) return;
  element("card").hidden = !("card" in change);
  element("terminal").hidden = "card" in change;
  if ("card" in change) return showCard(change.card, scene);
  const bytes = differences.values();
  const film = change.screen.film.map((time) => (applyDifference(cells, bytes), { time, cells: cells.slice() }));
  applyDifference(cells, bytes);
  shown = change.screen;
  if (!isTouched) typing.focus();
  // A change within the same scene, such as the clock's, waits for the film's end.
  if (isNewScene || !filmTimer) play(film);
}

/** @param {{time: number, cells: Uint16Array}[]} film */
function play([picture, ...rest]) {
  clearTimeout(filmTimer);
  filmTimer = picture ? setTimeout(play, picture.time, rest) : 0;
  const now = picture?.cells ?? cells;
  const lines = screen.lines(now);
  screen.draw(now, picture ? null : (shown?.cursor ?? null));
  element("screen-text").textContent = lines.map((line) => line.trimEnd()).join("\n");
  element("terminal").classList.toggle("halves", Boolean(shown?.halves));
  // A film's bottom line says only how to hurry it.
  showButtons(picture ? [[1, COLUMNS]] : (shown?.buttons ?? []), lines[ROWS - 1]);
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

/** Ends any film, and says whether there was one. */
function hurry() {
  const wasPlaying = filmTimer !== 0;
  if (wasPlaying) play([]);
  return wasPlaying;
}

/**
 * @param {number} row
 * @param {number} column
 */
function click(row, column) {
  if (!hurry()) send({ click: [scene, row, column] });
}

/** @param {Typing} typed */
function type(typed) {
  // A key that ends a film is used up, unless it may begin an order.
  if (hurry() && !("text" in typed && typed.text.trim())) return;
  if ("key" in typed) send({ key: [scene, typed.key] });
  else send({ text: [scene, [...("text" in typed ? typed.text : typed.paste)].slice(0, LONGEST_PASTE).join("")] });
}

listenToKeyboard(typing, makeKeyBar(element("key-bar"), type));
listenToCard(
  (text) => send({ answer: [scene, text] }),
  () => send({ key: [scene, "Tab"] }),
);
keepAboveKeyboard();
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
