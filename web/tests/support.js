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

export const PROJECT = path.resolve(import.meta.dirname, "../..");
export const DOSETTE = process.env.DOSETTE ?? path.join(PROJECT, "target/debug/dosette");
export const PHONE = { width: 390, height: 760, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Only a failing test waits this long. PATIENCE is in seconds. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 90) * 1000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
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

/** Serves a folder from a sub-path, as a plain host would, with no special headers. */
export async function serve(folder = path.join(PROJECT, "web/dist")) {
  const site = { folder, requests: [] };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    site.requests.push(name);
    const file = path.join(site.folder, name.replace("/some/where/", ""));
    if (!name.startsWith("/some/where/") || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

export async function launch(name) {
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
    for (const script of [prepare].flat()) await page.evaluateOnNewDocument(script);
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

  /** Presses the page's own button that has this label. */
  async press(label, how = "click") {
    const find = (label) =>
      [...document.querySelectorAll("button")].find((it) => it.checkVisibility() && (it.ariaLabel ?? it.textContent) === label);
    const button = await this.page.waitForFunction(find, { polling: 30 }, label);
    await button.asElement()[how]();
  }

  /** Presses a button, and gives the path of the file that it downloads. */
  async download(label, name) {
    const file = path.join(this.browser.downloads, name);
    fs.rmSync(file, { force: true });
    await this.press(label);
    await until(() => fs.statSync(file, { throwIfNoEntry: false })?.size > 0 && !fs.readdirSync(this.browser.downloads).some((it) => it.endsWith(".part")));
    return file;
  }

  /** Taps the first place on the PC's screen that shows `text`. The monitor must be the flat one. */
  async tapText(text) {
    await this.expect(text);
    const lines = (await this.screen()).split(/(?<=\n)/);
    const row = lines.findIndex((line) => line.includes(text));
    await this.tapCell(row + 1, lines[row].indexOf(text) + 1);
  }

  async tapCell(row, column) {
    const box = await (await this.page.$("#picture")).boundingBox();
    await this.page.touchscreen.tap(box.x + ((column - 0.5) * box.width) / 80, box.y + ((row - 0.5) * box.height) / 25);
  }
}

/**
 * Runs a suite in each browser. Each of its tests gets a site on a port of its own, and so a new C:,
 * and fails if the page throws.
 */
export function inEachBrowser(title, suite) {
  for (const name of (process.env.BROWSERS ?? "Chromium Firefox").split(" ")) {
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

export function withoutJspi() {
  delete WebAssembly.Suspending;
}

/** Makes time pass twenty times as fast, so that banners and battles are soon over. */
export function hurried() {
  const [now, later] = [performance.now.bind(performance), window.setTimeout];
  performance.now = () => now() * 20;
  window.setTimeout = (act, time = 0) => later(act, time / 20);
}
