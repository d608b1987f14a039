// What the page's address asks for. src/browser/link.rs decides how much of that is safe to obey.

/** These start a program, which a reload must not do again. The home screen offers to continue instead. */
const STARTERS = ["run", "galaxy"];

// The browser keeps `history.state` through a reload, and has none for a link that is opened afresh.
const isReload = Boolean(history.state?.wasObeyed);
const query = [...new URLSearchParams(location.search)].filter(([name]) => !(isReload && STARTERS.includes(name.toLowerCase())));

/** Gives the names and values after the "?". They are given once, and not again when the machine restarts. */
export function takeQuery() {
  history.replaceState({ ...history.state, wasObeyed: true }, "");
  return query.splice(0);
}
