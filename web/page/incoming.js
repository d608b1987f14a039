// Listing what the user has dropped or picked: files, folders and zip files. Nothing is read yet, so
// whatever is too large is refused at once.

/** @import {Bytes} from "./machine.js" */
/**
 * A file or a folder that is to go on the drive. `names` is its path. A folder has no `read`.
 * @typedef {{names: string[], size: number, time: number, isReadOnly?: boolean, read?: () => Promise<Bytes>}} NewFile
 */
/** @typedef {{files: NewFile[], isBackup: boolean}} Upload */

import { OWN_FOLDER } from "./store.js";

/** The limits of docs/files.md, by extension. No program opens a file that is over the largest. */
const LIMIT_MEGABYTES = new Map([["FIL", 1], ["LIB", 1], ["BAT", 1], ["SYS", 1], ["WRP", 16]]);
const LARGEST_FILE_MEGABYTES = 64;
/** Everything is held in memory so that it can be stored in one step, which limits the total. */
const LARGEST_TOTAL_MEGABYTES = 256;
const MOST_FILES = 10_000;
const MOST_NAMES_IN_A_PATH = 32;
/** The folder in a backup. Safari unpacks a download by itself, and may number the folder. */
const BACKUP_FOLDER = /^dosette([ -]\(?\d+\)?)?$/i;
const MEGABYTE = 2 ** 20;

/**
 * Lists one dropped thing. This fails with a sentence for the user if that cannot be taken.
 * @param {File | FileSystemDirectoryEntry} source
 * @returns {Promise<Upload>}
 */
export async function listUpload(source) {
  /** @type {NewFile[]} */
  const files = [];
  for await (const file of await contentsOf(source)) {
    if (files.push(file) > MOST_FILES) throw new Error(`The limit is ${MOST_FILES.toLocaleString("en")} files`);
    if (file.names.length > MOST_NAMES_IN_A_PATH) throw new Error("Its folders are nested too deeply");
    if (file.names.includes("..")) throw new Error("It holds a path that leads outside it");
  }
  const wanted = files.filter(({ names }) => names.length > 0 && !isClutter(names));
  if (wanted.length === 0) throw new Error("It is empty");
  checkTotalSize(wanted);
  const top = wanted[0].names[0];
  const isBackup = BACKUP_FOLDER.test(top) && wanted.every(({ names, read }) => names[0] === top && (names.length > 1 || !read));
  // A backup may hold a file past these limits, if a DOS command made it.
  if (!isBackup) wanted.forEach(checkFileSize);
  const placed = wanted.map((file) => ({ ...file, names: file.names.slice(isBackup ? 1 : 0).map(safeName) }));
  return { isBackup, files: placed.filter(({ names }) => names.length > 0) };
}

/** @param {NewFile[]} files */
export function checkTotalSize(files) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > LARGEST_TOTAL_MEGABYTES * MEGABYTE) throw new Error(`The limit is ${LARGEST_TOTAL_MEGABYTES} MB at a time`);
}

/** @param {NewFile} file */
function checkFileSize({ names, size }) {
  const extension = names.at(-1)?.split(".").at(-1)?.toUpperCase() ?? "";
  const limit = LIMIT_MEGABYTES.get(extension) ?? LARGEST_FILE_MEGABYTES;
  if (size > limit * MEGABYTE) throw new Error(`The limit${names.length > 1 ? ` for ${names.at(-1)}` : ""} is ${limit} MB`);
}

/**
 * Whether a path is one of the hidden files that a system leaves in folders. Dosette's own hidden
 * folder is wanted from the top of a backup, less the locks and drafts that the desktop leaves there.
 * @param {string[]} names
 */
function isClutter(names) {
  const isOwnFolder = (/** @type {number} */ depth) => depth === 1 && names[1] === OWN_FOLDER && BACKUP_FOLDER.test(names[0]);
  if (isOwnFolder(1) && /\.(lock|new)$/.test(names.at(-1) ?? "")) return true;
  return names.some((name, depth) => name === "__MACOSX" || (name.startsWith(".") && !isOwnFolder(depth)));
}

/** @type {(name: string) => string} */
const safeName = (name) => name.toWellFormed().replace(/[/\\\p{Cc}]/gu, "_");

/** @param {File | FileSystemDirectoryEntry} source */
async function contentsOf(source) {
  if (!(source instanceof File)) return walk(source, []);
  if (/\.zip$/i.test(source.name)) return (await import("./zip.js")).listZip(source);
  // A name that starts with a dot would be hidden from DOS.
  return [describe(source, [source.name.replace(/^\.+/, "_")])];
}

/** @type {(file: File, names: string[]) => NewFile} */
const describe = (file, names) => ({ names, size: file.size, time: file.lastModified, read: async () => new Uint8Array(await file.arrayBuffer()) });

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string[]} above
 * @returns {AsyncGenerator<NewFile>}
 */
async function* walk(folder, above) {
  const names = [...above, folder.name];
  if (isClutter(names)) return;
  yield { names, size: 0, time: Date.now() };
  const reader = folder.createReader();
  // A browser gives a large folder in several batches, and then an empty one.
  /** @type {() => Promise<any[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      if (entry.isDirectory) yield* walk(entry, names);
      else yield describe(await new Promise((resolve, reject) => entry.file(resolve, reject)), [...names, entry.name]);
    }
  }
}
