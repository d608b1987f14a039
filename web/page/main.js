// The page's entry point, which connects the machine to the monitor, keys, disk, speaker and printer.

// This comes first, because it starts the largest download.
import { runMachine } from "./machine.js";
import { hasPhoneView } from "../phone/controls.js";
import { setUpAdding } from "./adding.js";
import { setUpBackup } from "./backup.js";
import { choose, chosen, setUpChoices } from "./choices.js";
import { diskHandlers, forgetLookUps, localTime } from "./disk.js";
import { downloadConverted, setUpFiles } from "./files.js";
import { waitForInput } from "./inputs.js";
import { takeLink } from "./link.js";
import { lockHandlers } from "./locks.js";
import { notify, warn } from "./messages.js";
import { drawPixels, newPicture, setUpMonitor, showText } from "./monitor.js";
import { setUpPanels } from "./panels.js";
import { setUpPhoneView, showCells } from "./phone.js";
import { addToPaper, setUpPrinter } from "./printer.js";
import { offerToShare } from "./share.js";
import { playSound } from "./speaker.js";

setUpPhoneView();
setUpChoices();
setUpMonitor();
setUpFiles();
setUpAdding();
setUpBackup();
setUpPrinter();
setUpPanels();

runMachine({
  async start() {
    return { value: { ...takeLink(), date: localTime(), adapter: chosen().adapter, isPhoneView: hasPhoneView() } };
  },
  random: async ({ length }) => ({ bytes: crypto.getRandomValues(new Uint8Array(length)) }),
  share: offerToShare,
  wait(fields) {
    forgetLookUps();
    return waitForInput(fields);
  },
  useAdapter: ({ adapter }) => choose("adapter", adapter),
  newPicture,
  pixels: drawPixels,
  cells: showCells,
  text: showText,
  notice: ({ text }) => notify(text),
  sound: playSound,
  printed: addToPaper,
  converted: downloadConverted,
  ...diskHandlers,
  ...lockHandlers,
}).catch((error) => warn(`Dosette has stopped: ${error.message}. Your work is kept.`, { Reload: () => location.reload() }));
