// The browser's page on a phone: the phone view, played by taps, and a phone's keyboard.

import assert from "node:assert/strict";
import { Phone, UPRIGHT } from "./phone.js";
import { inEachBrowser, until } from "./support.js";

const openPhone = async (open) => Phone.of(await open("", { viewport: UPRIGHT }));
const box = (tab) => tab.page.$eval("#typing", ({ value }) => value);

/** A star on WARP's map that has nothing near it, so that a tap beside it can mean no other. */
function lonelyStar(screen) {
  const map = screen.split("\n").slice(0, 24).map((line) => line.slice(0, 40).padEnd(40));
  const around = (row, column) => map.slice(Math.max(0, row - 1), row + 2).map((line) => line.slice(column - 1, column + 4)).join("");
  const stars = map.flatMap((line, row) => [...line.slice(0, 37).matchAll(/[D-Z]/g)].map(({ 0: name, index }) => ({ name, near: around(row, index) })));
  return stars.find(({ name, near }) => near.trim() === name).name;
}

inEachBrowser("A phone", (test) => {
  test("reaches the war room in two taps, and plays a war to its end by taps alone", async (open) => {
    const phone = await openPhone(open);
    await phone.tap("Conquer the galaxy");
    await phone.expect("A new war", "#phone");
    await phone.fitsEverySize("war-form");
    await phone.tap("Start");
    await phone.expect("Tap a system", "#phone .messages");
    await phone.fitsEverySize("war-room");

    await phone.tapStar("A");
    await phone.expect("From A to");
    const target = lonelyStar(await phone.screen());
    await phone.tapStar(target, [12, 0]);
    await phone.expect(`From A to ${target}`, "#phone label");
    await phone.fitsEverySize("war-order");
    for (const label of ["All", "Enough", "Half", "One", "Send"]) await phone.tap(label);
    await phone.expect(`Sent 1 ship from A to ${target}`, "#phone .messages");
    // A tap that misses the bar lands on the message above it.
    await phone.page.tap("#phone .messages");
    await phone.tap("End year");
    await phone.expect("Year 2 of");

    // Each tap skips to the next news. A battle may cover the button for a moment.
    const isOver = async () => (await phone.labels()).includes("New war");
    for (let taps = 0; taps < 200 && !(await isOver()); taps++) await phone.tapIfShown("Skip");
    await phone.expect("Game over", "#phone");
    await phone.fitsEverySize("war-ending");
    assert.equal(await phone.hasKeyboardUp(), false);
    await phone.tap("Quit");
    await phone.expect("Tap a line", "#phone");
  });

  test("keeps WARP's map true, and goes back from its list of keys", async (open) => {
    const phone = await openPhone(open);
    for (const label of ["Conquer the galaxy", "Start", "More"]) await phone.tap(label);
    await phone.expect("Everybody's totals", "#phone");
    await phone.tap("Back");
    await phone.expect("Tap a system", "#phone .messages");
    const { width, height } = await (await phone.page.$("#phone canvas")).boundingBox();
    const stretch = height / 24 / (width / 40);
    assert.ok(stretch > 0.99 && stretch < 1.15, `the map is stretched ${stretch} times`);
  });

  test("plays the 1988 screens with no pinching, and without their decorations", async (open) => {
    const phone = await openPhone(open);
    const answer = async (question, text) => {
      await phone.expect(question, "#phone label");
      assert.doesNotMatch(await phone.textOf("#phone"), /[·∙█]/);
      await phone.page.tap("#typing");
      await phone.line(text);
    };
    await phone.tap("as played in 1988");
    await answer("How many players", "1");
    await answer("How many star systems", "5");
    await phone.expect("Use the Black Hole?", "#phone .messages");
    assert.doesNotMatch(await phone.textOf("#phone .panes"), /Enter/);
    for (const label of ["No", "No"]) await phone.tap(label);
    await answer("Name of player 1", "");
    await phone.expect("Play on this map?", "#phone .messages");
    await phone.fitsEverySize("1988-map");
    for (const label of ["Yes", "Command entry"]) await phone.tap(label);
    await phone.expect("From?", "#phone");
    await phone.page.touchscreen.tap(200, 450);
    assert.equal(await phone.hasKeyboardUp(), true);
    await phone.line("AB300");
    const hasLanded = async () => /B: NOVA 300 to COMP \d+\s+Taken/i.test(await phone.textOf("#phone"));
    for (let taps = 0; taps < 60 && !(await hasLanded()); taps++) await phone.tapIfShown("Pass");
    assert.ok(await hasLanded());
  });

  test("scores a game by taps alone, and reads its average", async (open) => {
    const phone = await openPhone(open);
    await phone.tap("Score your bowling");
    await phone.expect("Bowl a game", "#phone");
    await phone.fitsEverySize("bbase-menu");
    for (const label of ["Bowl a game", "Start a new file", "Strike", "7"]) await phone.tap(label);
    await phone.expect("Frame 2, ball 2", "#phone");
    await phone.fitsEverySize("ball-pad");
    for (const label of ["Spare", "9", "Miss", ...Array(9).fill("Strike")]) await phone.tap(label);
    await phone.expect(/Average +258\.0/, "#phone");
    await phone.tap("report");
    await phone.expect(/OVERALL PIN AVERAGE\.+ +258\.0/);
    await phone.fitsEverySize("report");
    assert.equal(await phone.hasKeyboardUp(), false);
  });

  test("fills in a story with its keyboard, and shows it reflowed", async (open) => {
    const phone = await openPhone(open);
    await phone.expect("Tap a line", "#phone");
    await phone.fitsEverySize("home");
    await phone.tap("silly story");
    await phone.tap("from the list");
    await phone.expect("Pick a story");
    await phone.fitsEverySize("story-list");
    await phone.tap("FAMOUS STEW");
    await phone.expect("Please type in a number", "#phone label");
    assert.equal(await phone.hasKeyboardUp(), false);
    await phone.page.tap("#phone label");
    assert.equal(await phone.hasKeyboardUp(), true);
    await phone.tap("↵");
    await phone.expect("Stuck? Tap", "#phone .messages");
    await phone.fitsEverySize("story-question");

    await phone.compose("u", "ump", "upm", "umpteen");
    await phone.tap("↵");
    await phone.expect("Word 2 of");
    await phone.tap("Suggest a word");
    await until(() => box(phone));
    await phone.page.keyboard.type("old 🥾 boots");
    await until(async () => (await box(phone)) === "old  boots");
    for (let word = 3; word <= 15; word++) {
      await phone.keys("Enter");
      await phone.expect(`Word ${word} of`);
      await phone.page.keyboard.type(`word${word}`);
    }
    assert.equal(await phone.hasKeyboardUp(), true);
    await phone.keys("Enter");
    await phone.tap("See the story");
    await phone.expect(/Take umpteen pounds of fresh old +boots\. Squeeze them first; good ones should be slightly word3 and/, "#phone");
    const colours = await phone.page.$$eval("#phone span", (spans) => Object.fromEntries(spans.map((it) => [it.textContent.trim(), it.style.color])));
    assert.notEqual(colours.umpteen, colours["pounds of fresh"]);
    await until(async () => !(await phone.hasKeyboardUp()));
    await phone.fitsEverySize("story");
    await phone.tap("Quit");
    await phone.expect("Tap a line", "#phone");
  });

  test("has the monitor one tap away, where a tap on the prompt raises the keyboard", async (open) => {
    const phone = await openPhone(open);
    await phone.prompt();
    await phone.press("Monitor", "tap");
    const { x, y, width, height } = await until(async () => (await phone.page.$("#picture")).boundingBox());
    await phone.page.touchscreen.tap(x + width / 2, y + height * 0.92);
    assert.equal(await phone.hasKeyboardUp(), true);
    await phone.compose("e", "exho", "echo");
    await phone.press("Space", "tap");
    await phone.compose("hi!");
    await phone.press("Backspace", "tap");
    await phone.press("Enter", "tap");
    await phone.expect(/>echo hi\nhi\n/);
    for (const size of [[390, 420], [760, 160]]) {
      await phone.resize(size);
      const isLastRowInView = () => {
        const [picture, glass, bar] = ["#picture", "#glass", "#key-bar"].map((it) => document.querySelector(it).getBoundingClientRect());
        return picture.width >= 380 && picture.bottom <= Math.min(glass.bottom, bar.top) + 1 && bar.bottom <= innerHeight + 1;
      };
      await until(() => phone.page.evaluate(isLastRowInView));
    }
    await phone.resize([390, 700]);
    await phone.press("Phone", "tap");
    await phone.expect("C:\\>echo hi", "#phone");
  });

  test("shows a file's markup as text, and moves TED's cursor to a tap", async (open) => {
    const phone = await openPhone(open);
    await phone.prompt();
    await phone.page.tap("#typing");
    await phone.line("cls");
    await phone.line("ted a.txt");
    await phone.expect("DelLn", "#phone");
    await phone.line("<b>x</b>");
    await phone.expect("<b>x</b>", "#phone .line");
    await phone.page.tap("#phone .line span span");
    await phone.page.keyboard.type("-");
    await phone.expect(/<b>-?x-?<\/b>/, "#phone .line");
    await phone.expect("-", "#phone .line");
    await phone.tap("Abort");
    await phone.tap("Yes");
    await phone.tap("Home screen");
    await phone.expect("Tap a line", "#phone");
  });
}, ["Chromium"]);

