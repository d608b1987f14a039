// Fetching and loading the machine's WebAssembly.
//
// With JSPI it comes in two parts. The first has the data and the code that reaches the prompt, and
// the rest follows while the user reads that. A call into the rest waits until it has come.

import { XzReadableStream } from "xz-decompress";
import { notify } from "./page.js";

/** A wait for the rest that lasts longer than this is explained. */
const SHORT_WAIT_MILLISECONDS = 1000;

export const { Suspending, promising } = /** @type {any} */ (WebAssembly);

/**
 * BUILD is a checksum, so that parts of different versions are never joined.
 * @param {string} part
 */
async function compile(part) {
  const { ok, body } = await fetch(`${part}-${BUILD}.wasm.xz`);
  if (!ok || !body) throw new Error("its code could not be fetched");
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(new XzReadableStream(body), { headers }));
}

/** This starts at once, so that it goes on while the page is set up. */
const first = compile(Suspending ? "boot" : "asyncify");
/** @type {any} The first part's exports. */
let wasm;
/** @type {Promise<unknown> | undefined} */
let rest;

/**
 * Loads the first part, and returns its exports.
 * @param {WebAssembly.ModuleImports} page
 */
export async function load(page) {
  const placeholder = /** @type {WebAssembly.ModuleImports} */ (new Proxy({}, { get: (_, place) => standIn(Number(place)) }));
  wasm = (await WebAssembly.instantiate(await first, { page, placeholder })).exports;
  return wasm;
}

/** Loads whatever code is still missing after `load`. If that fails, the next call tries again. */
export async function loadRest() {
  if (!Suspending) return;
  rest ??= compile("rest")
    .then((module) => WebAssembly.instantiate(module, { primary: wasm }))
    .catch((error) => {
      rest = undefined;
      throw error;
    });
  await rest;
}

/**
 * Each missing function is imported under its place in the table, where the rest will put it.
 * @param {number} place
 */
function standIn(place) {
  return new Suspending(async (/** @type {unknown[]} */ ...values) => {
    const timer = setTimeout(notify, SHORT_WAIT_MILLISECONDS, "The programs are still on their way. What you type is kept.");
    await loadRest().finally(() => clearTimeout(timer));
    const table = Object.values(wasm).find((it) => it instanceof WebAssembly.Table);
    return promising(table?.get(place))(...values);
  });
}
