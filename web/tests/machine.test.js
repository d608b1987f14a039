// The machine in a browser is the native one: the same keys give the same screens.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { PROJECT, SIXTEENTH_OF_DECEMBER, hurried, inEachBrowser, newFolder, runNative, until, withoutJspi } from "./support.js";

/** The home screen says where printing goes, so the native build prints to a file of this name. */
const TRAY = "the printer's tray";

/** Presses each step's keys, and holds the page to the native build's screen after every step. */
async function playAsNative(open, seed, steps, prepare) {
  const folder = newFolder();
  const flags = ["--seed", seed, "--date", "1989-12-16", "--lpt1", TRAY];
  const tab = await open(`?seed=${seed}`, { prepare: [hurried, SIXTEENTH_OF_DECEMBER, ...prepare] });
  await tab.prompt();
  const lines = runNative(folder, flags, steps.flatMap((step) => [step, "screen"])).split("\n");
  for (const step of steps) {
    const [, verb, rest] = /^(\w+) ?(.*)/.exec(step);
    await (verb === "line" ? tab.line(rest) : tab.keys(rest));
    const native = lines.splice(0, 25).join("\n") + "\n";
    await until(async () => (await tab.screen()) === native, async () => `after "${step}":\n${await tab.screen()}\nand natively:\n${native}`);
  }
  const height = await tab.page.$eval("#picture", (canvas) => canvas.height);
  runNative(newFolder(), flags, [...steps, `photo ${folder}/last.png ${height}`]);
  const photo = [...fs.readFileSync(`${folder}/last.png`)];
  // The cursor and any blinking text are lit in a photo, so this waits for them to be lit here.
  await until(async () => (await tab.page.evaluate(differingPixels, photo)) === 0, () => "the picture is not the native photo");
  return { tab, folder };
}

async function differingPixels(png) {
  const canvas = document.querySelector("#picture");
  const photo = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  photo.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)]), { colorSpaceConversion: "none" }), 0, 0);
  const pixels = (context) => new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const [shown, wanted] = [pixels(canvas.getContext("2d")), pixels(photo)];
  return shown.filter((pixel, at) => pixel !== wanted[at]).length;
}

/** A new galaxy and forty years against three Hard rivals, with one standing order. */
const WAR = ["line warp /w /r3h", "key F3", "key Enter", "key Shift+F7 a n", ...Array(40).fill("key F2")];

const tour = fs.readFileSync(path.join(PROJECT, "docs/tour.txt"), "utf8").split("\n").filter((step) => /^(line|key)\b/.test(step));

const hasJspi = (tab) => tab.page.evaluate(() => "Suspending" in WebAssembly);

inEachBrowser("The machine", (test) => {
  for (const [build, prepare] of [["JSPI", []], ["Asyncify", [withoutJspi]]]) {
    test(`takes the README's tour with ${build}, and prints the same`, async (open, site) => {
      const { tab, folder } = await playAsNative(open, "1988", tour, prepare);
      await tab.expect("TOTAL PINS", "#paper");
      assert.equal(fs.readFileSync(await tab.download("All as text", "lpt1.txt"), "utf8"), fs.readFileSync(`${folder}/${TRAY}`, "utf8"));
      const module = site.requests.find((name) => name.endsWith(".xz")).replace(/-\w+/, "");
      assert.equal(module, `/some/where/${build === "JSPI" && (await hasJspi(tab)) ? "dosette" : "asyncify"}.wasm.xz`);
    });

    test(`fights a whole seeded war with ${build}`, async (open) => {
      const seed = String(build.length);
      const { tab } = await playAsNative(open, seed, WAR, prepare);
      await tab.expect("Game over");
    });
  }

  /** With no time passing, a link's program starts before the machine has listened to the page. */
  const stopTime = () => (performance.now = () => 0);

  test("knows a monochrome adapter, and numbers WARP's admirals for it", async (open) => {
    await (await open("?run=warp+/w+/s+/r1&adapter=mono", { prepare: stopTime })).expect("2=ZORG");
  });

  test("knows a monochrome adapter that was chosen on an earlier visit", async (open) => {
    const chooseMono = () => localStorage.setItem("dosette 1 adapter", "mono");
    await (await open("?run=warp+/w+/s+/r1", { prepare: [stopTime, chooseMono] })).expect("2=ZORG");
  });

  test("gets function keys, chords, other layouts' letters and pastes", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.line("keytest");
    await tab.expect("Press keys");
    await tab.keys("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Tab Shift+F5 Ctrl+s Alt+x");
    await tab.page.keyboard.type("é");
    await tab.page.$eval("#typing", (box) => {
      const paste = Object.assign(new Event("paste"), { clipboardData: { getData: () => "ñ" } });
      box.dispatchEvent(paste);
      // A dead key and then its letter, as a browser reports them.
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Dead" }));
      const before = box.value;
      for (const text of ["¨", "ü"]) {
        box.value = before + text;
        box.dispatchEvent(new InputEvent("input", { isComposing: true }));
      }
      box.dispatchEvent(new CompositionEvent("compositionend"));
    });
    await tab.expect("0081");
    const words = (await tab.screen()).match(/^[0-9A-F]{4}\b/gm).join(" ");
    assert.equal(words, "3B00 3C00 3D00 3E00 3F00 4000 4100 4200 4300 4400 0F09 5800 1F13 2D00 0082 00A4 0081");
  });

  test("stops endless work at Ctrl+Shift+B, and starts again after EXIT", async (open) => {
    const tab = await open();
    await tab.prompt();
    for (const line of ["echo :a > loop.bat", "echo goto a >> loop.bat", "loop"]) await tab.line(line);
    await tab.expect(/goto a[^]*goto a[^]*goto a/);
    await tab.keys("Ctrl+Shift+B");
    await tab.expect("Terminate batch job");
    await tab.line("y");
    await tab.line("exit");
    await tab.expect(/^(?![^]*goto a)[^]*C:\\>\s*$/);
    assert.match(await tab.dos("dir loop.bat"), /LOOP +BAT/);
  });

  test("sounds the BIOS's beep", async (open) => {
    const listen = () => (AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer.duration; });
    const tab = await open("", { prepare: listen });
    await tab.prompt();
    await tab.keys("e c h o Space Ctrl+g Enter");
    assert.equal(await until(() => tab.page.evaluate(() => window.heard)), 0.484);
  });

  test("sounds again after Safari has refused for a while", async (open) => {
    const refuseAtFirst = () => {
      window.AudioContext = class extends AudioContext {
        state = "suspended";
        currentTime = 0;
        resume = async () => (window.wasResumed = window.isAllowed);
      };
    };
    const tab = await open("", { prepare: refuseAtFirst });
    await tab.prompt();
    for (let beep = 0; beep < 6; beep++) await tab.keys("e c h o Space Ctrl+g Enter");
    await tab.dos("ver");
    await tab.page.evaluate(() => (window.isAllowed = true));
    await tab.keys("e c h o Space Ctrl+g Enter");
    await until(() => tab.page.evaluate(() => window.wasResumed));
  });

  test("keeps time while the computer sleeps", async (open) => {
    const tab = await open("", { prepare: SIXTEENTH_OF_DECEMBER });
    await tab.prompt();
    await tab.page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 50 * 3600 * 1000;
    });
    await tab.dos("echo x> a.txt");
    assert.match(await tab.dos("dir a.txt"), /12-18-89 +2:0\da/);
  });
});
