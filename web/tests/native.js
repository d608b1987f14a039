// The desktop build, driven by script steps while a test runs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";
import { DOSETTE } from "./support.js";

/** Whatever a test has started, as functions that stop it. */
export const started = [];

/** A native machine that is given one script step at a time. */
export class Machine {
  constructor(folder, flags) {
    this.child = spawn(DOSETTE, ["--drive", "c", "--seed", "1", "--date", "1989-12-16", "--script", "-", ...flags], {
      cwd: folder,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.lines = readline.createInterface(this.child.stdout)[Symbol.asyncIterator]();
    started.push(() => this.child.kill("SIGKILL"));
  }

  run(...steps) {
    this.child.stdin.write(steps.map((step) => `${step}\n`).join(""));
  }

  async screen(...steps) {
    this.run(...steps, "screen");
    let text = "";
    for (let row = 0; row < 25; row++) text += `${(await this.lines.next()).value ?? assert.fail("the machine is off")}\n`;
    return text;
  }

  expect(text) {
    return this.screen(`expect ${text}`);
  }

  async link() {
    return /http:\S+/.exec(await this.expect("http://"))[0];
  }

  async kill() {
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }
}
