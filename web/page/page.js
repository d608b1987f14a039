// What all parts of the page share: finding elements, messages to the user, and downloads.

const NOTICE_MILLISECONDS = 6000;
let noticeTimer = 0;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
}

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function notify(text) {
  const notice = element("notice", HTMLElement);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

/**
 * Shows a message until it is replaced. An empty one shows nothing.
 * @param {string} text
 */
export function warn(text) {
  element("warning", HTMLElement).textContent = text;
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const link = document.createElement("a");
  // With this type a browser saves the file under its own name, and never runs it as a page.
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