inEachBrowser("The hidden text box", (test) => {
  /** Each edit gives the box's new text after its four blanks, and the event that reports it. */
  const edit = (tab, edits) =>
    tab.page.$eval("#typing", (box, edits) => {
      for (const [text, type, details] of edits) {
        box.value = `    ${text}`;
        box.dispatchEvent(type === "input" ? new InputEvent(type, details) : new CompositionEvent(type, details));
      }
    }, edits);

  test("loses no typing when its caret is moved", async (open) => {
    const tab = await open();
    await tab.prompt();
    await tab.page.keyboard.type("echo abcd");
    for (const [start, end] of [[0, 99], [0, 0], [6, 6]]) {
      await tab.page.$eval("#typing", (box, start, end) => box.setSelectionRange(start, end), start, end);
      await tab.page.keyboard.type("e");
    }
    await tab.expect(">echo abcdeee\n");
  });

  test("types a word once, from a keyboard that both composes and inserts it", async (open) => {
    const [composing, inserted] = [{ isComposing: true }, { inputType: "insertText", data: "dir" }];
    const tab = await open();
    await tab.prompt();
    for (const edits of [
      [["d", "input", {}], ["di", "input", {}], ["dir", "input", composing], ["dir", "compositionend", { data: "dir" }]],
      [["dir", "input", composing], ["dir", "compositionend", { data: "dir" }], ["dir", "input", inserted]],
      [["dir", "input", composing], ["dir", "compositionend", { data: "dir" }], ["dirdir", "input", inserted]],
    ]) {
      await edit(tab, edits);
      await tab.page.keyboard.type("!");
      await tab.expect(/ *dir!\s*$/);
      assert.doesNotMatch(await tab.screen(), /didir|dirdir/);
      await tab.keys("Esc");
      await tab.expect(/dir!\\\s*$/);
    }
  });

  test("lets go of the key bar's Ctrl when the bar is hidden", async (open) => {
    const tab = await open();
    await tab.prompt();
    for (const label of ["Keys", "Ctrl", "Keys"]) await tab.press(label);
    await tab.page.keyboard.type("cd");
    await tab.expect(">cd\n");
  });
});
