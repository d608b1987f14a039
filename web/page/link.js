// What the page's address asks for. src/browser/link.rs decides how much of that is safe to obey.

/**
 * The query parameters that start a program. A reload ignores them, and the home screen offers to
 * continue instead.
 */
const STARTERS = ["run", "galaxy"];

// The browser keeps `history.state` through a reload, and has none for a link that is opened afresh.
const isReload = Boolean(history.state?.wasObeyed);
const query = [...new URLSearchParams(location.search)].filter(([name]) => !(isReload && STARTERS.includes(name.toLowerCase())));

/** A letter of a war by mail follows the "#", which a browser never sends to a server. */
const hasLetter = () => location.hash.includes("WARPMAIL");

// A link that differs only after the "#" does not load the page again by itself.
window.addEventListener("hashchange", () => hasLetter() && location.reload());

/** Gives the page's address, the names and values after its "?", and any letter. The last two are given only once. */
export function takeLink() {
  const fragment = hasLetter() ? location.hash.slice(1) : null;
  // An invitation holds a seat's key, so it must not stay in the address bar, from where it could be shared.
  history.replaceState({ ...history.state, wasObeyed: true }, "", location.pathname + location.search);
  return { address: location.origin + location.pathname, query: query.splice(0), fragment };
}
