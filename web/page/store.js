// The files of drive C:, in IndexedDB. This only stores: DOS's rules are applied in Rust first.
//
// Each change is one transaction, so a closed tab, a full store or another tab never leaves half a
// file. A file is one row in "entries" and any number of rows in "pieces", which are keyed by the
// file's path and the piece's offset. docs/formats.md has the details.

/** @import {Bytes} from "./machine.js" */
/** @typedef {{path: string, parent: string, size: number, modified: string, isDirectory: boolean, isReadOnly: boolean}} Entry */
/** @typedef {{entry: Entry, bytes: Bytes}} StoredFile */
/** @typedef {{entries: IDBObjectStore, pieces: IDBObjectStore}} Tables */

const VERSION = 1;
const LOST_CONNECTION = ["UnknownError", "InvalidStateError"];
const CTRL_Z = 0x1a;
/** Dosette's own files, which DOS does not see, are in this folder, as they are on the desktop. */
export const OWN_FOLDER = ".dosette";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The database is named after the page's folder, so two copies of Dosette on one site have a drive each. */
export const driveName = `dosette ${new URL(".", location.href).pathname}`;

async function open() {
  const request = indexedDB.open(driveName, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "path" }).createIndex("parent", "parent");
    request.result.createObjectStore("pieces");
  };
  const opened = await resultOf(request);
  // A newer Dosette in another tab could not upgrade the store while this one held it open.
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = undefined;
  };
  return opened;
}

// Opening takes a while, so it starts while the machine is still being fetched.
/** @type {Promise<IDBDatabase> | undefined} */
let database = open();
database.catch(() => {});

/**
 * Does some work in one transaction. Safari breaks a background tab's connection without saying so,
 * and the work is then done again on a new one. It may have been stored already, so it must be safe
 * to do twice.
 * @type {<T>(mode: IDBTransactionMode, work: (tables: Tables) => Promise<T>) => Promise<T>}
 */
async function transact(mode, work) {
  database = database?.catch(open) ?? open();
  const connection = await database;
  try {
    return await attempt(connection, mode, work);
  } catch (error) {
    if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
    connection.close();
    // Other work that failed at the same moment may have opened the new connection already.
    database = database?.then((current) => (current === connection ? open() : current), open) ?? open();
    return attempt(await database, mode, work);
  }
}

/** @type {<T>(connection: IDBDatabase, mode: IDBTransactionMode, work: (tables: Tables) => Promise<T>) => Promise<T>} */
async function attempt(connection, mode, work) {
  const transaction = connection.transaction(["entries", "pieces"], mode);
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  try {
    const result = await work({ entries: transaction.objectStore("entries"), pieces: transaction.objectStore("pieces") });
    if (mode === "readwrite" && (await ended).type === "abort") throw transaction.error;
    return result;
  } catch (error) {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}

/** @type {(entry: Entry) => boolean} */
export const isOwn = ({ path }) => path.startsWith(`${OWN_FOLDER}/`);
/** @type {(parent: string, name: string) => string} */
export const join = (parent, name) => (parent ? `${parent}/${name}` : name);
/** @param {string} path */
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
/** @param {string} path */
const piecesOf = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);
/** @type {(tables: Tables, path: string) => Promise<Entry | undefined>} */
const find = ({ entries }, path) => resultOf(entries.get(path));
/** @type {(path: string, modified: string) => Entry} */
export const emptyFile = (path, modified) => ({ path, parent: parentOf(path), size: 0, modified, isDirectory: false, isReadOnly: false });

/**
 * Finds an entry that should be there, though another tab may just have removed it.
 * @type {(tables: Tables, path: string) => Promise<Entry>}
 */
async function findExisting(tables, path) {
  const entry = await find(tables, path);
  if (!entry) throw new DOMException(path, "NotFoundError");
  return entry;
}

