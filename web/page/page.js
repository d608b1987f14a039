// Helpers that all parts of the page share, for elements, downloads and the browser's small store.

/** A remembered value's key in localStorage is this prefix and its name. The 1 is the format's version. */
const KEY_PREFIX = "dosette 1 ";

/**
 * Finds an element of index.html, and checks its type.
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
 * Makes an element. A string among its children is always text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Makes a row of buttons from their labels and what each does.
 * @param {Record<string, () => unknown>} actions
 */
export function buttonRow(actions) {
  const buttons = Object.entries(actions).map(([label, onclick]) => make("button", { onclick }, label));
  return make("div", { className: "buttons" }, ...buttons);
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  // With this type a browser saves the file under its own name, and never runs it as a page.
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(KEY_PREFIX + name, value);
  } catch {
    // A browser that refuses to store anything starts with the defaults each time.
  }
}

/** @type {(name: string) => string | null} */
export function recall(name) {
  try {
    return localStorage.getItem(KEY_PREFIX + name);
  } catch {
    return null;
  }
}
