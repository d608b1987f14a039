// Files going in and out of the page: adding, downloading, deleting, and backups.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { AFTER_THE_ORDER, PHONE, PROJECT, Tab, giveAnOrder, inEachBrowser, newFolder, serve, until } from "./support.js";

const ALL_BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

/** Makes a folder that has these files in it. */
function folderOf(files) {
  const folder = newFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Gives files to the "Add files" button. */
async function pick(tab, files) {
  const folder = folderOf(files);
  await (await tab.page.$("#file-picker")).uploadFile(...Object.keys(files).map((name) => path.join(folder, name)));
}

/** Makes a zip file by these lines of Python, in which it is called `z`. */
function zipOf(lines) {
  const start = "import io, sys, zipfile; out = io.BytesIO(); z = zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED)";
  const program = [start, "z.writestr('dosette/NEW.TXT', 'new')", lines, "z.close(); sys.stdout.buffer.write(out.getvalue())"];
  return execFileSync("python3", ["-c", program.join("\n")], { maxBuffer: 1 << 24 });
}

async function backUp(tab) {
  if (await tab.page.$eval("#disk", (panel) => panel.hidden)) await tab.press("Disk");
  return fs.readFileSync(await tab.download("Back up", "dosette.zip"));
}

inEachBrowser("Files", (test) => {
  test("keep their long names, and come out as they went in", async (open) => {
    const tab = await open();
    await tab.prompt();
    await pick(tab, { "all.bin": ALL_BYTES, "My café notes.txt": "noted", "prn.txt": "device" });
    await tab.expect("Added all.bin.\nAdded My café notes.txt.\nAdded prn.txt.", "#notice");
    assert.match(await tab.dos("type mycafe~1.txt"), /noted/);
    assert.deepEqual(await tab.fileBytes("all.bin"), ALL_BYTES);
    assert.deepEqual(await tab.fileBytes("KASE.BCF"), fs.readFileSync(`${PROJECT}/dos/KASE.BCF`));
    await tab.photograph("disk");
  });

  test("replace another only if the user says so", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.drop({ "notes.txt": "first" });
    for (const [content, answer, wanted] of [["second", "Cancel", "first"], ["third", "Keep both", "first"], ["fourth", "Replace", "fourth"]]) {
      await tab.drop({ "NOTES.txt": content });
      await tab.expect("notes.txt", "#question");
      await tab.photograph("replace");
      await tab.press(answer);
      await until(async () => (await tab.fileBytes("notes.txt")).toString() === wanted);
    }
    assert.equal((await tab.fileBytes("notes (2).txt")).toString(), "third");
    assert.match(await tab.dos("type notes.txt"), /fourth/);
  });

  test("offer to open in their programs, and what was running can be resumed", async (open) => {
    const tab = await giveAnOrder(open, []);
    await tab.drop({ "A day out.fil": "We saw a @n." });
    await tab.press("Play the story");
    await tab.expect("Please type in a noun");
    await tab.drop({ "My scores.csv": "Date,Score\n2024-01-15,187\n" });
    await tab.press("Import the scores");
    await tab.expect("Which score file", "#question");
    await tab.photograph("score-file");
    await tab.line("Ann Lee");
    await tab.expect(/to Ann Lee.BCF[^]*187/);
    await tab.keys("Enter");
    await tab.expect("1 game added to Ann Lee.BCF", "#notice");
    await tab.page.reload();
    await tab.prompt();
    await tab.line("warp");
    await tab.expect("Resume");
  });

  test("that are workbooks can be imported", async (open) => {
    const tab = await open();
    await tab.prompt();
    for (const [name, bowler] of [["league.xlsx", "ann"], ["league.xls", "bea"], ["league.ods", "cy"]]) {
      await tab.drop({ [name]: fs.readFileSync(`${PROJECT}/tests/data/bbase/sheets/${name}`) });
      await tab.expect(`Added ${name}`, "#notice");
      assert.match(await tab.dos(`bbase /import ${name} ${bowler}`), /4 games added/);
    }
  });

  test("download as UTF-8, and can be deleted", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.dos("md club");
    await tab.dos("echo café> club\\story.txt");
    assert.equal((await tab.fileBytes("CLUB\\STORY.TXT", "Download as UTF-8 text")).toString(), "\uFEFFcafé\r\n");
    await tab.press("CLUB");
    await tab.press("Delete");
    await tab.expect("Delete CLUB and the 1 file in it?", "#question");
    await tab.press("Delete");
    await tab.expect(/^(?![^]*CLUB)/, "#files");
    assert.match(await tab.dos("type club\\story.txt"), /not found|Invalid/);
  });

  test("past their limit are refused without being read", async (open) => {
    const tab = await open("", { prepare: () => (Blob.prototype.arrayBuffer = () => (window.wasRead = true)) });
    await tab.prompt();
    await pick(tab, { "big.fil": Buffer.alloc(2 ** 20 + 1), "huge.csv": Buffer.alloc(2 ** 26 + 1) });
    await tab.expect("big.fil was not added. The limit is 1 MB.\nhuge.csv was not added. The limit is 64 MB.", "#notice");
    assert.equal(await tab.page.evaluate(() => window.wasRead), undefined);
  });

  test("with hostile names and hostile text are only text", async (open) => {
    const tab = await open();
    await tab.prompt();
    const markup = "<img src=x onerror=alert(1)>";
    await tab.drop({ [`${markup}.htm`]: markup, "../../AUTOEXEC.BAT": markup, ".dosette/recovery/WARP-1.json": markup });
    await tab.expect(`Added ${markup}.htm.\nAdded __.._AUTOEXEC.BAT.\nAdded _dosette_recovery_WARP-1.json.`, "#notice");
    assert.ok((await tab.dos("type _imgsr~1.htm")).includes(markup));
    await tab.dos("print _imgsr~1.htm");
    await tab.expect(markup, "#paper");
    await tab.press("Disk");
    await tab.expect(markup, "#files");
    assert.equal(await tab.page.$("img"), null);
  });

  test("are restored byte for byte in a fresh profile, with unfinished work and printouts", async (open, _, browser) => {
    await (await giveAnOrder(open, [])).page.close();
    const tab = await open();
    await tab.prompt();
    await tab.drop({ "All bytes é.bin": ALL_BYTES });
    await tab.expect("Added", "#notice");
    const commands = ["md games", "md empty", "echo one> games\\a.txt", "attrib +r games\\a.txt", "copy nul none.txt", "del spy.fil", "echo printed> lpt1"];
    for (const command of commands) await tab.dos(command);
    const backup = await backUp(tab);

    const elsewhere = await serve();
    const fresh = await Tab.open(browser, elsewhere.url);
    try {
      await fresh.drop({ "dosette.zip": backup });
      await fresh.expect("No file will be replaced", "#question");
      await fresh.press("Restore");
      await fresh.expect("Restored", "#notice");
      assert.deepEqual(await backUp(fresh), backup);
      await fresh.press("Printer");
      await fresh.expect("printed", "#paper");
      await fresh.press("Show unfinished work");
      await fresh.expect("RESUME 1");
      await fresh.line("resume 1");
      await fresh.expect(AFTER_THE_ORDER);
    } finally {
      await fresh.page.close();
      elsewhere.stop();
    }
  });

  test("from a backup of version 1 say what they replace, and push no unfinished work aside", async (open) => {
    await (await giveAnOrder(open, [])).page.close();
    const tab = await open("", { viewport: PHONE });
    await tab.prompt();
    await tab.drop({ "kase.bcf": "mine" });
    await tab.press("Replace");
    await tab.drop({ "dosette (1).zip": fs.readFileSync(`${PROJECT}/tests/data/browser-backup-1.zip`) });
    await tab.expect(/different file with this name:\nKASE.BCF/, "#question");
    await tab.photograph("restore-phone");
    await tab.press("Replace");
    await tab.expect("Restored", "#notice");
    assert.equal((await tab.fileBytes("CLUB\\NOTES.TXT")).toString(), "one\r\ntwo\r\n");
    await tab.photograph("disk-phone");
    const names = execFileSync("unzip", ["-Z1", await tab.download("Back up", "dosette.zip")]).toString();
    assert.equal(names.match(/recovery\/WARP/g).length, 2, names);
  });

  test("are restored from a backup that was unpacked and zipped again", async (open) => {
    const tab = await open();
    await tab.prompt();
    const variants = [
      ["dosette/dosette/A.TXT", "__MACOSX/dosette/._A.TXT", "dosette/.DS_Store"],
      ["My disk\\B.TXT", "My disk\\.dosette\\recovery\\WARP.lock"],
      ["C.TXT", ".dosette/aliases.json"],
    ];
    for (const [number, names] of variants.entries()) {
      await tab.drop({ [`again${number}.zip`]: zipOf(`z.filelist.clear()\nfor name in ${JSON.stringify(names)}: z.writestr(name, '{}')`) });
      await tab.press("Restore");
      await tab.expect(`Restored 1 file from again${number}.zip`, "#notice");
    }
    await tab.press("Disk");
    await tab.expect(/^A.TXT2[^]*DeleteB.TXT2[^]*DeleteC.TXT2/, "#files");
  });

  test("in a hostile or oversized archive change nothing", async (open) => {
    const tab = await open();
    await tab.prompt();
    const before = await backUp(tab);
    const big = "z.writestr('dosette/BIG', bytes(2**21))";
    const flipped = zipOf("z.writestr('dosette/B', 'intact', zipfile.ZIP_STORED)").toString("latin1").replace("intact", "broken");
    const archives = [
      [zipOf("z.writestr('dosette/../../x', '')"), "leads outside"],
      [zipOf("z.writestr('dosette\\\\..\\\\x', '')"), "leads outside"],
      [zipOf("z.writestr('/etc/x', '')"), "leads outside"],
      [zipOf("i = zipfile.ZipInfo('dosette/L'); i.external_attr = 0o120777 << 16; z.writestr(i, '/etc')"), "holds a link"],
      [zipOf(`${big}; z.filelist[-1].file_size = 2**30`), "The limit is 256 MB"],
      [zipOf(`${big}; z.filelist[-1].file_size = 10`), "damaged"],
      [zipOf("for n in range(10000): z.writestr(f'dosette/{n}', '')"), "The limit is 10,000 files"],
      [zipOf("z.writestr('dosette/' + 'a/' * 40 + 'x', '')"), "nested too deeply"],
      [zipOf("z.writestr('dosette/new.txt', 'twin')"), "two files called"],
      [zipOf("z.writestr('dosette/KASE.BCF/x', '')"), "is the name of a file"],
      [Buffer.from(flipped, "latin1"), "damaged"],
      [before.subarray(0, 500), "damaged"],
      ["", "damaged"],
    ];
    for (const [number, [archive, cause]] of archives.entries()) {
      await tab.drop({ [`bad${number}.zip`]: archive });
      await tab.expect(new RegExp(`bad${number}.zip was not added[^×]*${cause}`), "#notice");
    }
    assert.deepEqual(await backUp(tab), before);
  });
});

inEachBrowser("A folder", (test) => {
  test("can be dropped, with the folders in it", async (open) => {
    const tab = await open();
    await tab.prompt();
    const folder = folderOf({ "Our club/2025/ann.txt": "inner", "Our club/.DS_Store": "clutter" });
    const session = await tab.page.createCDPSession();
    const data = { items: [], files: [`${folder}/Our club`], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 500, y: 400, data });
    await tab.expect(/^Added Our club.2025.ann.txt.×$/, "#notice");
    assert.match(await tab.dos("type ourclu~1\\2025\\ann.txt"), /inner/);
  });
}, ["Chromium"]);
