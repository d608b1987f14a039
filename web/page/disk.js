// The machine's messages about files and locks, and what the user is told when the store fails.

/** @import {Answer, Bytes, Handlers} from "./machine.js" */
import { warn } from "./page.js";
import * as store from "./store.js";

/** What DIR shows as free where a browser will not say. */
const ASSUMED_FREE_BYTES = 20_000_000;

/** Gets the event "change" after each write. */
export const drive = new EventTarget();
/** @type {Map<string, (value: unknown) => void>} */
const unlockers = new Map();
let hasAskedToPersist = false;

/**
 * A time on the user's own clock, as the machine reads dates.
 * @param {Date} date
 */
export function localTime(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, -1);
}

/**
 * @param {Promise<unknown>} work
 * @returns {Promise<Answer>}
 */
async function answer(work) {
  try {
    const value = await work;
    return value instanceof Uint8Array ? { bytes: /** @type {Bytes} */ (value) } : { value };
  } catch (error) {
    if (error instanceof store.DiskError) return { error: error.message };
    const name = error instanceof Error ? error.name : "";
    if (name === "QuotaExceededError") {
      warn("This browser's storage is full, so nothing more can be kept. Delete some files.");
      return { error: "DiskFull" };
    }
    const isOutdated = name === "VersionError";
    warn(`Nothing can be kept: ${isOutdated ? "drive C: is from a newer Dosette. Reload the page" : "this browser refuses to store files"}.`);
    return { error: "the browser refuses to store files" };
  }
}

/** @param {Promise<unknown>} work */
async function change(work) {
  const outcome = await answer(work);
  if (!outcome.error) {
    warn("");
    drive.dispatchEvent(new Event("change"));
  }
  return outcome;
}

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
function tryLock(name) {
  return new Promise((resolve) => {
    /** @param {Lock | null} lock */
    const hold = (lock) => {
      resolve(lock !== null);
      return lock && new Promise((unlock) => unlockers.set(name, unlock));
    };
    // A page with no https, or with its storage refused, gets no locks and goes on without them.
    Promise.resolve()
      .then(() => navigator.locks.request(`${store.driveName} ${name}`, { ifAvailable: true }, hold))
      .catch(() => resolve(true));
  });
}

/** @type {Handlers} */
export const diskHandlers = {
  fillIfNew({ sizes, modified }, bytes) {
    let end = 0;
    const files = sizes.map((/** @type {[string, number]} */ [name, size]) => [name, bytes.slice(end, (end += size))]);
    return change(store.fillIfNew(files, modified));
  },
  entry: ({ path }) => answer(store.entry(path)),
  list: ({ path }) => answer(store.list(path)),
  read: ({ path }) => answer(store.read(path)),
  checkWritable: ({ path }) => answer(store.checkWritable(path)),
  write({ path, modified, how }, bytes) {
    // Once the user has a file of their own here, the browser is asked not to clear it to make room.
    if (modified && !hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    hasAskedToPersist ||= Boolean(modified);
    return change(store.write(path, bytes.slice(), modified ?? localTime(), how));
  },
  truncate: ({ path, size }) => change(store.truncate(path, size)),
  removeFile: ({ path }) => change(store.removeFile(path)),
  rename: ({ path, to, replaces }) => change(store.rename(path, to, replaces)),
  setReadOnly: ({ path, on }) => change(store.setReadOnly(path, on)),
  makeDirectory: ({ path }) => change(store.makeDirectory(path, localTime())),
  removeDirectory: ({ path }) => change(store.removeDirectory(path)),
  async freeBytes() {
    const { quota = ASSUMED_FREE_BYTES, usage = 0 } = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
    return { value: Math.max(0, Math.floor(quota - usage)) };
  },
  lock: async ({ name }) => ({ value: await tryLock(name) }),
  unlock: ({ name }) => unlockers.get(name)?.(undefined),
};
