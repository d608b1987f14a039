// Drive C: in a browser: what lasts, and what happens when the store fails.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { AFTER_THE_ORDER, PROJECT, giveAnOrder, inEachBrowser, newFolder, runNative, until, withoutJspi } from "./support.js";

inEachBrowser("The disk", (test) => {
  for (const prepare of [[], [withoutJspi]]) {
    test(`resumes a war whose tab was closed in mid-turn${prepare.length ? ", without JSPI" : ""}`, async (open) => {
      await (await giveAnOrder(open, prepare)).page.close();
      // The browser frees a closed tab's locks a moment later.
      const tab = await open("", { prepare });
      await until(async () => (await tab.page.evaluate(() => navigator.locks.query())).held.length === 0);
      await tab.prompt();
      await tab.line("warp");
      await tab.expect("Resume");
      await tab.line("y");
      await tab.expect(AFTER_THE_ORDER);
    });
  }

  test("opens a war that was saved with guests", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.drop({ "Our war.wrp": fs.readFileSync(`${PROJECT}/tests/data/warp/V3.WRP`) });
    await tab.press("Continue the war");
    await tab.expect("everybody plays at this keyboard");
    await tab.keys("Enter F8");
    await tab.expect("Crazy Eddie is on");
  });

  test("gives a first visit its files, even if a link's program is the first to store anything", async (open) => {
    const tab = await giveAnOrder(open, []);
    await tab.press("Disk");
    await tab.expect("KASE.BCF", "#files");
  });

  test("behaves as a folder does, and downloads as a zip that is a native C:", async (open) => {
    const commands = [
      "md games", "md games", "md no\\such", "echo one> games\\a.txt", "echo two>> games\\a.txt", "rd games", "copy games\\a.txt b.txt",
      "ren b.txt kase.bcf", "ren b.txt c.txt", "attrib +r c.txt", "del c.txt", "echo x> c.txt", "echo x> games", "type games",
      "type c.txt | sort /r", 'echo x> "long name.txt"', 'type "Long Name.txt"', "type longna~1.txt", "md empty", "md gone", "rd gone", "cd gone", "del spy.fil", "type spy.fil", "tree",
    ];
    const tab = await open();
    await tab.prompt();
    const native = runNative(newFolder(), [], commands.flatMap((command) => ["line cls", `line ${command}`, "screen"])).split("\n");
    for (const command of commands) assert.equal(await tab.dos(command), native.splice(0, 25).join("\n") + "\n");

    await giveAnOrder(open, []).then(({ page }) => page.close());
    await tab.page.bringToFront();
    await tab.press("Disk");
    const folder = newFolder();
    execFileSync("unzip", ["-q", await tab.download("Back up", "dosette.zip"), "-d", folder]);
    fs.renameSync(`${folder}/dosette`, `${folder}/c`);
    assert.equal(fs.readFileSync(`${folder}/c/GAMES/A.TXT`, "utf8"), "one\r\ntwo\r\n");
    assert.ok(fs.statSync(`${folder}/c/EMPTY`).isDirectory() && !fs.existsSync(`${folder}/c/SPY.FIL`));
    assert.match(runNative(folder, [], ["line warp", "screen"]), /Resume/);
  });

  test("is shared by two tabs, which keep off each other's work", async (open) => {
    const first = await giveAnOrder(open, []);
    const second = await open("?run=warp+/s");
    await second.expect("Play on this map");
    assert.doesNotMatch(await second.screen(), /Resume/);
    const tabs = [first, second];
    for (const [number, tab] of tabs.entries()) {
      await tab.page.bringToFront();
      await tab.page.goto(tab.page.url().split("?")[0]);
      await tab.prompt();
      // Both keep adding to one file until both have started.
      const lines = ["@echo off", `echo x> ${number}.go`, ":a", `echo ${number}>> both.txt`, `echo ${number}>> ${number}.txt`, `if not exist ${1 - number}.go goto a`];
      await tab.drop({ [`go${number}.bat`]: lines.join("\n") });
      await tab.expect("Added", "#notice");
      await tab.line(`go${number}`);
      await tab.expect(`>go${number}`);
    }
    for (const tab of tabs) await tab.prompt();
    const read = async (name) => (await second.fileBytes(name)).toString().trim().split("\r\n");
    assert.deepEqual((await read("BOTH.TXT")).sort(), [...(await read("0.TXT")), ...(await read("1.TXT"))]);
  });

  test("is used by the newest tab alone where there are no locks, as without https", async (open) => {
    const prepare = () => delete Navigator.prototype.locks;
    const first = await giveAnOrder(open, prepare);
    const second = await open("", { prepare });
    await second.prompt();
    await first.page.bringToFront();
    await first.line("AC60");
    await first.expect("opened in another tab", "#warning");
    await second.page.bringToFront();
    await second.line("resume 1");
    await second.expect(AFTER_THE_ORDER);
  });

  test("says so when the store is refused, and still plays", async (open) => {
    const refuse = () => (IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); });
    const tab = await open("", { prepare: refuse });
    await tab.expect("Nothing can be kept", "#warning");
    await tab.prompt();
    assert.match(await tab.dos("echo x > a.txt"), /Write protect error writing drive C/);
    await tab.dos("echo still printed > lpt1");
    await tab.expect("still printed", "#paper");
    await tab.line("alfie recipe");
    await tab.expect("Word 1 of");
  });

  test("goes on saving when Safari has broken the connection, and adds a line only once", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.dos("echo one> a.txt");
    // The connection is closed with no event. The second time, the write is stored but reported as lost.
    await tab.page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      const faults = [(database) => database.close(), () => {}, null];
      IDBDatabase.prototype.transaction = function (tables, mode) {
        const fault = mode === "readwrite" ? faults.shift() : undefined;
        fault?.(this);
        const started = transaction.call(this, tables, mode);
        if (fault !== null) return started;
        Object.defineProperty(started, "oncomplete", { set(end) { started.addEventListener("complete", () => end({ type: "abort" })); } });
        started.addEventListener("complete", () => Object.defineProperty(started, "error", { value: new DOMException("lost", "UnknownError") }));
        return started;
      };
    });
    await tab.dos("echo two>> a.txt");
    await tab.dos("echo three>> a.txt");
    assert.match(await tab.dos("type a.txt"), /\none\ntwo\nthree\n\n/);
    assert.equal(await tab.textOf("#warning"), "");
  });

  test("shows a directory in a browser that cannot tell its free space", async (open) => {
    const tab = await open("", { prepare: () => delete StorageManager.prototype.estimate });
    await tab.prompt();
    assert.match(await tab.dos("dir kase.bcf"), / 19998720 bytes free/);
  });

  test("warns of work that the browser may delete, and offers a backup and installing", async (open) => {
    const actAsSafari = () => {
      navigator.storage.persist = async () => false;
      window.addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
    };
    const tab = await open("", { prepare: actAsSafari });
    await tab.prompt();
    await tab.dos("dir kase.bcf");
    assert.equal(await tab.textOf("#reminder"), "");
    await tab.dos("echo mine> a.txt");
    await tab.expect("may delete your files", "#reminder");
    await tab.photograph("reminder");
    await tab.download("Download a backup", "dosette.zip");
    await tab.page.reload();
    await tab.press("Disk");
    await tab.expect("may delete your files", "#risk");
    assert.equal(await tab.textOf("#reminder"), "");
    await tab.press("Install");
    await tab.expect("Add to Home Screen", "#question");
  });

  test("stores nothing after a failed first filling, so that the next visit gets its files", async (open) => {
    const failOnce = () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException("full", "QuotaExceededError");
      };
    };
    const tab = await open("", { prepare: failOnce });
    await tab.prompt();
    assert.match(await tab.dos("echo x > a.txt"), /Write protect error writing drive C/);
    await tab.line("alfie recipe");
    await tab.expect("Word 1 of");
    const next = await open();
    await next.prompt();
    assert.match(await next.dos("copy kase.bcf b.bcf"), /1 File\(s\) copied/);
  });

  test("keeps the old file when the store is full", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.dos("echo old> a.txt");
    await tab.page.evaluate(() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...what) {
        if (this.name !== "entries") return put.apply(this, what);
        IDBObjectStore.prototype.put = put;
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    assert.match(await tab.dos("echo new> a.txt"), /Insufficient disk space/);
    await tab.expect("storage is full", "#warning");
    assert.match(await tab.dos("type a.txt"), /\nold\n/);
  });

  test("opens a store of version 1", async (open, site) => {
    const sample = JSON.parse(fs.readFileSync(`${PROJECT}/tests/data/browser-store-1.json`));
    const tab = await open("icon.svg");
    await tab.page.evaluate(async ({ entries, pieces, choices }) => {
      for (const [key, value] of Object.entries(choices)) localStorage.setItem(key, value);
      const request = indexedDB.open("dosette /some/where/", 1);
      request.onupgradeneeded = () => {
        const tables = [request.result.createObjectStore("entries", { keyPath: "path" }), request.result.createObjectStore("pieces")];
        tables[0].createIndex("parent", "parent");
        for (const entry of entries) tables[0].put(entry);
        for (const [key, text] of pieces) tables[1].put(new TextEncoder().encode(text), key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    }, sample);
    await tab.page.goto(site.url);
    await tab.prompt();
    assert.match(await tab.dos("type club\\notes.txt"), /\none\ntwo\n/);
    assert.match(await tab.dos("dir club"), /NOTES +TXT +10 +12-16-89 +9:30a/);
    assert.equal(await tab.page.$eval("[name=adapter]:checked", (input) => input.value), "ega");
  });
});
