// Locks, which keep two tabs from changing the same work, and stopping a machine that has lost its
// locks.

/** @import {Handlers} from "./machine.js" */
import { forgetLookUps } from "./disk.js";
import { warn } from "./messages.js";
import { recall, remember } from "./page.js";
import { driveName } from "./store.js";

/** @type {Map<string, () => void>} The way to free each lock that this tab holds. */
const unlockers = new Map();
/** @type {Map<string, Promise<unknown>>} For each lock, when the browser has taken it back. */
const releases = new Map();

// A browser frees a page's locks when it keeps the page for the Back button. Another tab may since
// have taken over this one's work, so the machine stops for good, and the page loads again.
let wasSuspended = false;
window.addEventListener("pagehide", ({ persisted }) => (wasSuspended ||= persisted));
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// A page with no https gets no locks. There only the newest tab runs.
const NEWEST_TAB = `newest tab of ${driveName}`;
const thisTab = String(Math.random());
if (!navigator.locks) remember(NEWEST_TAB, thisTab);

/** Whether the machine must not touch the drive again. */
export function hasLostLocks() {
  const wasReplaced = !navigator.locks && (recall(NEWEST_TAB) ?? thisTab) !== thisTab;
  if (wasReplaced) warn("Dosette has been opened in another tab. Your work is kept.", { "Use this tab": () => location.reload() });
  return wasSuspended || wasReplaced;
}

/** @type {(name: string) => Promise<boolean>} */
async function tryLock(name) {
  if (unlockers.has(name)) return false;
  forgetLookUps();
  await releases.get(name);
  return new Promise((resolve) => {
    /** @param {unknown} isFree */
    const hold = (isFree) => {
      resolve(Boolean(isFree));
      return isFree && new Promise((unlock) => unlockers.set(name, () => unlock(undefined)));
    };
    // A browser that refuses to store files also refuses locks, and then no other tab can be harmed.
    const request = navigator.locks?.request(`${driveName} ${name}`, { ifAvailable: true }, hold).catch(() => hold(true));
    releases.set(name, Promise.resolve(request ?? hold(true)));
  });
}

/** @type {Handlers} */
export const lockHandlers = {
  lock: async ({ name }) => ({ value: await tryLock(name) }),
  unlock({ name }) {
    unlockers.get(name)?.();
    unlockers.delete(name);
  },
};
