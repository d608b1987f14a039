// Makes page.png again. Run web/build and `npm --prefix web ci` first, and then this with node.

import { setTimeout as sleep } from "node:timers/promises";
import { SIXTEENTH_OF_DECEMBER, Tab, launch, serve } from "../../web/tests/support.js";

const [site, browser] = [await serve(), await launch("Chromium")];
const viewport = { width: 1600, height: 820 };
const tab = await Tab.open(browser, site.url, { viewport, prepare: SIXTEENTH_OF_DECEMBER });
await tab.prompt();
await tab.dos("p kase /calc > lpt1");
await tab.line("warp /w");
await tab.keys("Enter Tab");
await tab.press("Close the message");
// The picture takes a moment to settle.
await sleep(1500);
await tab.page.screenshot({ path: `${import.meta.dirname}/page.png` });
await browser.close();
site.stop();
