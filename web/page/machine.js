// Running the machine's WebAssembly, and passing messages to and from it.
//
// A message is a line of JSON and then any bytes. The Rust code blocks until it has an answer, but a
// page may not block, so the WebAssembly is paused instead. A browser with JSPI (JavaScript Promise
// Integration) does that itself. Any other gets a second, larger module, which Binaryen's Asyncify
// has rewritten to save and restore its own stack.

import { compiledModule, keepForOffline, usesJspi } from "./loading.js";
import { hasLostLocks } from "./locks.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{value?: unknown, error?: string, bytes?: Bytes}} Answer */
/**
 * A handler for each of the machine's messages. src/browser/page.rs says what each one holds.
 * @typedef {Record<string, (fields: any, bytes: Bytes) => Promise<Answer> | void>} Handlers
 */

const PAGE_BYTES = 65536;
const SAVED_STACK_PAGES = 16;
const ASYNCIFY_UNWINDING = 1;
const ASYNCIFY_REWINDING = 2;
/** A jump this large between the two clocks means that the computer was asleep. */
const SLEEP_MILLISECONDS = 2000;

// The workbook library depends on wasm-bindgen for things that Dosette never does, such as writing a
// workbook's date. Whatever functions the module still asks of it are given as ones that fail.
const unavailable = new Proxy({}, {
  get: (_, name) => () => {
    throw new Error(`it called ${String(name)}`);
  },
});
const UNUSED_IMPORTS = { __wbindgen_placeholder__: unavailable, __wbindgen_externref_xform__: unavailable };

let [timeAsleep, lastDifference] = [0, Date.now() - performance.now()];

/** The milliseconds since the page opened. `performance.now()` alone stops while a laptop sleeps. */
function now() {
  const awake = performance.now();
  const difference = Date.now() - awake;
  if (difference - lastDifference > SLEEP_MILLISECONDS) timeAsleep += difference - lastDifference;
  lastDifference = difference;
  return awake + timeAsleep;
}

/**
 * Runs the machine. This ends only if it crashes.
 * @param {Handlers} handlers
 */
export async function runMachine(handlers) {
  /** @type {WebAssembly.Memory} */
  let memory;
  /** @type {Bytes[]} */
  let answer = [];

  /** @type {(address: number, length: number) => Promise<Answer> | void} */
  const tell = (address, length) => {
    const message = new Uint8Array(memory.buffer, address >>> 0, length);
    const lineEnd = message.indexOf(10);
    const fields = JSON.parse(new TextDecoder().decode(message.subarray(0, lineEnd)));
    return handlers[fields.message](fields, message.subarray(lineEnd + 1));
  };
  /** @type {(address: number, length: number) => Promise<number>} */
  const ask = async (address, length) => {
    // The machine is stopped by never getting its answer.
    if (hasLostLocks()) return new Promise(() => {});
    const { value = null, error, bytes = new Uint8Array() } = (await tell(address, length)) ?? {};
    const line = JSON.stringify(error ? { Err: error } : { Ok: value }, wellFormed);
    answer = [new TextEncoder().encode(`${line}\n`), bytes];
    return answer[0].length + bytes.length;
  };
  /** @param {number} address */
  const takeAnswer = (address) => {
    new Uint8Array(memory.buffer).set(answer[0], address >>> 0);
    new Uint8Array(memory.buffer).set(answer[1], (address >>> 0) + answer[0].length);
    answer = [];
  };

  /** @type {(suspendingAsk: Function) => Promise<any>} */
  const start = async (suspendingAsk) => {
    const page = { ask: suspendingAsk, tell, take_answer: takeAnswer, now };
    const { exports } = await WebAssembly.instantiate(await compiledModule, { page, ...UNUSED_IMPORTS });
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    keepForOffline();
    return exports;
  };

  const { Suspending, promising } = /** @type {any} */ (WebAssembly);
  if (usesJspi) return promising((await start(new Suspending(ask))).main)();

  let [pending, result, savedStack] = [Promise.resolve(0), 0, 0];
  /** @type {(address: number, length: number) => number} */
  const unwindingAsk = (address, length) => {
    if (wasm.asyncify_get_state() === ASYNCIFY_REWINDING) {
      wasm.asyncify_stop_rewind();
    } else {
      pending = ask(address, length);
      wasm.asyncify_start_unwind(savedStack);
    }
    return result;
  };
  const wasm = await start(unwindingAsk);
  savedStack = wasm.memory.grow(SAVED_STACK_PAGES) * PAGE_BYTES;
  // The first two words say where the room for the stack starts and ends.
  new Uint32Array(wasm.memory.buffer, savedStack).set([savedStack + 8, savedStack + SAVED_STACK_PAGES * PAGE_BYTES]);
  for (wasm.main(); wasm.asyncify_get_state() === ASYNCIFY_UNWINDING; wasm.main()) {
    wasm.asyncify_stop_unwind();
    result = await pending;
    wasm.asyncify_start_rewind(savedStack);
  }
}

/**
 * Repairs a string for JSON. A paste or a file name may hold half of a surrogate pair, which Rust refuses.
 * @param {string} _name
 * @param {unknown} value
 */
function wellFormed(_name, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
