// Makes web/dist from web/page and the two WebAssembly modules in the folder that web/build names.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import esbuild from "esbuild";

/** @type {(content: string | Buffer, encoding?: "hex" | "base64") => string} */
const sha256 = (content, encoding = "hex") => createHash("sha256").update(content).digest(encoding);

/**
 * Copies a module under a name that has its checksum, so that no cache can pair it with the page of
 * another version. Returns the name as JavaScript source.
 * @param {string} name
 */
function copyModule(name) {
  const code = fs.readFileSync(`${process.argv[2]}/${name}.wasm.xz`);
  const file = `${name}-${sha256(code).slice(0, 8)}.wasm.xz`;
  fs.writeFileSync(`dist/${file}`, code);
  return JSON.stringify(file);
}

/** @type {(file: string, define?: Record<string, string>) => string} */
function bundle(file, define) {
  // xz-decompress also imports Node's streams, which it has no use for in a browser.
  const alias = { "stream/web": "data:text/javascript," };
  const options = { bundle: true, minify: true, external: ["./zip.js"], alias, define };
  return esbuild.buildSync({ ...options, entryPoints: [file], format: "esm", write: false }).outputFiles[0].text;
}

/**
 * Puts the script and the style sheet inside the page, which saves a round trip before the module is
 * fetched. The page's security policy allows the two by their hashes.
 * @type {(page: string, tag: string, link: RegExp, text: string) => string}
 */
function inline(page, tag, link, text) {
  const element = `<${tag}${tag === "script" ? ' type="module"' : ""}>${text}</${tag}>`;
  return page.replace(`${tag}-src`, `${tag}-src 'sha256-${sha256(text, "base64")}'`).replace(link, () => element);
}

fs.rmSync("dist", { recursive: true, force: true });
fs.cpSync("page", "dist", { recursive: true, filter: (file) => !/\.(js|css)$/.test(file) });
const modules = { JSPI_MODULE: copyModule("dosette"), ASYNCIFY_MODULE: copyModule("asyncify") };

let page = fs.readFileSync("page/index.html", "utf8");
page = inline(page, "style", /<link rel="stylesheet".*/, bundle("page/page.css"));
page = inline(page, "script", /<script type="module" src.*/, bundle("page/main.js", modules));
fs.writeFileSync("dist/index.html", page);
fs.writeFileSync("dist/zip.js", bundle("page/zip.js"));

const read = (/** @type {string} */ file) => fs.readFileSync(file, "utf8");
const licences = [
  execFileSync("python3", ["../packaging/notices", "wasm32-unknown-unknown"], { maxBuffer: 1 << 24 }),
  read("../fonts/README.md"),
  `zip.js\n\n${read("node_modules/@zip.js/zip.js/LICENSE")}`,
  // This package has its notice only in the comment that opens its code.
  `xz-decompress\n\n${read("node_modules/xz-decompress/dist/package/xz-decompress.js").split("*/")[0]}*/\n`,
];
// A host may not say which encoding a text file has, so this one starts with a byte-order mark.
fs.writeFileSync("dist/licences.txt", `\uFEFF${licences.join("\n\n")}`);

// These are the files that are kept for use with no network. The service worker adds one module.
const files = fs.readdirSync("dist").filter((file) => !/\.(xz|txt|png)$/.test(file));
const version = sha256(Buffer.concat(files.map((file) => fs.readFileSync(`dist/${file}`))));
const worker = { ...modules, VERSION: JSON.stringify(version), FILES: JSON.stringify(files) };
fs.writeFileSync("dist/service-worker.js", bundle("service-worker.js", worker));
