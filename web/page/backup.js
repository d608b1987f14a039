// Guarding the drive against the browser itself, which may delete a site's storage. Safari does so
// after a week without a visit, unless the page has been installed.

import { drive, isUntouchedSample, whenDriveIsReady } from "./disk.js";
import { cannotUseDrive } from "./files.js";
import { ask, makeMessage } from "./messages.js";
import { download, element, recall, remember } from "./page.js";
import * as store from "./store.js";

const RISK = "This browser may delete your files if you stay away for a week, or if it runs short of space.";
const HOW_TO_INSTALL = `To install Dosette, open the browser's Share menu and choose "Add to Home Screen" or "Add to Dock". In other browsers, look for "Install" in the main menu.

The installed copy may start with an empty disk. Download a backup here first, and give it to "Add files" there.`;
/** The warning comes up by itself at most this often. The Disk panel always shows it. */
const REMINDER_MILLISECONDS = 3 * 24 * 3600 * 1000;
/** Unfinished work is stored from a program's first moment, when a warning would only be in the way. */
const PLAYING_MILLISECONDS = 2 * 60 * 1000;

/** @type {any} The event with which Chrome offers to install the page. */
let installOffer;
let hasChecked = false;

export function setUpBackup() {
  element("download-all", HTMLElement).onclick = downloadBackup;
  element("install", HTMLElement).onclick = install;
  window.addEventListener("beforeinstallprompt", (event) => (installOffer = event));
  const check = () => checkRisk().catch(() => {});
  drive.addEventListener("saved", check);
  element("disk", HTMLElement).addEventListener("shown", check);
  const startWatching = () => {
    check();
    drive.addEventListener("change", () => setTimeout(check, PLAYING_MILLISECONDS), { once: true });
  };
  whenDriveIsReady().then(startWatching, () => {});
}

/** Once the drive holds any work, asks the browser to keep it, and tells the user if it will not. */
async function checkRisk() {
  if (hasChecked) return;
  await whenDriveIsReady();
  const holdsWork = !(await store.everything()).every(isUntouchedSample);
  if (!holdsWork || hasChecked) return;
  hasChecked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  element("risk", HTMLElement).hidden = false;
  element("risk-text", HTMLElement).textContent = RISK;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  element("install", HTMLElement).hidden = isInstalled;
  if (Date.now() - Number(recall("reminded")) < REMINDER_MILLISECONDS) return;
  const reminder = makeMessage(RISK, { "Download a backup": downloadBackup, ...(isInstalled ? {} : { Install: install }) });
  reminder.addEventListener("click", () => remember("reminded", String(Date.now())));
  element("reminder", HTMLElement).append(reminder);
}

async function install() {
  const offer = installOffer;
  installOffer = undefined;
  if (offer) await offer.prompt();
  else if (await ask(HOW_TO_INSTALL, ["Download a backup"])) await downloadBackup();
}

/** The folder in the zip file is a whole C: drive, which the desktop's --drive can use as it is. */
async function downloadBackup() {
  try {
    const { makeZip } = await import("./zip.js");
    download("dosette.zip", [await makeZip("dosette", await store.snapshot())]);
  } catch {
    cannotUseDrive();
  }
}
