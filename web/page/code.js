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
async function download(part) {
  const response = await fetch(`${part}-${BUILD}.wasm.xz`);
  if (!response.ok) throw new Error("its code could not be fetched");
  return response;
}

/** @param {Response} response */
function compile({ body }) {
  const unpacked = new XzReadableStream(/** @type {ReadableStream} */ (body));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/** This starts at once, so that it goes on while the page is set up. */
const first = download(Suspending ? "boot" : "asyncify").then(compile);

/**
 * Returns the exports, and a function that loads whatever code is still missing.
 * @param {WebAssembly.ModuleImports} page
 * @returns {Promise<{wasm: any, loadRest: () => Promise<unknown>}>}
 */
export async function load(page) {
  const module = await first;
  /** @type {Promise<unknown> | undefined} */
  let rest;
  const addRest = async () => WebAssembly.instantiate(await compile(await download("rest")), { primary: wasm });
  const forgetFailure = (/** @type {Error} */ error) => {
    rest = undefined;
    throw error;
  };
  const loadRest = async () => Suspending && (rest ??= addRest().catch(forgetFailure));
  // Each missing function is imported under its place in the table, where the rest will put it.
  const standIn = (/** @type {unknown} */ _target, /** @type {string} */ place) =>
    new Suspending(async (/** @type {unknown[]} */ ...values) => {
      const timer = setTimeout(notify, SHORT_WAIT_MILLISECONDS, "The programs are still on their way. What you type is kept.");
      await loadRest().finally(() => clearTimeout(timer));
      const table = Object.values(wasm).find((it) => it instanceof WebAssembly.Table);
      return promising(table?.get(Number(place)))(...values);
    });
  const placeholder = /** @type {WebAssembly.ModuleImports} */ (new Proxy({}, { get: standIn }));
  const { exports: wasm } = await WebAssembly.instantiate(module, { page, placeholder });
  return { wasm, loadRest };
}
