// A guest's page. It shows what the host sends, sends back what the guest does, and knows no game.

import { element, listenToCard, showCard } from "./card.js";
import { applyDifference, blankCells } from "./cells.js";
import { connect } from "./connection.js";
import { BLANK_LAYOUT, ROWS } from "./screen.js";
import { setUpTerminal } from "./terminal.js";
import { showAwaited } from "./turn-alert.js";

/**
 * @import {Update} from "./connection.js"
 * @import {Typing} from "./keyboard.js"
 * @import {Layout} from "./screen.js"
 * @import {Frame} from "./terminal.js"
 */

/** The host drops a guest who sends a long message, so no more of a paste than this is typed. */
const LONGEST_PASTE = 200;
/** @type {Layout["bar"]} */
const SKIP_BAR = [["Skip", { click: [ROWS, 1, 1, 1] }]];

const showFrame = setUpTerminal(await (await fetch("display.json")).json(), type, click);
let [prompt, cells, layout] = [0, blankCells(), BLANK_LAYOUT];
/** @type {Frame["cursor"]} */
let cursor = null;
/** The timer of the animation's next frame, while an animation is playing. */
let frameTimer = 0;
let wasWelcomed = false;

const send = connect({
  onWelcome() {
    [cells, layout] = [blankCells(), BLANK_LAYOUT];
    element("trouble").textContent = "";
    wasWelcomed = true;
  },
  onUpdate: update,
  onDisconnect(text, kind) {
    element("trouble").textContent = text;
    element("trouble").className = kind;
    if (kind === "over") showAwaited(false);
    if (kind === "refused") showOnly(text, "");
    // Before the first welcome, this text is all that the page has to show.
    else if (!wasWelcomed) showOnly("Waiting for the host", text);
  },
});

/**
 * Shows a card in place of everything else.
 * @param {string} heading
 * @param {string} text
 */
function showOnly(heading, text) {
  element("trouble").textContent = "";
  update({ seen: 0, scene: prompt, change: { card: { title: "Dosette", heading, text, field: null } } }, new Uint8Array());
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
  showAwaited("card" in change ? Boolean(change.card.field) : change.screen.awaited);
  if ("card" in change) return showCard(change.card, prompt);
  const bytes = differences.values();
  const frames = change.screen.layouts.map((changes) => {
    applyDifference(cells, bytes);
    layout = { ...layout, ...changes };
    return { cells: cells.slice(), layout: { ...layout, bar: SKIP_BAR }, cursor: null };
  });
  cursor = change.screen.cursor;
  // A change within the same prompt, such as the clock's, waits for the animation's end.
  if (isNewPrompt || !frameTimer) play(change.screen.film.map((time, number) => ({ time, ...frames[number] })));
}

/** @param {(Frame & {time: number})[]} animation */
function play([frame, ...rest]) {
  clearTimeout(frameTimer);
  frameTimer = frame ? setTimeout(play, frame.time, rest) : 0;
  showFrame(frame ?? { cells, layout, cursor });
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
  // A held Del is not repeated, because on a guest's screens each Del cancels an order.
  if ("repeat" in typed) return;
  if ("key" in typed) press({ key: [prompt, typed.key] });
  else press({ text: [prompt, [...("text" in typed ? typed.text : typed.paste)].slice(0, LONGEST_PASTE).join("")] });
}

listenToCard(
  (text) => send({ answer: [prompt, text] }),
  () => send({ key: [prompt, "Tab"] }),
);
