// Working out where new files go among those that are on the drive, and which ones they replace.

/** @import {NewFile} from "./incoming.js" */
/** @import {Entry, StoredFile} from "./store.js" */
import { localTime } from "./disk.js";
import * as store from "./store.js";

/** A file of unfinished work. RESUME also lists one that is named after it, as `WARP-1.2.aside`. */
export const RECOVERY_FILE = /^(\.dosette\/recovery\/(?!ALFIE\.HISTORY|GUEST\.).*)\.(json|aside)$/;
/** DOS has no dates outside these years. */
const [EARLIEST, LATEST] = [Date.UTC(1980, 0, 2), Date.UTC(2099, 11, 30)];

/**
 * Makes two paths equal if DOS takes them for the same, as `fold` in src/pc/disk does.
 * @type {(path: string) => string}
 */
const fold = (path) => path.normalize().toLowerCase();

/** A set of changes to the drive, which are planned first and then stored all at once. */
export class Merge {
  /** @type {StoredFile[]} The files and folders to store, those in `clashes` included. */
  files = [];
  /** @type {StoredFile[]} The new files that would replace a different one. */
  clashes = [];
  /** @type {Set<string>} The folded paths of the new files. */
  #added = new Set();
  /** @type {Map<string, Entry>} What the drive holds, or soon will, by its folded path. */
  #taken;
  /** @type {(() => void)[]} Renamings wait until every new file is known, so that each gets a free name. */
  #renamings = [];

  /** @param {Entry[]} existing */
  constructor(existing) {
    this.#taken = new Map(existing.map((entry) => [fold(entry.path), entry]));
  }

  /** @param {string} path */
  includes(path) {
    return this.#added.has(fold(path));
  }

  /**
   * Reads a new file and finds its place. A file that the drive already has keeps its spelling.
   * @param {NewFile} file
   */
  async add({ names, time, isReadOnly = false, read }) {
    const modified = localTime(new Date(Math.min(Math.max(time || 0, EARLIEST), LATEST)));
    const parent = names.slice(0, read ? -1 : undefined).reduce((above, name) => this.#folder(above, name, modified), "");
    if (!read) return;
    const wanted = store.join(parent, names.at(-1) ?? "");
    const old = this.#taken.get(fold(wanted));
    if (old?.isDirectory) throw new Error(`${wanted} is the name of a folder`);
    if (this.includes(wanted)) throw new Error(`There are two files called ${wanted}`);
    const file = { entry: { ...store.emptyFile(old?.path ?? wanted, modified), isReadOnly }, bytes: await read() };
    const isClash = old && indexedDB.cmp(await store.read(old.path), file.bytes) !== 0;
    const stem = RECOVERY_FILE.exec(wanted)?.[1];
    this.#added.add(fold(wanted));
    if (!old) this.#taken.set(fold(wanted), file.entry);
    // Unfinished work never replaces other unfinished work: both are offered by RESUME.
    if (isClash && stem) this.#renamings.push(() => this.#rename(file, (number) => `${stem}.${number}.aside`));
    else if (isClash && store.isOwn(file.entry)) return;
    else if (isClash) this.clashes.push(file);
    this.files.push(file);
  }

  /** Gives each file in `clashes` a name such as "scores (2).csv", so that it replaces nothing. */
  keepBoth() {
    for (const file of this.clashes.splice(0)) {
      const { path } = file.entry;
      this.#rename(file, (number) => path.replace(/(\.[^./]*)?$/, (extension) => ` (${number})${extension}`));
    }
  }

  /** @param {string[]} removals The paths of files to delete in the same step. */
  store(removals) {
    for (const rename of this.#renamings.splice(0)) rename();
    return store.putAndRemove(this.files, removals);
  }

  /** @type {(file: StoredFile, numbered: (number: number) => string) => void} */
  #rename({ entry }, numbered) {
    let number = 2;
    while (this.#taken.has(fold(numbered(number)))) number++;
    entry.path = numbered(number);
    this.#taken.set(fold(entry.path), entry);
  }

  /**
   * Finds or makes a folder, and gives its path as it is spelled on the drive.
   * @type {(parent: string, name: string, modified: string) => string}
   */
  #folder(parent, name, modified) {
    const path = store.join(parent, name);
    const old = this.#taken.get(fold(path));
    if (old && !old.isDirectory) throw new Error(`${path} is the name of a file`);
    // Folders under `.dosette` are not stored as entries of their own.
    if (old || path.startsWith(store.OWN_FOLDER)) return old?.path ?? path;
    const entry = { ...store.emptyFile(path, modified), isDirectory: true };
    this.#taken.set(fold(path), entry);
    this.files.push({ entry, bytes: new Uint8Array() });
    return path;
  }
}
