// Puts the script and the style sheet inside dist/index.html, which saves a visitor a round trip
// before the machine's code is asked for. The page's policy then allows those two by their hashes.

import { createHash } from "node:crypto";
import fs from "node:fs";

let page = fs.readFileSync("dist/index.html", "utf8");
const parts = [
  { file: "main.js", tag: "script", attributes: ' type="module"', link: '<script type="module" src="main.js"></script>' },
  { file: "page.css", tag: "style", attributes: "", link: '<link rel="stylesheet" href="page.css" />' },
];
for (const { file, tag, attributes, link } of parts) {
  const text = fs.readFileSync(`dist/${file}`, "utf8");
  const hash = createHash("sha256").update(text).digest("base64");
  page = page.replace(`${tag}-src`, `${tag}-src 'sha256-${hash}'`).replace(link, () => `<${tag}${attributes}>${text}</${tag}>`);
  fs.rmSync(`dist/${file}`);
}
fs.writeFileSync("dist/index.html", page);
