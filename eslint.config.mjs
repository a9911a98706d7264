import js from "@eslint/js";

export default [
  { ignores: ["target/", "src/analysis/report/{board,review}.js", "engine-tests/analysis/report.js"] },
  js.configs.recommended,
  // tsc knows which names the browser and the other scripts of a page define.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
];
