// The queue of what the user has done, which the machine takes from whenever it waits.

/** @import {Answer, Bytes} from "./machine.js" */

/** @type {{input: object | string, bytes?: Bytes}[]} */
const queue = [];
let wake = () => {};
let isFirstWait = true;
// A message wakes the machine sooner than a timer of 0, which takes 4 ms, or a second in a hidden tab.
const nextTask = new MessageChannel();
nextTask.port1.onmessage = () => wake();

/**
 * @param {object | string} input One of the kinds in src/browser/input.rs.
 * @param {Bytes} [bytes]
 */
export function sendInput(input, bytes) {
  queue.push({ input, bytes });
  wake();
}

/**
 * Waits until there is input or the time has passed. This always lets the browser draw and handle
 * events, except in the first wait, where the machine only needs the picture's size.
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
