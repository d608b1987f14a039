// Both pages in WebKit, which every iPhone uses. This WebKit has no JSPI, so it runs the Asyncify copy.

import assert from "node:assert/strict";
import fs from "node:fs";
import { Machine } from "./native.js";
import { AFTER_THE_ORDER, PROJECT, Tab, giveAnOrder, inEachBrowser, newFolder, runNative, until } from "./support.js";

inEachBrowser("The pages", (test) => {
  test("show what the native build shows, and keep files and printouts through a reload", async (open) => {
    const commands = ["md club", "echo kept> club\\a.txt", "p kase /calc > lpt1", "type club\\a.txt"];
    const native = runNative(newFolder(), [], commands.flatMap((command) => ["line cls", `line ${command}`, "screen"])).split("\n");
    const tab = await open();
    await tab.prompt();
    for (const command of commands) assert.equal(await tab.dos(command), native.splice(0, 25).join("\n") + "\n");
    await tab.expect("may delete your files", "#reminder");
    await tab.page.reload();
    await tab.prompt();
    await tab.expect("TOTAL PINS", "#paper");
    assert.match(await tab.dos("type club\\a.txt"), /\nkept\n/);
    assert.match(await tab.dos("dir club"), /bytes free/);
  });

  test("continue a war after a reload", async (open) => {
    const tab = await giveAnOrder(open, []);
    await tab.page.reload();
    await tab.prompt();
    await tab.line("resume 1");
    await tab.expect(AFTER_THE_ORDER);
    await tab.keys("F2");
    await tab.expect("Year 2");
  });

  test("restore a backup, and make one", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.drop({ "dosette.zip": fs.readFileSync(`${PROJECT}/tests/data/browser-backup-1.zip`) });
    await tab.press("Restore");
    await tab.expect("Restored 2 files", "#notice");
    assert.match(await tab.dos("type club\\notes.txt"), /\none\ntwo\n/);
    // WebDriver cannot reach a download, so this takes the file on its way there.
    await tab.page.evaluate(() => void (URL.createObjectURL = (blob) => ((window.backup = blob), "#")));
    await tab.press("Disk");
    await tab.press("Back up");
    assert.match(await until(() => tab.page.evaluate(() => window.backup?.text())), /^PK[^]*dosette\/CLUB\/NOTES.TXT/);
  });

  test("let a guest play a turn, through a reload", async (_open, _site, browser) => {
    const host = new Machine(newFolder(), ["--guests", "127.0.0.1:0", "warp /g"]);
    try {
      const guest = await Tab.open(browser, await host.link(), { viewport: { width: 450, height: 760 } });
      await guest.expect("What is your name?", "h1");
      await guest.line("Ann");
      host.run("expect Ann", "key Enter Enter");
      await guest.expect("Year 1 of");
      await guest.page.reload();
      await guest.expect("Year 1 of");
      await guest.keys("F2");
      await guest.expect("Your turn is over");
      host.run("key F2");
      await guest.expect("Year 2 of");
      await guest.page.close();
    } finally {
      await host.kill();
    }
  });
}, ["WebKit"]);
