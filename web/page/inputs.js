// The queue of what the user has done, which the machine takes from whenever it waits.

/** @import {Answer, Bytes} from "./machine.js" */

/** @type {{input: object | string, bytes?: Bytes}[]} */
const queue = [];
let wake = () => {};
let isFirstWait = true;
// A timer of 0 is held back for 4 ms or, in a hidden tab, a second. A message is not.
const nextTask = new MessageChannel();
nextTask.port1.onmessage = () => wake();

/**
 * @param {object | string} input One of the kinds in src/host/browser/input.rs.
 * @param {Bytes} [bytes]
 */
export function sendInput(input, bytes) {
  queue.push({ input, bytes });
  wake();
}

/**
 * Waits for some time or until there is input. It lets the browser have a turn, except at
 * first, when the machine only needs the picture's size in order to draw.
 * @param {{milliseconds: number}} fields
 * @returns {Promise<Answer>}
 */
export async function waitForInput({ milliseconds }) {
  let timer = 0;
  await new Promise((resolve) => {
    wake = () => resolve(undefined);
    if (isFirstWait) wake();
    else if (queue.length > 0 || milliseconds === 0) nextTask.port2.postMessage(null);
    else timer = setTimeout(wake, milliseconds);
  });
  clearTimeout(timer);
  isFirstWait = false;
  // An answer has room for the bytes of one input.
  const taken = queue.splice(0, queue.findIndex(({ bytes }) => bytes) + 1 || queue.length);
  return { value: taken.map(({ input }) => input), bytes: taken.at(-1)?.bytes };
}
