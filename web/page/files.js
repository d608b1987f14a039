// The disk panel: adding the user's files to C:, and downloading one or all.

import { drive, localTime } from "./disk.js";
import { download, element, notify } from "./page.js";
import * as store from "./store.js";

/** The limits of docs/files.md, by extension. No program takes more than the largest. */
const LIMIT_MEGABYTES = new Map([["FIL", 1], ["LIB", 1], ["BAT", 1], ["SYS", 1], ["WRP", 16]]);
const LARGEST_MEGABYTES = 64;
const MOST_OUTCOMES_SHOWN = 6;

const panel = element("disk", HTMLElement);
const picker = element("file-picker", HTMLInputElement);
/** Files are read one at a time, so that many large ones never fill the memory. */
let adding = Promise.resolve();

export function setUpFiles() {
  element("add-files", HTMLElement).onclick = () => picker.click();
  element("download-all", HTMLElement).onclick = () => downloadAll().catch(cannotRead);
  picker.onchange = () => {
    addFiles([...(picker.files ?? [])]);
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
    addFiles([...(event.dataTransfer?.files ?? [])]);
  });
  const refresh = () => panel.hidden || listFiles().catch(cannotRead);
  panel.addEventListener("shown", refresh);
  drive.addEventListener("change", refresh);
  window.addEventListener("focus", refresh);
}

function cannotRead() {
  notify("This browser refuses to read drive C:.");
}

/** @param {File[]} files */
function addFiles(files) {
  adding = adding.then(async () => {
    const outcomes = [];
    for (const file of files) outcomes.push(await addFile(file));
    // What went wrong comes first, so that it is never among what is left out.
    outcomes.sort((a, b) => Number(a.startsWith("Added ")) - Number(b.startsWith("Added ")));
    const more = outcomes.splice(MOST_OUTCOMES_SHOWN).length;
    notify([...outcomes, ...(more ? [`And ${more} more.`] : [])].join("\n"));
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>} What came of it, in words.
 */
async function addFile(file) {
  const limit = LIMIT_MEGABYTES.get(file.name.split(".").at(-1)?.toUpperCase() ?? "") ?? LARGEST_MEGABYTES;
  if (file.size > limit * 2 ** 20) return `${file.name} was not added: the limit is ${limit} MB.`;
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return `${file.name} was not added: it is a folder, or cannot be read.`;
  // DOS knows no date outside these years.
  const time = Math.min(Math.max(file.lastModified, Date.UTC(1980, 0, 2)), Date.UTC(2099, 11, 30));
  try {
    const path = await freeName(file.name.toWellFormed().replace(/^\.+|[/\\]/g, "_"));
    await store.replace(path, new Uint8Array(content), localTime(new Date(time)));
    drive.dispatchEvent(new Event("change"));
    return `Added ${file.name}${path === file.name ? "" : ` as ${path}`}.`;
  } catch {
    return `${file.name} was not added: this browser would not store it.`;
  }
}

/** @param {string} wanted A name that is in use gets a number, as in "scores (2).csv". */
async function freeName(wanted) {
  const taken = new Set((await store.list("")).map(({ path }) => path.normalize().toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.normalize().toLowerCase()); number++) name = wanted.replace(/(\.[^.]*)?$/, ` (${number})$1`);
  return name;
}

async function listFiles() {
  const files = (await store.everything()).filter(({ path, isDirectory }) => !isDirectory && !path.startsWith("."));
  const rows = files.map(({ path, size }) => {
    const row = document.createElement("li");
    const button = row.appendChild(document.createElement("button"));
    button.appendChild(document.createElement("span")).textContent = path.replaceAll("/", "\\");
    button.appendChild(document.createElement("span")).textContent = size.toLocaleString();
    button.ariaLabel = `Download ${path}`;
    button.onclick = () => store.read(path).then((bytes) => download(path.split("/").at(-1) ?? path, [bytes]), cannotRead);
    return row;
  });
  element("files", HTMLElement).replaceChildren(...rows);
}

async function downloadAll() {
  const { downloadZip } = await import("./zip.js");
  async function* files() {
    for (const { path, modified, isDirectory, isReadOnly } of await store.everything()) {
      const about = { name: `dosette/${path}`, lastModified: new Date(modified) };
      yield isDirectory ? about : { ...about, input: await store.read(path), mode: isReadOnly ? 0o444 : 0o644 };
    }
  }
  download("dosette.zip", [await downloadZip(files()).blob()]);
}
