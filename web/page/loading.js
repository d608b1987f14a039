// Fetching the machine's WebAssembly, and keeping the page for use with no network.

import { element } from "./page.js";
import { unpack } from "./unpack.js";

/** The files are cached this long after the machine has started, so as not to slow its start. */
const OFFLINE_DELAY_MILLISECONDS = 1000;
/** A download that brings nothing for this long is started again. */
const STALL_MILLISECONDS = 20_000;
const LONGEST_RETRY_MILLISECONDS = 8000;

const hasJspi = "Suspending" in WebAssembly;
/**
 * Whether to run the JSPI build. A browser that has just gained JSPI keeps using its cached
 * Asyncify build until the JSPI build has been cached.
 */
export const usesJspi = hasJspi && !navigator.serviceWorker?.controller?.scriptURL.endsWith("?asyncify");

/** The download starts as soon as this file runs, so that it goes on while the page is set up. */
export const compiledModule = compileWithRetries();

async function compileWithRetries() {
  const message = element("loading", HTMLElement);
  for (let delay = 500; ; delay = Math.min(2 * delay, LONGEST_RETRY_MILLISECONDS)) {
    try {
      const module = await compile();
      message.remove();
      return module;
    } catch (error) {
      if (error instanceof WebAssembly.CompileError) {
        message.remove();
        throw new Error("this browser is too old for it", { cause: error });
      }
      message.textContent = "Dosette could not be fetched. Trying again…";
      await new Promise((resolve) => {
        setTimeout(resolve, delay);
        window.addEventListener("online", resolve, { once: true });
      });
    }
  }
}

async function compile() {
  const stalled = new AbortController();
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
  };
  restartTimer();
  try {
    const response = await fetch(usesJspi ? JSPI_MODULE : ASYNCIFY_MODULE, { signal: stalled.signal });
    return await WebAssembly.compileStreaming(unpack(response, restartTimer));
  } finally {
    clearTimeout(timer);
  }
}

export function keepForOffline() {
  const register = () => navigator.serviceWorker?.register(`service-worker.js${hasJspi ? "" : "?asyncify"}`).catch(() => {});
  setTimeout(register, OFFLINE_DELAY_MILLISECONDS);
}
