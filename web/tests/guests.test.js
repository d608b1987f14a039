// Guests: a native host, with Chromium as a phone, Firefox as a laptop, and a second Dosette.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { Machine, started } from "./native.js";
import { Phone } from "./phone.js";
import { PHONE, Tab, launch, newFolder, serve, until } from "./support.js";

const host = (folder, command) => new Machine(folder, ["--guests", "127.0.0.1:0", command]);

class Guest extends Phone {
  static async open(browser, link, viewport) {
    const tab = Guest.of(await Tab.open(browser, link, { viewport }));
    started.push(async () => assert.deepEqual(tab.errors, [], await tab.page.close()));
    return Object.assign(tab, { isPhone: Boolean(viewport) });
  }

  async answer(text) {
    await this.page.waitForSelector("#answer", { visible: true });
    await this.page.keyboard.type(text);
    await (this.isPhone ? this.press("Send", "tap") : this.keys("Enter"));
  }
}

describe("guests", () => {
  let chromium, firefox;
  before(async () => ([chromium, firefox] = [await launch("Chromium"), await launch("Firefox")]));
  after(() => Promise.all([chromium.close(), firefox.close()]));
  afterEach(async () => {
    for (const stop of started.splice(0)) await stop();
  });

  async function gather(machine) {
    const link = await machine.link();
    const ann = await Guest.open(chromium, link, PHONE);
    await ann.expect("What is your name?", "h1");
    await ann.photograph("name");
    await ann.answer("Ann");
    await ann.expect("Welcome, Ann", "h1");
    const bob = await Guest.open(firefox, link);
    await bob.answer("Bob <b>&amp;</b>");
    await bob.expect("Welcome, Bob <b>&amp;</b>", "h1");
    const cy = new Machine(newFolder(), ["--join", link]);
    cy.run("line Cy");
    await ann.expect("Ann, Bob <b>&amp;</b>, Cy", "#card-text");
    return { link, ann, bob, cy };
  }

  it("play a whole war through a reload and a killed host, and lose no order", async () => {
    const folder = newFolder();
    let machine = host(folder, "warp /g /l /r1");
    const { link, ann, bob, cy } = await gather(machine);
    machine.run("key Enter Left Down Down Down Down Down Down", "type 9", "key Down", "type 9", "key Enter");
    await machine.expect("The war so far");
    await ann.expect("Admiral ANN");
    await ann.photograph("war-phone");

    const years = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for (const year of years) {
      await Promise.all([ann, bob].map((guest) => guest.expect(`Year ${year} of 9`)));
      await cy.expect(`Year ${year} of 9`);
      await ann.tapStar("A");
      await ann.expect("From A to");
      await ann.tapStar("F");
      await ann.tap("One");
      await ann.expect("ships 1 ");
      await ann.photograph("order-phone");
      if (year === 1) await ann.fitsEverySize("guest-order");
      await ann.tap("Send");
      await ann.expect(/Sent.* from A to F/);
      await bob.line(`BG${year}`);
      await bob.expect("Sent");
      await bob.photograph("war-laptop");
      cy.run(`line CH${10 + year}`, "key F2");
      await cy.expect("Your turn is over");
      if (year === 2) {
        await ann.page.reload();
        await ann.expect(/Orders[^]*A to F +1 /);
      } else if (year === 3) {
        await machine.kill();
        await ann.expect("cannot be reached", "#trouble");
        await ann.photograph("host-gone");
        await cy.expect("The host has gone");
        machine = host(folder, "warp /g");
        machine.run("line Y", "key F1");
        assert.equal(await machine.link(), link);
        machine.run("key Esc");
        await Promise.all([ann, bob].map((guest) => guest.expect(/^$/, "#trouble")));
        await cy.expect("Your turn is over");
      }
      await bob.keys("F2");
      await ann.expect(/Awaited: ANN\n/);
      await ann.tap("End turn");
    }

    const verdict = /Time is up\. \w+/.exec(await machine.expect("Game over"))[0];
    await Promise.all([ann, bob].map((guest) => guest.expect(verdict)));
    await cy.expect(verdict);
    await ann.photograph("ending-phone");
    const log = fs.readFileSync(path.join(folder, "c/WARP.ACT"), "latin1");
    const ships = (name) => [...log.matchAll(new RegExp(`^.*\\b${name} +[A-Z] +[A-Z] +(\\d+)`, "gm"))].map((it) => Number(it[1]));
    assert.deepEqual(["ANN", "BOB", "CY"].map(ships), [years.map(() => 1), years, years.map((year) => 10 + year)], log);
    assert.ok(ships("ZORG").length > 0, log);
    machine.run("key q");
    await ann.expect("The host has ended the game", "#trouble");
  });

  it("fill in a story through a reload and a killed host, and lose no word", async () => {
    const folder = newFolder();
    await new Machine(folder, []).expect("C");
    fs.writeFileSync(path.join(folder, "c/SIX.FIL"), "First @n and @n and @n.\r\n\r\nThen @n and @n and @n.\r\n");
    let machine = host(folder, "alfie /g six");
    const { ann, bob, cy } = await gather(machine);
    machine.run("key Enter");
    await ann.expect("Please type in a noun", "h1");
    await ann.press("Suggest a word", "tap");
    await until(() => ann.page.$eval("#answer", (box) => box.value));
    await ann.photograph("word-phone");
    await ann.fitsEverySize("guest-word");
    await ann.answer("a café");
    await ann.expect("word 4 of 6", "header");
    await bob.expect("word 2 of 6", "header");
    await bob.answer("<script>x</script>");
    await bob.expect("word 5 of 6", "header");
    await cy.screen("expect word 3 of 6", "line kazoo");
    await ann.page.reload();
    await ann.expect("word 4 of 6", "header");
    await bob.page.keyboard.type("tu");

    await machine.kill();
    await cy.expect("The host has gone");
    await Promise.all([ann, bob].map((guest) => guest.expect("cannot be reached", "#trouble")));
    machine = host(folder, "alfie /g");
    await machine.expect("3 of 6 blanks");
    machine.run("line Y");
    await Promise.all([ann, bob].map((guest) => guest.expect(/^$/, "#trouble")));
    await ann.answer("moose😀");
    await bob.answer("ba");
    cy.run("expect word 6 of 6", "line igloo");
    await machine.expect("Press Space to see the story");
    await ann.expect("Look at the big screen", "#card-text");

    const story = ["First café and <script>x</script> and kazoo.", "Then moose and tuba and igloo."];
    const shown = await machine.screen("key Space Space");
    for (const line of story) assert.ok(shown.includes(line), shown);
    await ann.expect(story.join("\n"), "#card-text");
    await ann.expect(/^café$/, "#card-text mark");
    await ann.photograph("story-phone");
    assert.match(await machine.screen("key Space"), /Ann +café ∙ moose/);
  });

  it("reach the game through a reverse proxy that changes the host's name and the path", async () => {
    const machine = host(newFolder(), "warp /g");
    const link = new URL(await machine.link());
    const forwarded = ({ url, headers }) => ({ path: url.replace("/games", ""), headers: { ...headers, host: link.host } });
    const proxy = http.createServer((request, response) => {
      http.get(link, forwarded(request), (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    });
    proxy.on("upgrade", (request, socket) => {
      const { path, headers } = forwarded(request);
      const onward = net.connect(Number(link.port), link.hostname);
      onward.write(`GET ${path} HTTP/1.1\r\n${Object.entries(headers).map((it) => `${it.join(": ")}\r\n`).join("")}\r\n`);
      socket.pipe(onward).pipe(socket);
      for (const end of [socket, onward]) started.push(() => end.on("error", () => {}).destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    started.push(() => proxy.close());
    const guest = await Guest.open(firefox, `http://127.0.0.1:${proxy.address().port}/games${link.pathname}`);
    await guest.answer("Far");
    await machine.screen("expect Far", "key Enter Enter");
    await guest.expect("Admiral FAR");
  });

  it("can scan the link from the host's monitor", async () => {
    const folder = newFolder();
    const machine = host(folder, "warp /g");
    const link = await machine.link();
    // The default monitor's window opens at one of these heights, whichever suits the display.
    for (const height of [480, 672, 896, 1792]) {
      await machine.screen(`photo lobby.png ${height}`);
      assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "lobby.png"], { cwd: folder }).toString().trim(), link);
    }
  });

  it("keep a seat through a final slash, a new link, a pause and the end", async () => {
    const machine = new Machine(newFolder(), ["--guests", "127.0.0.1:0"]);
    machine.run("line alfie /g");
    const link = await machine.link();
    const ann = await Guest.open(chromium, link, PHONE);
    await ann.answer("Ann");
    await ann.expect("Welcome, Ann", "h1");
    await ann.page.goto(`${link}/`);
    await ann.expect("Welcome, Ann", "h1");
    new Machine(newFolder(), ["--join", link]).run("line Pest");
    await machine.screen("expect Pest", "key Down Del y");
    await ann.page.goto(await machine.link());
    await ann.expect("Welcome, Ann", "h1");
    machine.run("key Ctrl+Break", "line warp /g");
    await ann.expect("paused this game", "#trouble");
    await ann.photograph("paused");
    await ann.page.reload();
    await ann.expect("paused this game", "#card-text");
    await ann.photograph("paused-reloaded");
    machine.run("expect Somebody has another game's link", "key Esc", "line alfie /g", "line Y");
    await ann.expect("Welcome, Ann", "h1");
    await machine.screen("key Esc");
    await ann.page.reload();
    await ann.expect("The host has ended the game", "#trouble");
  });

  it("end one year with a double click, and cancel no order with a held Del", async () => {
    const machine = host(newFolder(), "warp /g /r1");
    const ann = await Guest.open(chromium, await machine.link());
    await ann.answer("Ann");
    await machine.screen("expect Ann", "key Enter Left Enter");
    await ann.expect("Admiral ANN");
    await ann.keys("F3");
    for (const ships of [1, 2, 3]) await ann.line(`AE${ships}`);
    for (let repeat = 0; repeat < 10; repeat++) await ann.page.keyboard.down("Delete");
    await ann.page.keyboard.up("Delete");
    await ann.keys("Esc");
    await ann.line("AF4");
    await ann.expect(/A to E +2 [^]*Sent 4 ships/);
    const monitor = await (await ann.page.$("#desk canvas")).boundingBox();
    const column = (await ann.screen()).split("\n")[24].indexOf("End") + 0.5;
    await ann.page.mouse.click(monitor.x + (monitor.width * column) / 80, monitor.y + monitor.height * 0.98, { count: 2 });
    await ann.expect("Year 2 of");
    await ann.line("AF5");
    await ann.expect(/Year 2 of[^]*Sent 5 ships/);
  });

  it("end one year with a double tap on a phone", async () => {
    const machine = host(newFolder(), "warp /g /r1");
    const ann = await Guest.open(chromium, await machine.link(), PHONE);
    await ann.answer("Ann");
    await machine.screen("expect Ann", "key Enter Left Enter");
    await ann.expect("Year 1 of");
    const box = await (await ann.page.waitForSelector("button::-p-text(End year)", { visible: true })).boundingBox();
    const tap = () => ann.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await tap().then(tap);
    await ann.expect("Year 2 of");
    await ann.line("AF5");
    await ann.expect(/Sent 5 ships/);
    await machine.expect("Year 2 of");
  });

  it("hear a chime and see the title change when they are awaited", async () => {
    const machine = host(newFolder(), "warp /g");
    const ann = await Guest.open(chromium, await machine.link());
    await ann.page.evaluate("notes = 0; OscillatorNode.prototype.start = () => notes++; OscillatorNode.prototype.stop = () => {}");
    const alerted = (title, notes) => until(async () => (await ann.page.title()) === title && (await ann.page.evaluate("notes")) === notes);
    await ann.answer("Ann");
    await ann.expect("Welcome", "h1");
    await ann.page.evaluate("notes = 0");
    machine.run("expect Ann", "key Enter Enter");
    await alerted("Your turn - Dosette", 2);
    await ann.keys("F2");
    await alerted("Dosette", 2);
    machine.run("key F2");
    await alerted("Your turn - Dosette", 4);
  });

  it("are given advice if the page loads but its WebSocket cannot open", async () => {
    const link = new URL(await host(newFolder(), "alfie /g").link());
    const proxy = http.createServer((request, response) => {
      http.get(new URL(request.url, link), (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    });
    proxy.on("upgrade", (_, socket) => socket.destroy());
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    started.push(() => proxy.close().closeAllConnections());
    const guest = await Guest.open(chromium, `http://127.0.0.1:${proxy.address().port}${link.pathname}`, PHONE);
    await guest.expect("open the link in Chrome or Firefox", "#card-text");
    await guest.photograph("blocked");
  });

  it("are told of a wrong link, and cannot be joined by another site's page", async () => {
    const link = await host(newFolder(), "alfie /g").link();
    const lost = await Guest.open(chromium, `${link}x`, PHONE);
    await lost.expect("This link is wrong, or too old", "h1");
    await lost.photograph("wrong-link");
    await (await Guest.open(chromium, link)).expect("What is your name?", "h1");
    const folder = newFolder();
    fs.writeFileSync(path.join(folder, "index.html"), "<title>Another site</title>");
    const site = await serve(folder);
    started.push(site.stop);
    const { page } = await Guest.open(chromium, site.url);
    const tryToJoin = (url) =>
      new Promise((resolve) => Object.assign(new WebSocket(url), { onopen: () => resolve("open"), onerror: () => resolve("refused") }));
    assert.equal(await page.evaluate(tryToJoin, link.replace("http", "ws")), "refused");
  });
});
