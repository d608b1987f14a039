// The secret tokens that give this browser its seats back. Each is stored under its link's path.

const RECENT = "dosette recent";
const MOST_RECENT = 8;

/** The link's path, the same with or without a final slash. */
const path = location.pathname.toLowerCase().replace(/\/+$/, "");

/** A browser may refuse its storage. The seat then lasts only as long as the page. */
let latest = read(`dosette ${path}`);

/**
 * This link's token, and then those from the host's other links. The host uses whichever belongs
 * to a guest, so a guest who scans a replaced link keeps the same seat.
 * @returns {{token: string | null, others: string[]}}
 */
export function tokens() {
  const others = [read(`dosette ${path}/`), ...recent()].filter((it) => it !== null);
  return { token: latest, others };
}

/** @param {string} token */
export function keepToken(token) {
  latest = token;
  try {
    localStorage.setItem(`dosette ${path}`, token);
    localStorage.setItem(RECENT, [...new Set([token, ...recent()])].slice(0, MOST_RECENT).join(" "));
  } catch {
    // The browser refused to store the token, but the variable `latest` keeps it until the page
    // closes.
  }
}

/** @returns {string[]} */
function recent() {
  return read(RECENT)?.split(" ") ?? [];
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
