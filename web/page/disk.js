// The machine's messages about files, and what the user is told when the store fails.

/** @import {Answer, Bytes, Handlers} from "./machine.js" */
import { warn } from "./messages.js";
import * as store from "./store.js";

/** The free space that DIR shows in a browser that will not tell. */
const ASSUMED_FREE_BYTES = 20_000_000;

/** This dispatches "change" after each change to the drive, and also "saved" if a user's file was written. */
export const drive = new EventTarget();
/** @type {(error?: string) => void} */
let finishOpening = () => {};
const opening = new Promise((resolve) => (finishOpening = resolve));
/** @type {{sizes: Map<string, number>, modified: string}} The files that a new drive starts with. */
let samples = { sizes: new Map(), modified: "" };
let isWarningShown = false;
/** @type {Map<string, Promise<Answer>>} The answers to the machine's latest look-ups. */
const lookUps = new Map();

/**
 * DOS looks up the same names many times for one command, and each trip to the store is slow. So an
 * answer is reused until the machine next writes, waits or takes a lock.
 * @type {(question: string, work: () => Promise<unknown>) => Promise<Answer>}
 */
function lookUp(question, work) {
  const answer = lookUps.get(question) ?? reportingFaults(work());
  lookUps.set(question, answer);
  return answer;
}

export const forgetLookUps = () => lookUps.clear();

/** Waits until the machine has opened the drive, and fails if it could not. */
export async function whenDriveIsReady() {
  if (await opening) throw new Error("This browser refuses to store files");
}

/** @type {(entry: store.Entry) => boolean} */
export const isUntouchedSample = ({ path, size, modified }) =>
  samples.sizes.get(path) === size && Date.parse(modified) === Date.parse(samples.modified);

/** @param {boolean} wasFileSaved */
export function announceChange(wasFileSaved) {
  drive.dispatchEvent(new Event("change"));
  if (wasFileSaved) drive.dispatchEvent(new Event("saved"));
}

/**
 * Formats a time as the machine stores it: ISO 8601 in the user's time zone, with no offset.
 * @param {Date} date
 */
export function localTime(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, -1);
}

/**
 * Turns the outcome of some work on the store into an answer for the machine, and tells the user
 * if the store is full or refused.
 * @param {Promise<unknown>} work
 * @returns {Promise<Answer>}
 */
export async function reportingFaults(work) {
  try {
    const value = await work;
    return value instanceof Uint8Array ? { bytes: /** @type {Bytes} */ (value) } : { value };
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (name === "NotFoundError") return { error: "missing" };
    isWarningShown = true;
    if (name === "QuotaExceededError") {
      warn("This browser's storage is full, so nothing more can be kept. Delete some files.");
      return { error: "full" };
    }
    const isOutdated = name === "VersionError";
    warn(`Nothing can be kept: ${isOutdated ? "drive C: is from a newer Dosette. Reload the page" : "this browser refuses to store files"}.`);
    return { error: "refused" };
  }
}

/** @type {(work: Promise<unknown>, wasFileSaved?: boolean) => Promise<Answer>} */
async function change(work, wasFileSaved = false) {
  forgetLookUps();
  const answer = await reportingFaults(work);
  if (answer.error) return answer;
  if (isWarningShown) warn("");
  isWarningShown = false;
  announceChange(wasFileSaved);
  return answer;
}

/** @type {Handlers} */
export const diskHandlers = {
  async fillIfNew({ sizes, modified }, bytes) {
    let end = 0;
    const files = sizes.map((/** @type {[string, number]} */ [name, size]) => [name, bytes.slice(end, (end += size))]);
    samples = { sizes: new Map(sizes), modified };
    const answer = await change(store.fillIfNew(files, modified));
    finishOpening(answer.error);
    return answer;
  },
  entry: ({ path }) => lookUp(`entry ${path}`, () => store.entry(path)),
  list: ({ path }) => lookUp(`list ${path}`, () => store.list(path)),
  read: ({ path }) => reportingFaults(store.read(path)),
  replace: ({ path, modified }, bytes) => change(store.replace(path, bytes.slice(), modified ?? localTime()), Boolean(modified)),
  append: ({ path, modified, isText }, bytes) => change(store.append(path, bytes.slice(), modified ?? localTime(), isText), Boolean(modified)),
  truncate: ({ path, size }) => change(store.truncate(path, size)),
  remove: ({ path }) => change(store.putAndRemove([], [path])),
  rename: ({ path, to }) => change(store.renameFile(path, to)),
  setReadOnly: ({ path, on }) => change(store.setReadOnly(path, on)),
  makeDirectory: ({ path }) => change(store.makeDirectory(path, localTime())),
  async freeBytes() {
    const { quota = ASSUMED_FREE_BYTES, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
    return { value: Math.max(0, Math.floor(quota - usage)) };
  },
};
