// The connection to the host, which is made again whenever it breaks. docs/formats.md has the messages.

import { keepToken, tokens } from "./tokens.js";

/**
 * @import {Layout} from "./screen.js"
 * @typedef {{limit: number, offer: string, tab: string | null}} Field
 * @typedef {{title: string, heading: string, text: string, highlights?: number[][], field: Field | null}} Card
 * @typedef {{film: number[], cursor: number[] | null, awaited: boolean, layouts: Partial<Layout>[]}} ScreenChange
 * @typedef {{seen: number, scene: number, change: {card: Card} | {screen: ScreenChange} | null}} Update
 *   `scene` is the ID of the prompt, and `film` has the milliseconds for each frame of an animation.
 * @typedef {object} Listener
 * @property {() => void} onWelcome A new connection has begun, with a blank screen.
 * @property {(update: Update, differences: Uint8Array) => void} onUpdate
 * @property {(text: string, kind: string) => void} onDisconnect The kind is "later", "over" or "refused".
 */

const VERSION = 2;
/** A page of fewer pixels across than this is on an upright phone. */
const NARROW = 600;
const TIME_BETWEEN_TRIES = 1000;
/** The host says something at least every 15 seconds, and answers a key at once. */
const [LONGEST_SILENCE, LONGEST_ANSWER] = [40_000, 8_000];
const GONE = "The host cannot be reached. Your seat is kept, and this page keeps trying.";
const BLOCKED =
  "The host is there, but this browser cannot open a live connection (a WebSocket) to it. On an iPhone, open the " +
  "link in Chrome or Firefox, or turn off Limit IP Address Tracking in this Wi-Fi network's settings.";

/**
 * Returns a function that sends one of a guest's messages, if there is a connection.
 * @param {Listener} listener
 * @returns {(message: object) => void}
 */
export function connect(listener) {
  /**
   * What the guest is waiting for. It is undefined until the host has said something.
   * @type {string | undefined}
   */
  let reason;
  let diagnosis = GONE;
  /** @type {WebSocket | undefined} */
  let socket;
  let [isWelcome, awaitsAnswer, timer] = [false, false, 0];

  /** @param {string} text */
  const disconnect = (text, kind = "later") => {
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    isWelcome = false;
    listener.onDisconnect(text, kind);
    clearTimeout(timer);
    if (kind === "later") timer = setTimeout(open, TIME_BETWEEN_TRIES);
  };

  // If no connection has ever worked but the page's files still arrive, the browser is at fault.
  const fail = async () => {
    disconnect(reason ?? diagnosis);
    if (!reason) diagnosis = await fetch("icon.svg").then((answer) => (answer.ok ? BLOCKED : GONE), () => GONE);
  };

  /** @param {number} milliseconds */
  const giveUpAfter = (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(fail, milliseconds);
  };

  /** @param {MessageEvent<ArrayBuffer>} event */
  const receive = ({ data }) => {
    const bytes = new Uint8Array(data);
    const end = bytes.indexOf(10);
    const message = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    awaitsAnswer = false;
    giveUpAfter(LONGEST_SILENCE);
    if (message.welcome) {
      [reason, isWelcome] = [GONE, true];
      keepToken(message.welcome);
      listener.onWelcome();
    } else if (message.update) {
      listener.onUpdate(message.update, bytes.subarray(end + 1));
    } else if (message.goodbye) {
      const [[kind, text]] = Object.entries(message.goodbye);
      reason = text;
      disconnect(text, kind);
    }
  };

  function open() {
    // This shows the host that the page is its own, even behind a proxy that changes the host's name.
    document.cookie = `dosette-origin=${location.origin}; SameSite=Strict`;
    const opened = (socket = new WebSocket(location.origin.replace(/^http/, "ws") + location.pathname));
    opened.binaryType = "arraybuffer";
    const device = { colour: true, narrow: innerWidth < NARROW, interactive: true };
    opened.onopen = () => opened.send(JSON.stringify({ hello: { version: VERSION, ...tokens(), ...device } }));
    opened.onmessage = receive;
    opened.onclose = fail;
    giveUpAfter(LONGEST_ANSWER);
  }

  /** @param {object} message */
  const send = (message) => {
    if (!isWelcome) return;
    socket?.send(JSON.stringify(message));
    if (!awaitsAnswer) giveUpAfter(LONGEST_ANSWER);
    awaitsAnswer = true;
  };

  // A phone that has slept may hold a dead connection. An empty message finds that out.
  document.addEventListener("visibilitychange", () => !document.hidden && send({ text: [0, ""] }));
  open();
  return send;
}
