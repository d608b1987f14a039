// Fetching the machine's WebAssembly, and keeping the page for use with no network.

import { unpack } from "./unpack.js";

/** The files are cached this long after the machine has started, so as not to slow its start. */
const OFFLINE_DELAY_MILLISECONDS = 1000;

const hasJspi = "Suspending" in WebAssembly;
/** A browser that has just gained JSPI goes on using the module that it has cached, until the other is. */
export const usesJspi = hasJspi && !navigator.serviceWorker?.controller?.scriptURL.endsWith("?asyncify");

/** The download starts as soon as this file runs, so that it goes on while the page is set up. */
export const compiledModule = WebAssembly.compileStreaming(fetch(usesJspi ? JSPI_MODULE : ASYNCIFY_MODULE).then(unpack));

export function keepForOffline() {
  const register = () => navigator.serviceWorker?.register(`service-worker.js${hasJspi ? "" : "?asyncify"}`).catch(() => {});
  setTimeout(register, OFFLINE_DELAY_MILLISECONDS);
}
