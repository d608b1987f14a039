// WARP by mail, among browsers and the desktop build, which share nothing but the letters.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { afterEach } from "node:test";
import { Machine, started } from "./native.js";
import { Phone, UPRIGHT } from "./phone.js";
import { PROJECT, Tab, hurried, inEachBrowser, newFolder, runNative, until } from "./support.js";

const TWO_YEARS = "Up Up Up Up Up 2 Enter";
const frozen = (name) => fs.readFileSync(path.join(PROJECT, "tests/data/mail", name), "utf8").trim();

afterEach(() => started.splice(0).forEach((stop) => stop()));

/** The letter on a desktop's drive whose file's name fits a pattern. */
function letterIn(folder, pattern) {
  const mail = path.join(folder, "c/MAIL");
  return fs.readFileSync(path.join(mail, fs.readdirSync(mail).find((name) => pattern.test(name))), "utf8").trim();
}

/** Has a script open a letter's file and take some steps, and gives the last screen. */
function script(folder, letter, ...steps) {
  fs.mkdirSync(path.join(folder, "c"), { recursive: true });
  fs.writeFileSync(path.join(folder, "c/IN.LTR"), letter);
  return runNative(folder, ["warp in.ltr"], [...steps, "screen"]);
}

/** Stands in for the system's clipboard, which a browser with no screen lacks, and for a share sheet that fails. */
function clipboard() {
  navigator.clipboard.writeText = async (text) => (window.copied = text);
  Object.assign(navigator, { canShare: () => true, share: () => Promise.reject(new Error("refused")) });
}

/** A phone with a disk of its own, as a function that opens a link there in a new tab. */
async function newPhone(browser) {
  const context = await browser.createBrowserContext();
  started.push(() => context.close());
  return async (link) => Phone.of(await Tab.open(context, link, { prepare: [hurried, clipboard], viewport: UPRIGHT }));
}

/** Taps a row that shares a letter, and then Copy. */
async function copy(phone, row) {
  await phone.page.evaluate(() => (window.copied = ""));
  await phone.tap(row);
  await phone.press("Copy", "tap");
  const link = await until(() => phone.page.evaluate(() => window.copied));
  await phone.press("Close the message", "tap");
  return link;
}

async function endTurn(phone) {
  await phone.tap("Give your orders");
  await phone.tap("End turn");
}

