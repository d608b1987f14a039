// Putting the user's own files on drive C:, and restoring a backup.

/** @import {Upload} from "./incoming.js" */
import { announceChange, isUntouchedSample, whenDriveIsReady } from "./disk.js";
import { dosPath, openAction, runCommand } from "./files.js";
import { checkTotalSize, listUpload } from "./incoming.js";
import { Merge, RECOVERY_FILE } from "./merge.js";
import { ask, counted, listed, notify } from "./messages.js";
import { element } from "./page.js";
import * as store from "./store.js";

/** Drops are handled one after another, so that their questions come in turn. */
let adding = Promise.resolve();

export function setUpAdding() {
  /** @param {(File | FileSystemDirectoryEntry)[]} sources */
  const enqueue = (sources) => (adding = adding.then(() => add(sources)));
  const picker = element("file-picker", HTMLInputElement);
  element("add-files", HTMLElement).onclick = () => picker.click();
  picker.onchange = () => {
    enqueue([...(picker.files ?? [])]);
    picker.value = "";
  };
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    const sources = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? /** @type {FileSystemDirectoryEntry} */ (entry) : item.getAsFile();
    });
    enqueue(sources.filter((source) => source !== null));
  });
}

/** @type {(name: string, error: any) => string} */
function refusal(name, error) {
  /** @type {Record<string, string>} */
  const causes = { QuotaExceededError: "This browser's storage is full", NotReadableError: "It cannot be read" };
  const cause = causes[error.name] ?? error.message;
  return `${name} was not added. ${cause.replace(/\.$/, "")}.`;
}

/**
 * Adds what can be added, all in one step, and says what came of it.
 * @param {(File | FileSystemDirectoryEntry)[]} sources
 */
async function add(sources) {
  /** @type {(Upload & {name: string})[]} */
  const uploads = [];
  const refusals = [];
  for (const source of sources) {
    try {
      uploads.push({ ...(await listUpload(source)), name: source.name });
    } catch (error) {
      refusals.push(refusal(source.name, error));
    }
  }
  const name = uploads.length === 1 ? uploads[0].name : "What you chose";
  try {
    const { news = [], actions = {} } = (uploads.length > 0 && (await mergeIntoDrive(name, uploads))) || {};
    if (refusals.length + news.length > 0) notify(listed([...refusals, ...news]), actions);
  } catch (error) {
    notify(listed([...refusals, refusal(name, error)]));
  }
}

/** @type {(entries: store.Entry[]) => string} */
const paths = (entries) => listed(entries.map(({ path }) => dosPath(path)));

/**
 * Gives the lines and the buttons of a notice, or nothing if the user cancels.
 * @param {string} name
 * @param {Upload[]} uploads
 */
async function mergeIntoDrive(name, uploads) {
  const newFiles = uploads.flatMap(({ files }) => files);
  checkTotalSize(newFiles);
  await whenDriveIsReady();
  const existing = await store.everything();
  const merge = new Merge(existing);
  for (const file of newFiles) await merge.add(file);
  const files = merge.files.map(({ entry }) => entry).filter((entry) => !entry.isDirectory && !store.isOwn(entry));
  const isBackup = uploads.some((upload) => upload.isBackup);

  // A sample that a backup lacks had been deleted. The samples are also on A:, so nothing is lost.
  const deletedSamples = existing.filter((entry) => isBackup && isUntouchedSample(entry) && !merge.includes(entry.path));
  const clashes = merge.clashes.map(({ entry }) => entry);
  if (isBackup || clashes.length > 0) {
    const paragraphs = [
      isBackup && `Restore ${counted(files.length, "file")} from this backup?`,
      clashes.length === 0 && "No file will be replaced.",
      clashes.length === 1 && `Drive C: already has a different file with this name:\n${paths(clashes)}`,
      clashes.length > 1 && `Drive C: already has different files with these names:\n${paths(clashes)}`,
      deletedSamples.length > 0 && `Samples that the backup lacks will be left only on drive A:\n${paths(deletedSamples)}`,
    ];
    const answer = await ask(paragraphs.filter(Boolean).join("\n\n"), clashes.length > 0 ? ["Replace", "Keep both"] : ["Restore"]);
    if (!answer) return undefined;
    if (answer === "Keep both") merge.keepBoth();
  }
  await merge.store(deletedSamples.map(({ path }) => path));
  announceChange(true);

  if (isBackup) {
    // EXIT restarts the machine, and its home screen then lists the work.
    const actions = { "Show unfinished work": () => runCommand("EXIT") };
    const hasUnfinishedWork = merge.files.some(({ entry }) => RECOVERY_FILE.test(entry.path));
    return { news: [`Restored ${counted(files.length, "file")} from ${name}.`], actions: hasUnfinishedWork ? actions : {} };
  }
  const news = files.length > 0 ? files.map(({ path }) => `Added ${dosPath(path)}.`) : [`Added ${name}.`];
  return { news, actions: files.length === 1 ? openAction(files[0].path) : {} };
}
