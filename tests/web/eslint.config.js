import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the checkout, where `make lint-web` runs.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error", "no-var": "error" } },
  {
    files: ["templates/web/**/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2021, globals: globals.browser },
  },
  { files: ["templates/studio/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/web/**/*.js", "bench/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
