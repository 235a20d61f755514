import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores(["dist", "runs", "target", "test-results"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/js/*.js"], ignores: ["web/js/start-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/js/start-worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and hand functions to the browser.
  { files: ["playwright/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
]);
