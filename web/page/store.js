// The files of drive C:, in IndexedDB. This only stores: DOS's rules are applied in Rust first.
//
// Each change is one transaction, so a closed tab, a full store or another tab never leaves half a
// file. A file is one row in "entries" and any number of rows in "pieces", which are keyed by the
// file's path and the piece's offset. docs/formats.md has the details.

/** @import {Bytes} from "./machine.js" */
/** @typedef {{path: string, parent: string, size: number, modified: string, isDirectory: boolean, isReadOnly: boolean}} Entry */
/** @typedef {{entries: IDBObjectStore, pieces: IDBObjectStore}} Tables */

const VERSION = 1;
const CTRL_Z = 0x1a;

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
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => Promise<T>} work
 */
async function transact(mode, work) {
  database = database?.catch(open) ?? open();
  const transaction = (await database).transaction(["entries", "pieces"], mode);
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

/** @param {string} path */
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
/** @param {string} path */
const piecesOf = (path) => IDBKeyRange.bound([path, 0], [path, Infinity]);
/** @type {(tables: Tables, path: string) => Promise<Entry | undefined>} */
const find = ({ entries }, path) => resultOf(entries.get(path));
/** @type {(path: string, modified: string) => Entry} */
const emptyFile = (path, modified) => ({ path, parent: parentOf(path), size: 0, modified, isDirectory: false, isReadOnly: false });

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

/** @type {(path: string, bytes: Bytes, modified: string) => Promise<void>} */
export const replace = (path, bytes, modified) => transact("readwrite", async (tables) => put(tables, emptyFile(path, modified), bytes));

/**
 * Adds a new piece to a file, so that appending costs the same however large the file is. As in DOS,
 * appended text makes the file if it is missing, and goes over a Ctrl-Z at the file's end.
 * @type {(path: string, bytes: Bytes, modified: string, isText: boolean) => Promise<void>}
 */
export const append = (path, bytes, modified, isText) =>
  transact("readwrite", async (tables) => {
    const old = isText ? ((await find(tables, path)) ?? emptyFile(path, modified)) : await findExisting(tables, path);
    let { size } = old;
    const last = isText ? await resultOf(tables.pieces.openCursor(piecesOf(path), "prev")) : null;
    if (last?.value.at(-1) === CTRL_Z) {
      last?.update(last.value.slice(0, -1));
      size--;
    }
    if (bytes.length > 0) tables.pieces.put(bytes, [path, size]);
    tables.entries.put({ ...old, modified, size: size + bytes.length });
  });

/** @type {(path: string, size: number) => Promise<void>} */
export const truncate = (path, size) =>
  transact("readwrite", async (tables) => put(tables, await findExisting(tables, path), (await content(tables, path)).slice(0, size)));

/** @type {(path: string) => Promise<void>} */
export const remove = (path) => transact("readwrite", async (tables) => erase(tables, path));

/** @type {(path: string, to: string) => Promise<void>} */
export const renameFile = (path, to) =>
  transact("readwrite", async (tables) => {
    const [old, bytes] = [await findExisting(tables, path), await content(tables, path)];
    erase(tables, path);
    put(tables, { ...old, path: to, parent: parentOf(to) }, bytes);
  });

/** @type {(path: string, isReadOnly: boolean) => Promise<void>} */
export const setReadOnly = (path, isReadOnly) =>
  transact("readwrite", async (tables) => void tables.entries.put({ ...(await findExisting(tables, path)), isReadOnly }));

/** @type {(path: string, modified: string) => Promise<void>} */
export const makeDirectory = (path, modified) =>
  transact("readwrite", async (tables) => void tables.entries.put({ ...emptyFile(path, modified), isDirectory: true }));
