// A tab that is used as a phone is: by taps, and by a keyboard that edits a text box.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Tab, until } from "./support.js";

/** Two phones upright, one of them above its keyboard, and one sideways without and with that. */
export const SIZES = [[390, 700], [360, 640], [360, 340], [700, 340], [700, 150]];
export const UPRIGHT = { ...PHONE, width: 390, height: 700, deviceScaleFactor: 1 };
/** The page and the PC both ignore a second tap that comes sooner than this. */
const DOUBLE_TAP_MILLISECONDS = 550;

export class Phone extends Tab {
  static of(tab) {
    return Object.setPrototypeOf(tab, this.prototype);
  }

  async resize([width, height]) {
    await this.page.setViewport({ ...this.page.viewport(), width, height });
    await until(() => this.page.evaluate((height) => Math.abs(document.body.offsetHeight - height) < 1, height));
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  /** The words on each of the phone view's buttons. */
  labels() {
    return this.page.$$eval("#phone button", (buttons) => buttons.filter((it) => it.checkVisibility()).map((it) => it.textContent));
  }

  /** Taps the button that has this label, or else the first that has these words in its label. */
  async tap(words) {
    const find = async () => {
      const labels = await this.labels();
      return labels.find((label) => label === words) ?? labels.find((label) => label.includes(words));
    };
    const label = await until(find, async () => `no button "${words}" among ${await this.labels()}:\n${await this.screen()}`);
    await avoidDoubleTap(this);
    await this.press(label === "↵" ? "Enter the answer" : label, "tap");
    this.lastTap = Date.now();
  }

  /** Waits for a moment, and then taps the button that has this label if there is one. */
  async tapIfShown(label) {
    await sleep(DOUBLE_TAP_MILLISECONDS);
    const button = await this.page.$(`#phone .bar button::-p-text(${label})`);
    const box = await button?.boundingBox();
    if (box) await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    this.lastTap = Date.now();
  }

  /** Taps a cell of a map or a chart, or so many pixels beside it. */
  async tapCell(row, column, [right, down] = [0, 0]) {
    const find = (row, column) => {
      for (const canvas of document.querySelectorAll("#phone canvas")) {
        const [top, left, rows, columns] = canvas.dataset.area.split(" ").map(Number);
        if (row < top || row >= top + rows || column < left || column >= left + columns) continue;
        canvas.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = canvas.getBoundingClientRect();
        return [x + ((column - left + 0.5) * width) / columns, y + ((row - top + 0.5) * height) / rows];
      }
    };
    await avoidDoubleTap(this);
    const [x, y] = await until(() => this.page.evaluate(find, row, column), () => `no picture has the cell ${row}, ${column}`);
    await this.page.touchscreen.tap(x + right, y + down);
    this.lastTap = Date.now();
  }

  /** Taps a star on WARP's map, or so many pixels beside it. */
  async tapStar(name, miss) {
    const map = (await this.screen()).split("\n").slice(0, 24).map((line) => line.slice(0, 40));
    const row = map.findIndex((line) => line.includes(name));
    await this.tapCell(row + 1, map[row].indexOf(name) + 1, miss);
  }

  /** Types as a phone's keyboard does: it composes each of `drafts` in turn, and sends no usable keys. */
  compose(...drafts) {
    const compose = (box, drafts) => {
      const before = box.value.slice(0, box.selectionStart);
      for (const draft of drafts) {
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Unidentified" }));
        box.value = before + draft;
        box.dispatchEvent(new InputEvent("input", { isComposing: true, bubbles: true }));
      }
    };
    return this.page.$eval("#typing", compose, drafts);
  }

  hasKeyboardUp() {
    return this.page.evaluate(() => document.activeElement.id === "typing");
  }

  /** At every size, nothing may need a pinch, and the question and any message must be in view. */
  async fitsEverySize(name) {
    const first = this.page.viewport();
    for (const size of SIZES) {
      await this.resize(size);
      await until(async () => (await this.page.evaluate(misfits)).length === 0, async () => `${name} at ${size}: ${await this.page.evaluate(misfits)}`);
      await this.photograph(`${name}-${size.join("x")}`);
      assert.ok(await this.page.$eval("body", (body) => body.classList.contains("phone")));
    }
    await this.resize([first.width, first.height]);
  }
}

function avoidDoubleTap(phone) {
  return sleep(Math.max(0, (phone.lastTap ?? 0) + DOUBLE_TAP_MILLISECONDS - Date.now()));
}

/** This runs in the page, and describes each element that is too small or out of view. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const pen = document.createElement("canvas").getContext("2d");
  const letterWidth = (element) => {
    if (element.dataset.area) return box(element).width / element.dataset.area.split(" ")[3];
    const { fontSize, fontFamily } = getComputedStyle(element);
    return Object.assign(pen, { font: `${fontSize} ${fontFamily}` }).measureText("m").width;
  };
  const faults = {
    "is under 44 pixels high": all("#phone button, #controls button, #card button").filter((it) => box(it).height < 43.9),
    "has letters under 7 pixels wide": all("#phone :is(span, canvas, p, label, .bar button)").filter((it) => letterWidth(it) < 6.99),
    "is too wide": all("#phone :is(.line, .line > *, canvas, p)").filter((it) => box(it).right > innerWidth + 1),
    "is out of view": all("#phone :is(.bar, .messages p:last-child), .asking :is(label, textarea, .enter), #card :is(h1, input)").filter((it) => box(it).top < 0 || box(it).bottom > innerHeight + 1),
  };
  return Object.entries(faults).flatMap(([fault, elements]) => elements.map((it) => `${it.tagName} "${it.textContent}" ${fault}`));
}
