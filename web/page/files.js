// The Disk panel's list of files, each of which can be opened, downloaded or deleted.

/** @import {Bytes} from "./machine.js" */
/** @import {Entry} from "./store.js" */
import { announceChange, drive } from "./disk.js";
import { sendInput } from "./inputs.js";
import { ask, counted, notify } from "./messages.js";
import { buttonRow, download, element, make } from "./page.js";
import { showPanel } from "./panels.js";
import * as store from "./store.js";

/** The command that opens each kind of file. "Z:" keeps a batch file on C: from running in the program's place. */
const OPENERS = [
  { kind: /\.(csv|tsv|xlsx?|ods)$/i, label: "Import the scores", command: 'Z:BBASE /IMPORT "FILE" "SCORES" /REVIEW' },
  { kind: /\.bcf$/i, label: "Open in BBASE", command: 'Z:BBASE "FILE"' },
  { kind: /\.fil$/i, label: "Play the story", command: 'Z:ALFIE "FILE"' },
  { kind: /\.wrp$/i, label: "Continue the war", command: 'Z:WARP "FILE"' },
  { kind: /\.ltr(\.txt)?$/i, label: "Open the letter", command: 'Z:WARP "FILE"' },
];
/** The shell would act on these characters, so a name that has one is never put in a command. */
const SHELL_SIGNS = /["%<>|]/;

const panel = element("disk", HTMLElement);
const list = element("files", HTMLElement);
/** The path of the row whose buttons are showing. */
let expanded = "";

export function setUpFiles() {
  const refresh = () => panel.hidden || listFiles().catch(cannotUseDrive);
  panel.addEventListener("shown", refresh);
  drive.addEventListener("change", refresh);
  window.addEventListener("focus", refresh);
}

export function cannotUseDrive() {
  notify("This browser refuses to use drive C:.");
}

/** @type {(path: string) => string} */
export const dosPath = (path) => path.replaceAll("/", "\\");

/**
 * A button that opens a file in its program, if it has one.
 * @type {(path: string) => Record<string, () => void>}
 */
export function openAction(path) {
  const opener = OPENERS.find(({ kind }) => kind.test(path));
  if (!opener || SHELL_SIGNS.test(path)) return {};
  const open = async () => {
    const scores = opener.command.includes("SCORES") ? await askForScoreFile(path) : path;
    if (scores) runCommand(opener.command.replace(/FILE|SCORES/g, (word) => `C:\\${dosPath(word === "FILE" ? path : scores)}`));
  };
  return { [opener.label]: open };
}

/**
 * Asks which score file a spreadsheet's games should go to. Gives its path, or "" for Cancel.
 * @param {string} sheet
 */
async function askForScoreFile(sheet) {
  const stem = (/** @type {string} */ path) => path.replace(/^.*\/|\.[^.]*$/g, "");
  const scoreFiles = (await store.list("").catch(() => [])).filter(({ path }) => /\.bcf$/i.test(path));
  const suggestions = make("datalist", { id: "score-files" }, ...scoreFiles.map(({ path }) => new Option(stem(path))));
  const box = make("input", { value: stem(sheet), maxLength: 40, autofocus: true });
  box.onfocus = () => box.select();
  box.setAttribute("list", suggestions.id);
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.closest("dialog")?.close("Go on");
  };
  const label = make("label", {}, "Which score file should the games go to? Use the same name each time.", box, suggestions);
  const answer = await ask(label, ["Go on"]);
  const name = box.value.replace(/\.bcf$|["%<>|/\\:*?]/gi, "").trim() || stem(sheet);
  return answer && `${name}.BCF`;
}

/**
 * Restarts the machine with a command. A program that was running leaves its work to be resumed.
 * @param {string} command
 */
export function runCommand(command) {
  showPanel();
  sendInput({ run: command });
}

/**
 * Finishes the download of a file as UTF-8, once the machine has converted it.
 * @type {(fields: {name: string, isText: boolean}, text: Bytes) => void}
 */
export function downloadConverted({ name, isText }, text) {
  if (isText) download(name, [text]);
  else notify(`${name} is not text. Choose "Download unchanged".`);
}

async function listFiles() {
  const entries = (await store.everything()).filter((entry) => !store.isOwn(entry));
  entries.sort((a, b) => a.path.localeCompare(b.path));
  // A row that has not changed is kept, so that a program's writes do not take the focus from it.
  const rows = new Map([...list.children].map((row) => [row.getAttribute("data-entry"), row]));
  const wanted = entries.map((entry) => rows.get(JSON.stringify(entry)) ?? makeRow(entry));
  if (wanted.length !== rows.size || wanted.some((row) => !row.isConnected)) list.replaceChildren(...wanted);
}

/** @param {Entry} entry */
function makeRow(entry) {
  const { path, size, isDirectory } = entry;
  const name = path.split("/").at(-1) ?? path;
  /** @type {(use: (bytes: Bytes) => void) => () => void} */
  const withContent = (use) => () => store.read(path).then(use, cannotUseDrive);
  const fileActions = {
    ...openAction(path),
    "Download as UTF-8 text": withContent((bytes) => sendInput({ convertToUtf8: name }, bytes)),
    "Download unchanged": withContent((bytes) => download(name, [bytes])),
  };
  const summary = make("summary", {}, make("span", {}, dosPath(path)), make("span", {}, isDirectory ? "<DIR>" : size.toLocaleString()));
  const row = make("details", { open: path === expanded }, summary);
  row.append(buttonRow({ ...(isDirectory ? {} : fileActions), Delete: () => remove(entry).catch(cannotUseDrive) }));
  row.dataset.entry = JSON.stringify(entry);
  summary.onclick = () => {
    expanded = row.open ? "" : path;
    // The row opens after this click, and its buttons may then be below the list's edge.
    requestAnimationFrame(() => row.scrollIntoView({ block: "nearest" }));
    for (const other of list.querySelectorAll("details")) if (other !== row) other.open = false;
  };
  return row;
}

/** @param {Entry} entry */
async function remove({ path }) {
  const inside = (await store.everything()).filter((entry) => entry.path.startsWith(`${path}/`));
  const fileCount = inside.filter(({ isDirectory }) => !isDirectory).length;
  const what = dosPath(path) + (fileCount > 0 ? ` and the ${counted(fileCount, "file")} in it` : "");
  if (!(await ask(`Delete ${what}? This cannot be undone.`, ["Delete"]))) return;
  await store.putAndRemove([], [path, ...inside.map((entry) => entry.path)]);
  announceChange(false);
}
