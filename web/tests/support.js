// A static site on loopback, the browsers, and a tab that is used as a person would use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchWebKit } from "./webkit.js";

export const PROJECT = path.resolve(import.meta.dirname, "../..");
export const DOSETTE = process.env.DOSETTE ?? path.join(PROJECT, "target/debug/dosette");
export const PHONE = { width: 390, height: 760, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Only a failing test waits this long. PATIENCE is in seconds. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 90) * 1000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
const KEYS = { Esc: "Escape", Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight", Ctrl: "Control" };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dosette-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
export const newFolder = () => fs.mkdtempSync(path.join(scratch, "folder-"));

/** Waits until `look` gives something true, and returns that. */
export async function until(look, describeFailure = () => String(look)) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(15)) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(await describeFailure());
}

/**
 * Serves a folder from a sub-path, as a plain host would, with no special headers. A test can replace
 * the site's `send`, to make the network slow or faulty.
 */
export async function serve(folder = path.join(PROJECT, "web/dist")) {
  const site = { folder, requests: [], send: (response, file) => response.end(fs.readFileSync(file)) };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    site.requests.push(name);
    const file = path.join(site.folder, name.replace("/some/where/", ""));
    if (!name.startsWith("/some/where/") || !fs.existsSync(file)) return response.writeHead(404).end();
    site.send(response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream"), file);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

export async function launch(name) {
  if (name === "WebKit") return launchWebKit(newFolder(), until);
  const downloads = newFolder();
  const find = (programs) => execFileSync("sh", ["-c", programs.map((it) => `command -v ${it}`).join(" || ")]).toString().trim();
  const options =
    name === "Firefox"
      ? {
          browser: "firefox",
          executablePath: find(["firefox-esr", "firefox"]),
          extraPrefsFirefox: {
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            "browser.download.alwaysOpenPanel": false,
            "browser.download.open_pdf_attachments_inline": false,
            "pdfjs.disabled": true,
            // A browser with no screen would say that it has no mouse. This is a fine pointer that can hover.
            "ui.primaryPointerCapabilities": 6,
          },
        }
      : {
          executablePath: find(["chromium"]),
          downloadBehavior: { policy: "allow", downloadPath: downloads },
          // Chromium will not start as root with its sandbox on.
          args: ["--disable-gpu", "--disable-quic", "--disable-component-update", "--blink-settings=primaryPointerType=4"]
            .concat(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        };
  const browser = await puppeteer.launch({ ...options, timeout: PATIENCE_MILLISECONDS, defaultViewport: { width: 1100, height: 760 } });
  return Object.assign(browser, { name, downloads });
}

export class Tab {
  /** `prepare` runs in the page before any of its own code. */
  static async open(browser, url, { prepare = [], viewport } = {}) {
    const page = await browser.newPage();
    const tab = Object.assign(new Tab(), { browser, page, errors: [] });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => tab.errors.push(error.message));
    if (viewport) await page.setViewport(browser.name === "Firefox" ? { width: viewport.width, height: viewport.height } : viewport);
    for (const script of [keepsStorage, prepare].flat()) await page.evaluateOnNewDocument(script);
    await page.goto(url);
    return tab;
  }

  textOf(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  screen() {
    return this.textOf("#screen-text");
  }

  /** Waits for some text, or a pattern, in an element. */
  async expect(wanted, selector = "#screen-text") {
    const has = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    const failure = async () => `expected ${wanted} in ${selector}:\n${await this.textOf(selector)}\n${this.errors}`;
    await until(async () => assert.deepEqual(this.errors, []) || has(await this.textOf(selector)), failure);
  }

  /** Waits until the last line is an empty prompt. */
  prompt() {
    return this.expect(/C(:\\[A-Z]*)?>\s*$/);
  }

  /** Presses keys that are named as in a script. */
  async keys(names) {
    for (const name of names.split(" ")) {
      const chord = name.split("+").map((key) => KEYS[key] ?? (key === "Space" ? " " : key));
      for (const key of chord) await this.page.keyboard.down(key);
      for (const key of chord.reverse()) await this.page.keyboard.up(key);
    }
  }

  async line(text) {
    await this.page.keyboard.type(text);
    await this.keys("Enter");
  }

  /** Runs a DOS command on a cleared screen, and gives what it showed. */
  async dos(command) {
    await this.line("cls");
    await this.expect(/^\s*C(:\\[A-Z]*)?>\s*$/);
    await this.line(command);
    await this.expect(/>\S[^]*\nC(:\\[A-Z]*)?>\s*$/);
    return this.screen();
  }

  /** Clicks or taps the page's own button or file that has this label, once nothing covers it. */
  async press(label, how = "click") {
    const find = (label) => {
      const isLabelled = (it) => (it.ariaLabel ?? (it.matches("summary") ? it.firstChild : it).textContent) === label;
      for (const button of [...document.querySelectorAll("button, summary")].filter((it) => it.checkVisibility() && isLabelled(it))) {
        button.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = button.getBoundingClientRect();
        const centre = [left + width / 2, top + height / 2];
        if (button.contains(document.elementFromPoint(...centre))) return centre;
      }
    };
    const centre = await until(() => this.page.evaluate(find, label), () => `no button "${label}" can be pressed`);
    // The page ignores the second half of a double click.
    const { place = [], time = 0 } = this.lastPress ?? {};
    if (Math.hypot(centre[0] - place[0], centre[1] - place[1]) < 30) await sleep(Math.max(0, time + 550 - Date.now()));
    await (how === "tap" ? this.page.touchscreen.tap(...centre) : this.page.mouse.click(...centre));
    this.lastPress = { place: centre, time: Date.now() };
  }

  /** Drops files on the page. `files` has the content of each by its name. */
  async drop(files) {
    const drop = (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    await this.page.evaluate(drop, Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]));
  }

  /** Gives the bytes of a file on C:, by way of the Disk panel. */
  async fileBytes(name, button = "Download unchanged") {
    if (await this.page.$eval("#disk", (panel) => panel.hidden)) await this.press("Disk");
    if (!(await this.page.evaluate((name) => document.querySelector("details[open] span")?.textContent === name, name))) await this.press(name);
    return fs.readFileSync(await this.download(button, name.split("\\").at(-1)));
  }

  /** With SHOTS set to a folder, the tests leave pictures there to be looked at. */
  async photograph(name) {
    if (process.env.SHOTS) await this.page.screenshot({ path: path.join(process.env.SHOTS, `${name}.png`) });
  }

  /** Presses a button, and gives the path of the file that it downloads. Its name must end in `ending`. */
  async download(label, ending) {
    const folder = this.browser.downloads;
    for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name));
    await this.press(label);
    return until(() => {
      const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
      return files.length === 1 && files[0].endsWith(ending) && fs.statSync(files[0], { throwIfNoEntry: false })?.size > 0 && files[0];
    }, () => `no download ends in ${ending}: ${fs.readdirSync(folder)}`);
  }
}

