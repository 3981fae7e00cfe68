import js from "@eslint/js";
import globals from "globals";

// Declared in web/globals.d.ts.
const glue = {
  canvas: "readonly",
  gl: "writable",
  GL: "readonly",
  wasm_memory: "writable",
  wasm_exports: "writable",
  importObject: "readonly",
  plugins: "readonly",
  register_plugins: "readonly",
  js_object: "readonly",
  get_js_object: "readonly",
};

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/*.js"], languageOptions: { globals: { ...globals.browser, ...glue } } },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/decoder/*.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["tests/**/*.js", "docs/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