/** @type {(tables: Tables, path: string) => Promise<Bytes>} */
async function content(tables, path) {
  const bytes = new Uint8Array((await findExisting(tables, path)).size);
  let offset = 0;
  for (const piece of await resultOf(tables.pieces.getAll(piecesOf(path)))) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** @type {(tables: Tables, entry: Entry, bytes: Bytes) => void} */
function put({ entries, pieces }, entry, bytes) {
  pieces.delete(piecesOf(entry.path));
  if (bytes.length > 0) pieces.put(bytes, [entry.path, 0]);
  entries.put({ ...entry, size: bytes.length });
}

/** @type {(tables: Tables, path: string) => void} */
function erase({ entries, pieces }, path) {
  pieces.delete(piecesOf(path));
  entries.delete(path);
}

/**
 * Puts these files on a drive whose root is empty, and leaves any other drive as it is.
 * @type {(files: [string, Bytes][], modified: string) => Promise<void>}
 */
export const fillIfNew = (files, modified) =>
  transact("readwrite", async (tables) => {
    if (await resultOf(tables.entries.index("parent").count(""))) return;
    for (const [path, bytes] of files) put(tables, emptyFile(path, modified), bytes);
  });

/** @type {(path: string) => Promise<Entry | undefined>} */
export const entry = (path) => transact("readonly", (tables) => find(tables, path));

/** @type {(directory: string) => Promise<Entry[]>} */
export const list = (directory) => transact("readonly", ({ entries }) => resultOf(entries.index("parent").getAll(directory)));

/** @type {() => Promise<Entry[]>} */
export const everything = () => transact("readonly", ({ entries }) => resultOf(entries.getAll()));

/** @type {(path: string) => Promise<Bytes>} */
export const read = (path) => transact("readonly", (tables) => content(tables, path));

/**
 * Reads the whole drive as it is at one moment.
 * @type {() => Promise<StoredFile[]>}
 */
export const snapshot = () =>
  transact("readonly", async (tables) => {
    const entries = await resultOf(tables.entries.getAll());
    return Promise.all(entries.map(async (entry) => ({ entry, bytes: await content(tables, entry.path) })));
  });

/** @type {(path: string, bytes: Bytes, modified: string) => Promise<void>} */
export const replace = (path, bytes, modified) => transact("readwrite", async (tables) => put(tables, emptyFile(path, modified), bytes));

/**
 * Adds a new piece to a file, so that appending costs the same however large the file is. As in DOS,
 * appended text makes the file if it is missing, and goes over a Ctrl-Z at the file's end.
 * @type {(path: string, bytes: Bytes, modified: string, isText: boolean) => Promise<void>}
 */
export function append(path, bytes, modified, isText) {
  /** @type {number | undefined} The size that the first attempt gave the file, if this is the second. */
  let newSize;
  return transact("readwrite", async (tables) => {
    const old = isText ? ((await find(tables, path)) ?? emptyFile(path, modified)) : await findExisting(tables, path);
    if (old.size === newSize && old.modified === modified) return;
    let { size } = old;
    const last = isText ? await resultOf(tables.pieces.openCursor(piecesOf(path), "prev")) : null;
    if (last?.value.at(-1) === CTRL_Z) {
      last?.update(last.value.slice(0, -1));
      size--;
    }
    if (bytes.length > 0) tables.pieces.put(bytes, [path, size]);
    newSize = size + bytes.length;
    tables.entries.put({ ...old, modified, size: newSize });
  });
}

/** @type {(path: string, size: number) => Promise<void>} */
export const truncate = (path, size) =>
  transact("readwrite", async (tables) => put(tables, await findExisting(tables, path), (await content(tables, path)).slice(0, size)));

/**
 * Cuts each file back to the offset `start`, and adds `parts` there. A stored piece of the file
 * must end exactly at `start`.
 * @type {(endings: {path: string, start: number, parts: Bytes[]}[], modified: string) => Promise<void>}
 */
export const replaceEndings = (endings, modified) =>
  transact("readwrite", async (tables) => {
    for (const { path, start, parts } of endings) {
      if (start > 0) await findExisting(tables, path);
      tables.pieces.delete(IDBKeyRange.bound([path, start], [path, Infinity]));
      let size = start;
      for (const part of parts) {
        if (part.length > 0) tables.pieces.put(part, [path, size]);
        size += part.length;
      }
      tables.entries.put({ ...emptyFile(path, modified), size });
    }
  });

/** @type {(files: StoredFile[], removals: string[]) => Promise<void>} */
export const putAndRemove = (files, removals) =>
  transact("readwrite", async (tables) => {
    for (const path of removals) erase(tables, path);
    for (const { entry, bytes } of files) put(tables, entry, bytes);
  });

/** @type {(path: string, to: string) => Promise<void>} */
export function renameFile(path, to) {
  let wasTried = false;
  return transact("readwrite", async (tables) => {
    if (wasTried && !(await find(tables, path))) return;
    const [old, bytes] = [await findExisting(tables, path), await content(tables, path)];
    erase(tables, path);
    put(tables, { ...old, path: to, parent: parentOf(to) }, bytes);
    wasTried = true;
  });
}

/** @type {(path: string, isReadOnly: boolean) => Promise<void>} */
export const setReadOnly = (path, isReadOnly) =>
  transact("readwrite", async (tables) => void tables.entries.put({ ...(await findExisting(tables, path)), isReadOnly }));

/** @type {(path: string, modified: string) => Promise<void>} */
export const makeDirectory = (path, modified) =>
  transact("readwrite", async (tables) => void tables.entries.put({ ...emptyFile(path, modified), isDirectory: true }));
