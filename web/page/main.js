// The page: it joins the machine to the monitor, the keys, the disk, the speaker and the printer.

// This comes first, because it starts the largest download.
import { runMachine } from "./machine.js";
import { choose, chosen, setUpChoices } from "./choices.js";
import { loadRest } from "./code.js";
import { diskHandlers, localTime } from "./disk.js";
import { fileAdded, setUpFiles } from "./files.js";
import { sendInput, waitForInput } from "./inputs.js";
import { keepAboveKeyboard, makeKeyBar } from "./key-bar.js";
import { listenToKeyboard } from "./keyboard.js";
import { drawPixels, newPicture, setUpMonitor, showText } from "./monitor.js";
import { element, notify, warn } from "./page.js";
import { setUpPanels } from "./panels.js";
import { addToPaper, downloadPdf, setUpPrinter } from "./printer.js";
import { playSound } from "./speaker.js";
import { isFirstVisit } from "./store.js";

/** The files are kept for offline use this long after the machine has all its code, so as not to slow its start. */
const OFFLINE_DELAY_MILLISECONDS = 1000;

listenToKeyboard(element("typing", HTMLTextAreaElement), makeKeyBar(element("key-bar", HTMLElement), sendInput));
keepAboveKeyboard();
setUpPanels();
setUpChoices();
setUpMonitor();
setUpFiles();
setUpPrinter();

/** The link is obeyed once, and not again when the machine restarts after EXIT. */
const query = [...new URLSearchParams(location.search)];

const keepForOffline = () => navigator.serviceWorker?.register("service-worker.js").catch(() => {});
let offlineTimer = 0;

/** This follows the first drawing. If it fails, the next drawing or call into the rest tries again. */
async function finishLoading() {
  await loadRest();
  offlineTimer ||= setTimeout(keepForOffline, OFFLINE_DELAY_MILLISECONDS);
}

runMachine({
  async start() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { adapter } = chosen();
    return { value: { query: query.splice(0), random_seed: seed, date: localTime(), adapter, is_first_visit: await isFirstVisit() } };
  },
  wait: waitForInput,
  useAdapter: ({ adapter }) => choose("adapter", adapter),
  newPicture,
  pixels: drawPixels,
  text(fields) {
    if (!offlineTimer) setTimeout(() => finishLoading().catch(() => {}));
    showText(fields);
  },
  notice: ({ text }) => notify(text),
  sound: playSound,
  printed: addToPaper,
  pdf: downloadPdf,
  fileAdded,
  ...diskHandlers,
}).catch((error) => warn(`Dosette has stopped (${error.message}). Reload the page; your finished work is kept.`));
