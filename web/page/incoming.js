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
  const wanted = files.filter(({ names }) => names.length > 0 && !names.some(isClutter));
  const depth = backupDepth(wanted);
  const placed = wanted
    .map((file) => ({ ...file, names: file.names.slice(depth).map(safeName) }))
    .filter(({ names }) => names.length > 0 && !isUnwantedOwnFile(names));
  if (placed.length === 0) throw new Error("It is empty");
  checkTotalSize(placed);
  // A backup may hold a file past these limits, if a DOS command made it.
  if (depth === undefined) placed.forEach(checkFileSize);
  return { files: placed, isBackup: depth !== undefined };
}

/**
 * How many folders are wrapped around a backup's files, or nothing if this is no backup. There may be
 * more than one, because Windows unpacks dosette.zip into a further folder of that name.
 * @param {NewFile[]} files
 */
function backupDepth(files) {
  let byName;
  for (let depth = 0; ; depth++) {
    const inside = files.filter(({ names }) => names.length > depth);
    if (inside.some(({ names }) => names[depth] === OWN_FOLDER)) return depth;
    const folder = inside[0]?.names[depth];
    const isOnlyFolder = folder && inside.every(({ names, read }) => names[depth] === folder && (names.length > depth + 1 || !read));
    if (!isOnlyFolder) return byName;
    if (BACKUP_FOLDER.test(folder)) byName = depth + 1;
  }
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
 * Whether a name is that of a hidden file or folder that a system leaves behind.
 * @type {(name: string) => boolean}
 */
const isClutter = (name) => name === "__MACOSX" || (name.startsWith(".") && name !== OWN_FOLDER);

/**
 * Dosette's own hidden folder is wanted only at the top of a backup, and without the locks and drafts
 * that the desktop leaves in it.
 * @type {(names: string[]) => boolean}
 */
const isUnwantedOwnFile = (names) => names.includes(OWN_FOLDER, 1) || (names[0] === OWN_FOLDER && /\.(lock|new)$/.test(names.join("/")));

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
  if (isClutter(folder.name)) return;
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
