// Takes pictures of web/dist as a phone shows it: upright at two sizes, sideways, and above a keyboard.
//
//   node web/phone-shot.js OUT.png "line warp /w" "tap Start" "expect Year 1"
//
// Each step is "line TEXT", "keys NAMES", "tap LABEL", "cell ROW COLUMN", "expect TEXT", or
// "press LABEL" for one of the page's own buttons. The step "shot" adds a row of pictures, as the end
// does. Joining the pictures needs ImageMagick.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, SIZES, UPRIGHT } from "./tests/phone.js";
import { Tab, hurried, launch, newFolder, serve } from "./tests/support.js";

const [output, ...steps] = process.argv.slice(2);
const [site, browser, folder] = [await serve(), await launch("Chromium"), newFolder()];
/** @type {string[]} */
const pictures = [];
try {
  const phone = Phone.of(await Tab.open(browser, `${site.url}?seed=1`, { prepare: hurried, viewport: UPRIGHT }));
  await phone.prompt();
  /** @type {Record<string, (text: string) => Promise<unknown>>} */
  const actions = {
    line: (text) => phone.page.focus("#typing").then(() => phone.line(text)),
    keys: (names) => phone.page.focus("#typing").then(() => phone.keys(names)),
    tap: (label) => phone.tap(label),
    press: (label) => phone.press(label, "tap"),
    cell: (place) => phone.tapCell(...place.split(" ").map(Number)),
    expect: (text) => phone.expect(text),
    async shot() {
      for (const size of [...SIZES, SIZES[0]]) {
        await phone.resize(size);
        pictures.push(path.join(folder, `${pictures.length}.png`));
        await phone.page.screenshot({ path: pictures.at(-1) });
      }
      pictures.pop();
    },
  };
  for (const step of [...steps, "shot"]) {
    const [name, ...words] = step.split(" ");
    await actions[name](words.join(" ")).catch((error) => console.error(`${step}: ${error.message}`));
    await sleep(600);
  }
  for (const error of phone.errors) console.error(error);
  const row = (/** @type {string[]} */ [a, b, c, d, e]) => ["(", a, b, c, "(", d, e, "-append", ")", "+append", ")"];
  const rows = Array.from({ length: pictures.length / SIZES.length }, (_, at) => row(pictures.slice(at * SIZES.length)));
  execFileSync("mogrify", ["-bordercolor", "gray", "-border", "6", ...pictures]);
  execFileSync("convert", ["-background", "gray", ...rows.flat(), "-append", output]);
} finally {
  await browser.close();
  site.stop();
}
