// Makes guests.png again. Run `cargo build` and `npm --prefix web ci` first, and then this with node.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { DOSETTE, PHONE, Tab, launch, newFolder, until } from "../../web/tests/support.js";

const browser = await launch("Chromium");

/** Starts a host, and lets Ann, Bob and Cy in. `run` gives the host steps and waits for them. */
async function gather(command) {
  const folder = newFolder();
  const flags = ["--drive", "c", "--seed", "1988", "--date", "1989-12-16", "--guests", "127.0.0.1:0", "--script", "-"];
  const host = spawn(DOSETTE, [...flags, command], { cwd: folder });
  const run = async (...steps) => {
    host.stdin.write([...steps, "screen\n"].join("\n"));
    return String(await once(host.stdout, "data"));
  };
  const [link] = /http:\S+/.exec(await run("expect http://"));
  const guests = [];
  for (const name of ["Ann", "Bob", "Cy"]) {
    const guest = await Tab.open(await browser.createBrowserContext(), link, { viewport: PHONE });
    await guest.expect("What is your name?", "h1");
    await guest.line(name);
    await guest.expect("Welcome", "h1");
    guests.push(guest);
  }
  return { folder, host, run, ann: guests[0] };
}

const war = await gather("warp /g");
await war.run("photo lobby.png 750", "key Enter Enter");
await war.ann.expect("Admiral ANN");
await war.ann.line("BE120");
await war.ann.page.keyboard.type("BK");
await war.ann.expect("From B to K");
const party = await gather("alfie /g pirate");
await party.run("key Enter");
await party.ann.expect("Please type in", "h1");
await party.ann.press("Suggest a word", "tap");
await until(() => party.ann.page.$eval("#answer", (box) => box.value));

const phones = [];
for (const { ann } of [war, party]) phones.push(await ann.page.screenshot({ encoding: "base64" }));
const picture = (png, style) => `<img src="data:image/png;base64,${png}" style="${style}">`;
const sheet = await browser.newPage();
await sheet.setViewport({ width: 1900, height: 810 });
await sheet.setContent(`<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #26231f">
  ${picture(fs.readFileSync(`${war.folder}/lobby.png`, "base64"), "")}
  ${phones.map((png) => picture(png, "height: 730px; padding: 10px 4px; background: #000; border: 6px solid #555; border-radius: 24px")).join("")}`);
await sheet.screenshot({ path: `${import.meta.dirname}/guests.png` });
for (const { host } of [war, party]) host.kill();
await browser.close();
