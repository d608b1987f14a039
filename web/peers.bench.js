// Dosette beside js-dos in one Chromium: the download, the time from the start of a visit until a
// typed key appears, and idle CPU.
//
// Run web/build, and then `npm ci && node peers.bench.js` in web/. It fetches js-dos from npm.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Tab, launch, newFolder, serve, until, withoutJspi } from "./tests/support.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const IDLE_SECONDS = 4;
/** Closing a tab takes the browser a while, which must not count against the next visit. */
const REST_MILLISECONDS = 400;
const BYTES_A_MILLISECOND = { loopback: Infinity, "20 Mbit/s": 2500 };

/** js-dos's own player, with no program. The key is typed as soon as its DOS has started. */
function jsDosSite() {
  const folder = newFolder();
  execFileSync("npm", ["install", "--silent", "--prefix", folder, "js-dos@8.4.1"]);
  const dist = path.join(folder, "node_modules/js-dos/dist");
  fs.writeFileSync(
    path.join(dist, "index.html"),
    `<!doctype html><link rel="stylesheet" href="js-dos.css"><script src="js-dos.js"></script>
    <div id="dos" style="position: fixed; inset: 0"></div>
    <script>
      function watch(dos) {
        dos.events().onStdout((text) => text.includes(">") && dos.simulateKeyPress("Q".charCodeAt(0)));
        // The key appears in row 15 and column 4, counting from 0, of cells that are 8 by 16 pixels.
        const start = 3 * ((15 * 16 + 8) * 640 + 4 * 8);
        dos.events().onFrame((rgb) => rgb.subarray(start, start + 3 * 8).some(Boolean) && (window.keyShownAt ??= performance.now()));
      }
      const onEvent = (event, dos) => event === "ci-ready" && watch(dos);
      Dos(document.getElementById("dos"), { dosboxConf: "[autoexec]", pathPrefix: "emulators/", autoStart: true, noCloud: true, noNetworking: true, onEvent });
    </script>`,
  );
  return dist;
}

/** Types a key as soon as the prompt shows. Dosette sets the screen's text after it has drawn the picture. */
function typeInDosette() {
  let hasTyped = false;
  const look = () => {
    const screen = document.getElementById("screen-text")?.textContent ?? "";
    if (screen.includes("C:\\>q")) window.keyShownAt ??= performance.now();
    else if (screen.includes("C:\\>")) hasTyped ||= document.execCommand("insertText", false, "q");
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
}

const gzipped = new Map();
const gzipOf = (file) => gzipped.get(file) ?? gzipped.set(file, gzipSync(fs.readFileSync(file))).get(file);

/** Serves files as GitHub Pages does, gzipped and cacheable, over one link that all requests share. */
async function host(folder, bytesAMillisecond) {
  const site = Object.assign(await serve(folder), { files: new Set() });
  let linkFreeAt = 0;
  site.send = async (response, file) => {
    site.files.add(file);
    response.writeHead(200, { "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    const body = gzipOf(file);
    const packetBytes = Math.min(16 * bytesAMillisecond, body.length);
    linkFreeAt = Math.max(linkFreeAt, performance.now());
    for (let start = 0; start < body.length; start += packetBytes) {
      const packet = body.subarray(start, start + packetBytes);
      linkFreeAt += packet.length / bytesAMillisecond;
      if (linkFreeAt > performance.now()) await sleep(linkFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
  return site;
}

async function idlePercent(browser) {
  const session = await browser.target().createCDPSession();
  const cpuSeconds = async () => new Map((await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  await sleep(2000);
  const before = await cpuSeconds();
  await sleep(IDLE_SECONDS * 1000);
  const spent = [...(await cpuSeconds())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  return Number(((100 * spent) / IDLE_SECONDS).toFixed(1));
}

/** Times a first visit and a returning one. A new port has no cache, and no drive. */
async function visitTwice(browser, entrant, speed) {
  const site = await host(entrant.folder, BYTES_A_MILLISECOND[speed]);
  for (const visit of ["first", "returning"]) {
    await sleep(REST_MILLISECONDS);
    const { page } = await Tab.open(browser, site.url, { prepare: entrant.prepare });
    (entrant.times[`${visit}, ${speed}`] ??= []).push(await until(() => sleep(100).then(() => page.evaluate(() => window.keyShownAt))));
    if (entrant.worksOffline) await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    entrant.bytes ??= [...site.files].reduce((sum, file) => sum + gzipOf(file).length, 0);
    entrant.idle ??= await idlePercent(browser);
    await page.close();
  }
  site.stop();
}

const entrants = [
  { name: "js-dos", folder: jsDosSite(), prepare: [], times: {} },
  { name: "Dosette", prepare: [typeInDosette], worksOffline: true, times: {} },
  { name: "Dosette without JSPI", prepare: [withoutJspi, typeInDosette], worksOffline: true, times: {} },
];
const browser = await launch("Chromium");
for (let round = 0; round < ROUNDS; round++) {
  for (const speed in BYTES_A_MILLISECOND) {
    for (const entrant of entrants) await visitTwice(browser, entrant, speed);
  }
}
await browser.close();

const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
const column = ({ times, bytes, idle }) => ({
  ...Object.fromEntries(Object.entries(times).map(([visit, all]) => [`ms to a key, ${visit}`, median(all)])),
  "kB gzipped": Math.round(bytes / 1000),
  "idle % of a core": idle,
});
const rowOf = (measure) => Object.fromEntries(entrants.map((entrant) => [entrant.name, column(entrant)[measure]]));
console.table(Object.fromEntries(Object.keys(column(entrants[0])).map((measure) => [measure, rowOf(measure)])));
