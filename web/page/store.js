// Drive C: in IndexedDB. Each change is one transaction, so a closed tab, a full store or another
// tab never leaves half a file. docs/formats.md describes what is stored.

/** @import {Bytes} from "./machine.js" */
/** @typedef {{path: string, parent: string, size: number, modified: string, isDirectory: boolean, isReadOnly: boolean}} Entry */
/** @typedef {{entries: IDBObjectStore, pieces: IDBObjectStore}} Tables */

const VERSION = 1;
/** The machine's own files, which DOS does not see, have the place that they have in a native C:. */
const OWN_FOLDER = ".dosette";

/** A fault that DOS has a message for. src/host/browser/page.rs lists their names. */
export class DiskError extends Error {}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Every version of the page at one address shares a drive, and a copy at another has its own. */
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

/**
 * Whether there is no store yet. A browser that cannot say is taken to have one. A store that is
 * there takes a while to open, so that starts at once, and `transact` meets any fault again.
 */
const isAbsent = (async () => {
  if (!(await indexedDB.databases()).some(({ name }) => name === driveName)) return true;
  (database ??= open()).catch(() => {});
  return false;
})().catch(() => false);

export const isFirstVisit = async () => (await isAbsent) && !database;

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

/** @type {(name: string) => never} */
function fail(name) {
  throw new DiskError(name);
}

/** @type {(tables: Tables, path: string) => Promise<Entry>} */
async function findFile(tables, path) {
  const entry = (await find(tables, path)) ?? fail("FileNotFound");
  return entry.isDirectory ? fail("IsDirectory") : entry;
}

/**
 * Checks that a file could be put at `path`, and gives any that is there.
 * @type {(tables: Tables, path: string) => Promise<Entry | undefined>}
 */
async function findWritable(tables, path) {
  const parent = parentOf(path);
  if (parent && !parent.startsWith(OWN_FOLDER) && !(await find(tables, parent))?.isDirectory) fail("PathNotFound");
  const entry = await find(tables, path);
  if (entry?.isDirectory) fail("IsDirectory");
  if (entry?.isReadOnly) fail("ReadOnly");
  return entry;
}

/** @type {(tables: Tables, path: string) => Promise<Bytes>} */
async function content(tables, path) {
  const bytes = new Uint8Array((await findFile(tables, path)).size);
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
 * Gives a drive with nothing on it these files, and leaves any other as it is.
 * @type {(files: [string, Bytes][], modified: string) => Promise<void>}
 */
export const fillIfNew = (files, modified) =>
  transact("readwrite", async (tables) => {
    if (await resultOf(tables.entries.count())) return;
    for (const [path, bytes] of files) put(tables, emptyFile(path, modified), bytes);
  });

/** @type {(path: string) => Promise<Entry>} */
export const entry = (path) => transact("readonly", async (tables) => (await find(tables, path)) ?? fail("FileNotFound"));

/** @type {(directory: string) => Promise<Entry[]>} */
export const list = (directory) => transact("readonly", ({ entries }) => resultOf(entries.index("parent").getAll(directory)));

/** @type {() => Promise<Entry[]>} */
export const everything = () => transact("readonly", ({ entries }) => resultOf(entries.getAll()));

/** @type {(path: string) => Promise<Bytes>} */
export const read = (path) => transact("readonly", (tables) => content(tables, path));

/** @type {(path: string) => Promise<void>} */
export const checkWritable = (path) => transact("readonly", async (tables) => void (await findWritable(tables, path)));

/**
 * An addition is a piece of its own, so it costs the same however large the file is.
 * @type {(path: string, bytes: Bytes, modified: string, how: "Create" | "Replace" | "Append" | "AppendText") => Promise<void>}
 */
export const write = (path, bytes, modified, how) =>
  transact("readwrite", async (tables) => {
    if (how === "Create" && (await find(tables, path))) fail("AlreadyExists");
    const old = await findWritable(tables, path);
    if (!old && how === "Append") fail("FileNotFound");
    if (!old || how === "Replace") return put(tables, emptyFile(path, modified), bytes);
    let { size } = old;
    const last = await resultOf(tables.pieces.openCursor(piecesOf(path), "prev"));
    // DOS writes over the Ctrl-Z that may end a text file.
    if (how === "AppendText" && last?.value.at(-1) === 0x1a) {
      last.update(last.value.slice(0, -1));
      size--;
    }
    if (bytes.length > 0) tables.pieces.put(bytes, [path, size]);
    tables.entries.put({ ...old, modified, size: size + bytes.length });
  });

/** @type {(path: string, size: number) => Promise<void>} */
export const truncate = (path, size) =>
  transact("readwrite", async (tables) => {
    const file = (await findWritable(tables, path)) ?? fail("FileNotFound");
    put(tables, file, (await content(tables, path)).slice(0, size));
  });

/** @type {(path: string) => Promise<void>} */
export const removeFile = (path) =>
  transact("readwrite", async (tables) => erase(tables, ((await findWritable(tables, path)) ?? fail("FileNotFound")).path));

/**
 * Renames a file, or a directory with all that is in it.
 * @type {(path: string, to: string, replaces: boolean) => Promise<void>}
 */
export const rename = (path, to, replaces) =>
  transact("readwrite", async (tables) => {
    const found = (await find(tables, path)) ?? fail("FileNotFound");
    if (found.isReadOnly) fail("ReadOnly");
    if (!replaces && (await find(tables, to))) fail("AlreadyExists");
    if (to.startsWith(`${path}/`)) fail("PathNotFound");
    await findWritable(tables, to);
    // "0" is the character after "/".
    const inside = await resultOf(tables.entries.getAll(IDBKeyRange.bound(`${path}/`, `${path}0`, false, true)));
    for (const old of [found, ...inside]) {
      const moved = to + old.path.slice(path.length);
      const bytes = old.isDirectory ? new Uint8Array() : await content(tables, old.path);
      erase(tables, old.path);
      put(tables, { ...old, path: moved, parent: parentOf(moved) }, bytes);
    }
  });

/** @type {(path: string, isReadOnly: boolean) => Promise<void>} */
export const setReadOnly = (path, isReadOnly) =>
  transact("readwrite", async (tables) => void tables.entries.put({ ...(await findFile(tables, path)), isReadOnly }));

/** @type {(path: string, modified: string) => Promise<void>} */
export const makeDirectory = (path, modified) =>
  transact("readwrite", async (tables) => {
    if (await find(tables, path)) fail("AlreadyExists");
    await findWritable(tables, path);
    tables.entries.put({ ...emptyFile(path, modified), isDirectory: true });
  });

/** @type {(path: string) => Promise<void>} */
export const removeDirectory = (path) =>
  transact("readwrite", async (tables) => {
    if (!(await find(tables, path))?.isDirectory) fail("PathNotFound");
    if (await resultOf(tables.entries.index("parent").count(path))) fail("NotEmpty");
    erase(tables, path);
  });
