import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["service-worker.js"], languageOptions: { globals: { VERSION: "readonly", FILES: "readonly" } } },
  { files: ["page/code.js"], languageOptions: { globals: { BUILD: "readonly" } } },
  { files: ["tests/**", "*.bench.js", "boot-profile.js", "inline.js"], languageOptions: { globals: globals.node } },
];