/**
 * Runs a suite in each of `browsers`, less any that BROWSERS leaves out. Each of its tests gets a site
 * on a port of its own, and so a new C:, and fails if the page throws.
 */
export function inEachBrowser(title, suite, browsers = ["Chromium", "Firefox"]) {
  for (const name of browsers.filter((name) => process.env.BROWSERS?.includes(name) ?? true)) {
    describe(`${title}, in ${name}`, () => {
      let browser;
      before(async () => (browser = await launch(name)));
      after(() => browser.close());
      suite((what, body) =>
        it(what, async () => {
          const [site, tabs] = [await serve(), []];
          const open = async (query = "", options = {}) => tabs[tabs.push(await Tab.open(browser, site.url + query, options)) - 1];
          try {
            await body(open, site, browser);
            assert.deepEqual(tabs.flatMap((tab) => tab.errors), []);
          } finally {
            for (const { page } of tabs) if (!page.isClosed()) await page.close();
            site.stop();
          }
        }),
      );
    });
  }
}

/** Runs a script on the native build, in a folder whose "c" is its drive, and gives what it printed. */
export function runNative(folder, flags, steps) {
  return execFileSync(DOSETTE, ["--drive", "c", "--script", "-", ...flags], { cwd: folder, input: steps.join("\n"), maxBuffer: 1 << 28 }).toString();
}

export const SIXTEENTH_OF_DECEMBER = `Date = class extends Date { constructor(...time) { super(...(time.length ? time : ["1989-12-16T00:00"])) } }`;

/** Without this, the page's warning that its files may be deleted would come up in every test. */
function keepsStorage() {
  if (navigator.storage) navigator.storage.persist = async () => true;
}

/** What the chart shows beside the home star once `giveAnOrder` has sent its fleet. */
export const AFTER_THE_ORDER = "A 364+";

/** Starts a solo war and sends 50 ships, without ending the turn. */
export async function giveAnOrder(open, prepare) {
  const tab = await open("?run=warp+/w+/s&seed=1988", { prepare });
  await tab.expect("Send a fleet");
  await tab.line("AB50");
  await tab.expect(AFTER_THE_ORDER);
  return tab;
}

export function withoutJspi() {
  delete WebAssembly.Suspending;
}

/** Makes time pass twenty times as fast, so that banners and battles are soon over. */
export function hurried() {
  const [now, later] = [performance.now.bind(performance), window.setTimeout];
  performance.now = () => now() * 20;
  window.setTimeout = (act, time = 0) => later(act, time / 20);
}
