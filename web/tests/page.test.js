// The page around the machine: links, the printer, offline use, touch, and its own controls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { AFTER_THE_ORDER, PHONE, SIXTEENTH_OF_DECEMBER, giveAnOrder, hurried, inEachBrowser, newFolder, until, withoutJspi } from "./support.js";

const isKeptForOffline = (tab) => tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated");

inEachBrowser("The page", (test) => {
  for (const [prepare, megabytes] of [[[], 1.5], [[withoutJspi], 1.9]]) {
    test(`fetches under ${megabytes} MB gzipped, offline copy included${prepare.length ? ", without JSPI" : ""}`, async (open, site) => {
      const tab = await open("?run=warp+/w", { prepare });
      await tab.expect("A new war");
      await until(() => isKeptForOffline(tab));
      const files = [...new Set(site.requests)].map((name) => name.replace("/some/where", site.folder));
      const bytes = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
      assert.ok(files.some((file) => file.includes(".wasm")) && bytes < megabytes * 1e6, `${bytes} bytes`);
    });
  }

  test("starts the program that a link names, and gives the prompt after it", async (open) => {
    const tab = await open("?run=alfie+recipe&adapter=mono");
    await tab.expect("Word 1 of");
    assert.equal(await tab.page.title(), "ALFIE - Dosette");
    assert.equal(await tab.page.$eval("[name=adapter]:checked", (input) => input.value), "mono");
    await tab.keys("Ctrl+c");
    await tab.prompt();
    assert.equal(await tab.page.$eval("#printer", (panel) => panel.hidden), true);
  });

  test("does nothing that a hostile link asks", async (open) => {
    for (const command of ["del kase.bcf", "warp /s > kase.bcf", "alfie\ndel kase.bcf", "warp /d", "<img src=x>"]) {
      const tab = await open(`?run=${encodeURIComponent(command)}`);
      await tab.expect("The link's command was not run", "#notice");
      await tab.prompt();
      assert.match(await tab.dos("dir kase.bcf"), /KASE +BCF +1512/);
      await tab.page.close();
    }
  });

  test("runs a link once, and after a reload offers to continue", async (open) => {
    const tab = await open("?run=alfie+recipe");
    await tab.expect("Word 1 of");
    await tab.line("moose");
    await tab.expect("Word 2 of");
    await tab.page.reload();
    await tab.prompt();
    await tab.line("resume 1");
    await tab.expect("Word 2 of");
  });

  test("lets a link's output be read before the prompt comes", async (open) => {
    const tab = await open("?run=alfie+/last");
    await tab.expect(/\w+/, "#notice");
    await tab.prompt();
  });

  test("gives a link's galaxy the same map on any day", async (open) => {
    const screens = [];
    for (const [query, prepare] of [["?galaxy=7", []], ["?run=warp+/w&seed=7", SIXTEENTH_OF_DECEMBER]]) {
      const tab = await open(query, { prepare });
      await tab.expect("A new war");
      screens.push(await tab.screen());
      await tab.page.close();
    }
    assert.equal(screens[0], screens[1]);
  });

  test("keeps each printout until it is torn off, and gives a PDF that can be searched", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.dos("p kase /calc > lpt1");
    await tab.dos("echo last words > lpt2");
    await tab.expect(/TOTAL PINS[^]*last words/, "#paper");
    await tab.photograph("printer");
    await tab.page.reload();
    await tab.expect(/TOTAL PINS[^]*last words/, "#paper");
    const firstPdf = async () => execFileSync("pdftotext", [await tab.download("PDF", ".pdf"), "-"]).toString();
    assert.match(await firstPdf(), /TOTAL PINS(?![^]*last words)/);
    await tab.press("Tear off");
    await tab.expect("Tear off this printout?", "#question");
    await tab.press("Tear off");
    await tab.expect(/^(?![^]*TOTAL PINS)[^]*last words/, "#paper");
    assert.match(await firstPdf(), /last words/);
    await tab.dos("echo more > lpt2");
    await tab.press("Tear off all");
    await tab.expect("Tear off all 2 printouts?", "#question");
    await tab.press("Tear off");
    await tab.expect(/^$/, "#paper");
    await tab.dos("echo afresh > lpt2");
    await tab.expect("afresh", "#paper");
    assert.match(await firstPdf(), /afresh/);
  });

  test("takes keys after text has been selected in the tray", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.dos("echo selected > lpt1");
    await tab.expect("selected", "#paper");
    const { x, y } = await (await tab.page.$("#paper pre")).boundingBox();
    await tab.page.mouse.move(x + 5, y + 5);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + 200, y + 60);
    await tab.page.mouse.up();
    assert.match(await tab.page.evaluate(() => String(getSelection())), /selected/);
    assert.match(await tab.dos("ver"), /Version 3.30/);
  });

  test("shows a message above a panel until it is read, and closes the panel with Back", async (open, site) => {
    const tab = await open("", { viewport: PHONE, prepare: hurried });
    await tab.prompt();
    await tab.press("Disk");
    await tab.drop({ "a.txt": "a" });
    await tab.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20_000)));
    await tab.expect("Added a.txt", "#notice");
    await tab.photograph("message-phone");
    await tab.press("Close the message");
    await tab.page.evaluate(() => history.back());
    await until(() => tab.page.$eval("#disk", (panel) => panel.hidden));
    assert.equal(tab.page.url(), site.url);
  });

  test("says that it is loading, and recovers when the network does", async (open, site) => {
    const { send } = site;
    const waiting = [];
    site.send = (response, file) => (file.includes(".wasm") ? waiting.push(response) : send(response, file));
    const tab = await open();
    // Firefox itself reports a download that breaks off as an error, although the page has handled it.
    tab.page.removeAllListeners("pageerror").on("pageerror", ({ message }) => message.includes("ReadableStream") || tab.errors.push(message));
    await tab.expect("Loading", "#loading");
    await until(() => waiting.length > 0);
    site.send = (response, file) => (file.includes(".wasm") ? response.write(fs.readFileSync(file).subarray(0, 99_999), () => response.destroy()) : send(response, file));
    waiting[0].destroy();
    await tab.expect("Trying again", "#loading");
    site.send = send;
    await tab.prompt();
    assert.equal(await tab.page.$("#loading"), null);
  });

  test("loads afresh when Back returns to it, because its locks were freed", async (open) => {
    const tab = await giveAnOrder(open, []);
    const leaveAndReturn = () => ["pagehide", "pageshow"].forEach((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })));
    await Promise.all([tab.page.waitForNavigation(), tab.page.evaluate(leaveAndReturn)]);
    await tab.prompt();
    await tab.line("resume 1");
    await tab.expect(AFTER_THE_ORDER);
  });

  test("starts with no network after one visit", async (open, site) => {
    const first = await open();
    await first.prompt();
    await first.dos("echo kept> a.txt");
    await until(() => isKeptForOffline(first));
    await first.page.close();
    site.stop();
    const tab = await open("?seed=1");
    await tab.prompt();
    assert.match(await tab.dos("type a.txt"), /\nkept\n/);
  });

  test("picks up a new version on a later visit, and keeps the drive", async (open, site) => {
    let tab = await open();
    await tab.prompt();
    await tab.dos("echo kept> a.txt");
    await until(() => isKeptForOffline(tab));
    const newer = newFolder();
    fs.cpSync(site.folder, newer, { recursive: true });
    const edit = (name, old, replacement) => fs.writeFileSync(`${newer}/${name}`, fs.readFileSync(`${newer}/${name}`, "utf8").replace(old, replacement));
    edit("index.html", "<h1>", "<h1>Newer ");
    edit("service-worker.js", /[0-9a-f]{64}/, "newer");
    site.folder = newer;
    await until(async () => {
      await tab.page.close();
      tab = await open();
      await tab.prompt();
      await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      return (await tab.textOf("h1")) === "Newer Dosette";
    });
    assert.match(await tab.dos("type a.txt"), /\nkept\n/);
  });

  test("has a brightness and a contrast, which are remembered", async (open) => {
    const tab = await open();
    await tab.prompt();
    const light = () => tab.page.$eval("#picture", (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, 150).data.reduce((sum, level) => sum + level));
    let last = await light();
    await tab.press("Setup");
    for (const name of ["brightness", "contrast"]) {
      await tab.page.focus(`[name=${name}]`);
      await tab.keys("Home");
      const before = last;
      await until(async () => (last = await light()) !== before);
    }
    await tab.photograph("setup");
    await tab.page.reload();
    await tab.prompt();
    await until(async () => (await light()) === last);
  });

  test("carries the licences of its fonts, crates and packages", async (_, site) => {
    const licences = await (await fetch(`${site.url}licences.txt`)).text();
    for (const name of ["font8x8", "encoding_rs", "Apache License", "zip.js", "xzwasm"]) assert.ok(licences.includes(name), name);
  });

  test("has labelled controls that the keyboard can reach and leave", async (open) => {
    const tab = await open();
    await tab.prompt();
    assert.equal((await tab.screen()).split("\n").length, 26);
    await tab.keys("Ctrl+/ Tab Enter");
    await tab.expect("KASE.BCF", "#files");
    await tab.keys("Esc");
    assert.match(await tab.dos("ver"), /Version 3.30/);
    await tab.expect("Version 3.30", "#new-lines");
    const unlabelled = (controls) => controls.filter((it) => !(it.ariaLabel || it.textContent || it.labels?.length || it.hidden)).length;
    assert.equal(await tab.page.$$eval("button, input, textarea", unlabelled), 0);
  });
});
