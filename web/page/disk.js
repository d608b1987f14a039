// The machine's messages about files and locks, and what the user is told when the store fails.

/** @import {Answer, Bytes, Handlers} from "./machine.js" */
import { warn } from "./page.js";
import * as store from "./store.js";

/** The free space that DIR shows in a browser that will not tell. */
const ASSUMED_FREE_BYTES = 20_000_000;

/** This dispatches the event "change" after each write to the drive. */
export const drive = new EventTarget();
/** @type {Map<string, (value: unknown) => void>} */
const unlockers = new Map();
let hasAskedToPersist = false;

/**
 * Formats a time as the machine stores it: ISO 8601 in the user's time zone, with no offset.
 * @param {Date} date
 */
export function localTime(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, -1);
}

/**
 * Turns the outcome of some work on the store into an answer for the machine.
 * @param {Promise<unknown>} work
 * @returns {Promise<Answer>}
 */
async function answer(work) {
  try {
    const value = await work;
    return value instanceof Uint8Array ? { bytes: /** @type {Bytes} */ (value) } : { value };
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (name === "NotFoundError") return { error: "missing" };
    if (name === "QuotaExceededError") {
      warn("This browser's storage is full, so nothing more can be kept. Delete some files.");
      return { error: "full" };
    }
    const isOutdated = name === "VersionError";
    warn(`Nothing can be kept: ${isOutdated ? "drive C: is from a newer Dosette. Reload the page" : "this browser refuses to store files"}.`);
    return { error: "refused" };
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
  replace: ({ path, modified }, bytes) => change(store.replace(path, bytes.slice(), modified ?? localTime())),
  append: ({ path, modified, isText }, bytes) => change(store.append(path, bytes.slice(), modified ?? localTime(), isText)),
  truncate: ({ path, size }) => change(store.truncate(path, size)),
  remove: ({ path }) => change(store.remove(path)),
  rename: ({ path, to }) => change(store.renameFile(path, to)),
  setReadOnly: ({ path, on }) => change(store.setReadOnly(path, on)),
  makeDirectory: ({ path }) => change(store.makeDirectory(path, localTime())),
  async freeBytes() {
    const { quota = ASSUMED_FREE_BYTES, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
    return { value: Math.max(0, Math.floor(quota - usage)) };
  },
  lock: async ({ name }) => ({ value: await tryLock(name) }),
  unlock: ({ name }) => unlockers.get(name)?.(undefined),
};
