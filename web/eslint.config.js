import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // TypeScript checks the names in these, and knows the constants in build.d.ts.
  { files: ["service-worker.js", "page/loading.js"], rules: { "no-undef": "off" } },
  { files: ["tests/**", "*.bench.js", "bundle.js", "phone-shot.js"], languageOptions: { globals: globals.node } },
];
