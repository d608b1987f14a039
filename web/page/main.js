// The page's entry point, which connects the machine to the monitor, keys, disk, speaker and printer.

// This comes first, because it starts the largest download.
import { runMachine } from "./machine.js";
import { choose, chosen, setUpChoices } from "./choices.js";
import { diskHandlers, localTime } from "./disk.js";
import { setUpFiles } from "./files.js";
import { sendInput, waitForInput } from "./inputs.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { keepAboveKeyboard, makeKeyBar } from "./key-bar.js";
import { listenToKeyboard } from "./keyboard.js";
import { drawPixels, newPicture, setUpMonitor, showText } from "./monitor.js";
import { element, notify, warn } from "./page.js";
import { setUpPanels } from "./panels.js";
import { addToPaper, downloadPdf, setUpPrinter } from "./printer.js";
import { playSound } from "./speaker.js";

listenToKeyboard(element("typing", HTMLTextAreaElement), makeKeyBar(element("key-bar", HTMLElement), sendInput));
keepAboveKeyboard();
ignoreDoubleTaps();
setUpPanels();
setUpChoices();
setUpMonitor();
setUpFiles();
setUpPrinter();

/** The link is obeyed once, and not again when the machine restarts after EXIT. */
const query = [...new URLSearchParams(location.search)];

runMachine({
  async start() {
    const [randomSeed] = crypto.getRandomValues(new Uint32Array(1));
    const { adapter } = chosen();
    return { value: { query: query.splice(0), randomSeed, date: localTime(), adapter } };
  },
  wait: waitForInput,
  useAdapter: ({ adapter }) => choose("adapter", adapter),
  newPicture,
  pixels: drawPixels,
  text: showText,
  notice: ({ text }) => notify(text),
  sound: playSound,
  printed: addToPaper,
  pdf: downloadPdf,
  ...diskHandlers,
}).catch((error) => warn(`Dosette has stopped (${error.message}). Reload the page; your finished work is kept.`));
