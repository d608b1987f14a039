// Finds the functions that run between power-on and the prompt, which web/build puts in a part of
// their own. This is given a build from `wasm-split --instrument`, and prints its profile.

import fs from "node:fs";

const PAGE_BYTES = 65536;
const PROFILE_PAGES = 4;
const BLINKING_MILLISECONDS = 1000;
/** Reading this date takes every step that reading any other does. */
const DATE = "1988-02-29T12:34:56.789";
const [file, visit, adapter, monitor] = process.argv.slice(2);

const fileAt = (path) => `${import.meta.dirname}/../dos/${path}`;
const described = (path) => ({ path, parent: "", size: fs.statSync(fileAt(path)).size, modified: DATE, isDirectory: false, isReadOnly: false });

/** What the page would answer, as a line of JSON and any bytes. */
function answerTo({ message, path }) {
  const choices = { look: { adapter, monitor }, sound: "beeps" };
  if (message === "start") return [{ Ok: { query: [], random_seed: 1, date: DATE, adapter, is_first_visit: visit === "first" } }];
  if (message === "wait") return [{ Ok: [{ choices }, { size: { width: 800, height: 600 } }] }];
  if (path !== undefined && !fs.existsSync(fileAt(path))) return [{ Err: "FileNotFound" }];
  if (message === "entry") return [{ Ok: described(path) }];
  return message === "read" ? [{ Ok: null }, fs.readFileSync(fileAt(path))] : [{ Ok: null }];
}

function read(address, length) {
  const bytes = Buffer.from(wasm.memory.buffer, address, length);
  return JSON.parse(bytes.subarray(0, bytes.indexOf(10)));
}

let [answer, now, promptAt] = [Buffer.of(), 0, Infinity];
const page = {
  // Time passes quickly, so that the code which a slow computer runs while it boots is found too.
  now: () => (now += 10),
  tell: (address, length) => read(address, length).text?.includes("C:\\>") && (promptAt = now),
  take_answer: (address) => new Uint8Array(wasm.memory.buffer).set(answer, address),
  ask(address, length) {
    if (now > promptAt + BLINKING_MILLISECONDS) {
      const room = wasm.memory.grow(PROFILE_PAGES) * PAGE_BYTES;
      const size = wasm.__write_profile(room, PROFILE_PAGES * PAGE_BYTES);
      fs.writeFileSync(1, new Uint8Array(wasm.memory.buffer, room, size));
      process.exit();
    }
    const [line, bytes = Buffer.of()] = answerTo(read(address, length));
    answer = Buffer.concat([Buffer.from(`${JSON.stringify(line)}\n`), bytes]);
    return answer.length;
  },
};
const wasm = (await WebAssembly.instantiate(fs.readFileSync(file), { page })).instance.exports;
wasm.main();
