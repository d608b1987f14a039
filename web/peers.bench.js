// Dosette beside js-dos in one Chromium: the download, the time to the first prompt, and idle CPU.
// Run web/build, and then `npm ci && node peers.bench.js` in web/. It fetches js-dos from npm.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Tab, launch, newFolder, serve, until, withoutJspi } from "./tests/support.js";

const VISITS = 21;
const IDLE_SECONDS = 10;

/** js-dos's own player, with no program. The prompt has come with the first frame after DOS writes it. */
function jsDosSite() {
  const folder = newFolder();
  execFileSync("npm", ["install", "--silent", "--prefix", folder, "js-dos@8.4.1"]);
  const dist = path.join(folder, "node_modules/js-dos/dist");
  fs.writeFileSync(
    path.join(dist, "index.html"),
    `<!doctype html><link rel="stylesheet" href="js-dos.css"><script src="js-dos.js"></script>
    <div id="dos" style="position: fixed; inset: 0"></div>
    <script>
      const watch = (events) => events.onStdout((text) => text.includes(">") && events.onFrame(() => (window.promptAt ??= performance.now())));
      const onEvent = (event, dos) => event === "ci-ready" && watch(dos.events());
      Dos(document.getElementById("dos"), { dosboxConf: "[autoexec]", pathPrefix: "emulators/", autoStart: true, noCloud: true, noNetworking: true, onEvent });
    </script>`,
  );
  return dist;
}

/** Dosette sets this text once it has drawn the picture. The rest of its code may come after that. */
function watchForPrompt() {
  const look = () => document.getElementById("screen-text")?.textContent.includes("C:\\>") && (window.promptAt ??= performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  const { instantiate, Suspending } = WebAssembly;
  window.isLoading = Boolean(Suspending);
  WebAssembly.instantiate = (code, imports) =>
    instantiate(code, imports).finally(() => imports.primary && Object.assign(window, { isLoading: false, loadedAt: performance.now() }));
}

async function cpuSeconds(browser) {
  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

/** A first visit: a new port has no cache, and no drive. */
async function visit(browser, { folder, prepare }, isIdleWanted) {
  // Closing the last entrant's tab takes the browser a while, which must not count against this one.
  await sleep(1000);
  const site = await serve(folder);
  const tab = await Tab.open(browser, site.url, { prepare });
  const times = () => window.promptAt && !window.isLoading && { prompt: window.promptAt, loaded: window.loadedAt ?? window.promptAt };
  const milliseconds = await until(() => sleep(100).then(() => tab.page.evaluate(times)));
  const early = site.requests.slice(0, site.requests.findIndex((name) => name.endsWith("service-worker.js")) >>> 0);
  const files = [...new Set(early)].map((name) => name.replace("/some/where", site.folder)).filter((file) => fs.existsSync(file));
  const result = { milliseconds, bytes: files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0) };
  if (isIdleWanted) {
    await sleep(5000);
    const before = await cpuSeconds(browser);
    await sleep(IDLE_SECONDS * 1000);
    const spent = [...(await cpuSeconds(browser))].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
    result.idlePercent = (100 * spent) / IDLE_SECONDS;
  }
  await tab.page.close();
  site.stop();
  return result;
}

const entrants = [
  { name: "js-dos", folder: jsDosSite(), prepare: [], visits: [] },
  { name: "Dosette", prepare: [watchForPrompt], visits: [] },
  { name: "Dosette without JSPI", prepare: [withoutJspi, watchForPrompt], visits: [] },
];
const browser = await launch("Chromium");
for (let round = 1; round <= VISITS; round++) {
  for (const entrant of entrants) entrant.visits.push(await visit(browser, entrant, round === VISITS));
}
await browser.close();
const median = (times) => Math.round(times.sort((a, b) => a - b)[VISITS >> 1]);
console.table(
  entrants.map(({ name, visits }) => ({
    name,
    "kB gzipped": Math.round(visits[0].bytes / 1000),
    "median ms to prompt": median(visits.map((it) => it.milliseconds.prompt)),
    "and to all code loaded": median(visits.map((it) => it.milliseconds.loaded)),
    "idle % of a core": Number(visits.at(-1).idlePercent.toFixed(1)),
  })),
);
