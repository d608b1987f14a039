// Makes phone.png again. Run `web/build` and `npm --prefix web ci` first, and then this with node.

import { Phone, UPRIGHT } from "../../web/tests/phone.js";
import { Tab, launch, serve } from "../../web/tests/support.js";

const [site, browser] = [await serve(), await launch("Chromium")];
const pictures = [];

/** Opens the page on a new phone, calls `play`, and takes a picture. */
async function photograph(play) {
  const phone = Phone.of(await Tab.open(await browser.createBrowserContext(), `${site.url}?seed=1988`, { viewport: UPRIGHT }));
  await phone.prompt();
  await play(phone);
  pictures.push(await phone.page.screenshot({ encoding: "base64" }));
}

await photograph(() => {});
await photograph(async (phone) => {
  for (const label of ["Conquer", "Start"]) await phone.tap(label);
  await phone.expect("Tap a system", "#phone");
  for (const star of "AF") await phone.tapStar(star);
  await phone.tap("Half");
  await phone.expect("Tap another", "#phone");
});
await photograph(async (phone) => {
  for (const label of ["Score your", "Bowl a game", "Start a new", "Strike", "7", "Spare", "Strike"]) await phone.tap(label);
  await phone.expect("Frame 4");
});
await photograph(async (phone) => {
  for (const label of ["silly story", "from the list", "FAMOUS STEW"]) await phone.tap(label);
  await phone.expect("Word 1 of");
  await phone.page.focus("#typing");
  for (let word = 0; word < 15; word++) await phone.keys("Tab Enter");
  await phone.tap("See the story");
  await phone.expect("Another story");
});

const sheet = await browser.newPage();
await sheet.setViewport({ width: 1760, height: 780 });
await sheet.setContent(`<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #26231f">
  ${pictures.map((png) => `<img src="data:image/png;base64,${png}" style="padding: 14px 4px; background: #000; border: 6px solid #555; border-radius: 24px">`).join("")}`);
await sheet.screenshot({ path: `${import.meta.dirname}/phone.png` });
await browser.close();
site.stop();