inEachBrowser("WARP by mail", (test) => {
  test("is played to its end by a desktop host, a phone and a script", async (open, site, browser) => {
    const [home, bob] = [newFolder(), newFolder()];
    let host = new Machine(home, ["warp /m Ann Bob"]);
    await host.screen(`key ${TWO_YEARS}`, "key a", `line ${site.url}`, "expect Letters are links");
    const invitation = letterIn(home, /^ANN.*INVITATION/);

    let ann = await (await newPhone(browser))(invitation);
    await ann.expect("You are invited", "#phone");
    assert.equal(ann.page.url(), site.url);
    await ann.fitsEverySize("mail-invitation");
    await ann.tap("Join as ANN");
    await endTurn(ann);
    await ann.expect("Your reply is ready", "#phone");
    await ann.fitsEverySize("mail-reply");
    const reply = await copy(ann, "Copy or share your reply");
    assert.ok(reply.startsWith(`${site.url}#WARPMAIL.`) && reply.length < 300, reply);
    await host.screen(`type ${reply}`, "expect ANN's reply for year 1 is in");
    await host.kill();

    host = new Machine(home, ["warp /mail"]);
    script(bob, letterIn(home, /^BOB.*INVITATION/), "key y Enter", "line CD200", "key F2");
    await host.screen(`type ${reply}`, "expect opened before", `type ${letterIn(bob, /REPLY/)}`, "key Enter F2", "expect now year 2");

    // Ann changes phones, and closes the tab before she has sent her reply.
    const [onNewPhone, bulletin] = [await newPhone(browser), letterIn(home, /BULLETIN/)];
    await (await onNewPhone(bulletin)).expect("open your invitation first", "#phone");
    ann = await onNewPhone(invitation);
    await ann.tap("Join as ANN");
    await ann.expect("Welcome");
    ann = await onNewPhone(bulletin);
    await ann.expect("Year 2 awaits");
    await ann.page.close();
    ann = await onNewPhone(site.url);
    await ann.tap("ANN's turn");
    await endTurn(ann);
    await ann.expect("Your reply is ready");
    await ann.page.close();
    ann = await onNewPhone(bulletin);
    script(bob, bulletin, "key Enter F2");
    await host.screen(`type ${await copy(ann, "your reply")} ${letterIn(bob, /REPLY/)}`, "key Enter F2", "expect The war is over");

    const last = letterIn(home, /BULLETIN/);
    assert.equal(script(bob, last, "key Enter"), await host.screen("key Enter"));
    await ann.page.goto(last);
    await until(() => ann.screen().then((text) => text.includes("The war is over"), () => false));
    await ann.tap("See the result");
    await ann.expect("Time is up", "#phone");
    await ann.tap("Graphs");
    await ann.expect("The course of the war");
    assert.ok(site.requests.every((request) => !request.includes("WARPMAIL")));
  });

  test("is hosted by a phone, from the home screen", async (open, site, browser) => {
    const [onPhone, vega] = [await newPhone(browser), newFolder()];
    let host = await onPhone(site.url);
    await host.tap("by mail");
    await host.tap("Start a new war");
    await host.expect("Secret");
    await host.fitsEverySize("mail-form");
    await host.page.focus("#typing");
    await host.keys(TWO_YEARS);
    await host.expect("Send each friend", "#phone");
    await host.fitsEverySize("mail-host");
    await host.tap("VEGA's invitation");
    await host.press("Share", "tap");
    await host.expect("only to VEGA. That button does not work", "#question");
    await host.photograph("mail-share");
    await host.press("Cancel", "tap");
    await host.tap("VEGA  awaited");
    script(vega, await copy(host, "VEGA's invitation"), "key y Enter", "line BD100", "key F2");
    await host.tap("Seat a rival for LYRA");
    await endTurn(host);
    await host.expect("Look at your orders");
    await host.page.close();

    // A reply from a desktop is plain text, which is pasted into the box.
    host = await onPhone(site.url);
    await host.tap("by mail");
    await host.tap("Open a letter");
    await host.expect("Letter:");
    await host.page.focus("#typing");
    await host.page.keyboard.sendCharacter(`Here is mine: ${letterIn(vega, /REPLY/)}`);
    await host.expect("now year 2");
    script(vega, await copy(host, "the bulletin"), "key a", `line ${site.url}`, "key Enter F2");
    await endTurn(host);
    await host.expect("Look at your orders");
    host = await onPhone(letterIn(vega, /REPLY/));
    await host.expect("The war is over");
    assert.match(script(vega, await copy(host, "the bulletin"), "key Enter"), /Time is up/);
  });
}, ["Chromium"]);

inEachBrowser("A stranger's letter", (test) => {
  test("reaches only the mail screens, and stores nothing unasked", async (open) => {
    const tab = await open(`?run=alfie#${frozen("INVITE.LTR")}%0Ay%0ADEL%20*.*%0A`);
    await tab.expect("You are invited");
    await tab.keys("n");
    await tab.prompt();
    assert.match(await tab.dos("dir /w"), /^(?![^]*MAIL)[^]*KASE/);
    await (await open(`#${frozen("INVITE.LTR").slice(0, 200)}`)).expect("cut short");
  });

  test("cannot choose the secret galaxy by its seed", async (open) => {
    const maps = [];
    for (let count = 0; count < 2; count++) {
      const tab = await open("?seed=7");
      await tab.prompt();
      await tab.keys("w a r p Space / m Enter");
      await tab.expect("Secret");
      maps.push(await tab.screen());
    }
    assert.notEqual(maps[0], maps[1]);
  });

  test("can be dropped as a file, and a reply downloaded as one", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.drop({ "invite.ltr": frozen("INVITE.LTR") });
    await tab.press("Open the letter");
    await tab.expect("You are invited");
    await tab.keys("y Enter F2 c");
    const file = await tab.download("Download", "-REPLY.LTR");
    assert.match(fs.readFileSync(file, "utf8"), /^http\S+#WARPMAIL\.1\.\S+\.END\r\n$/);
  });
});
