import js from "@eslint/js";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  // tsc knows which names the browser and the other scripts of a page define.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // The scripts of the review page are joined into one, and use each other's top-level names.
    files: ["src/analysis/report/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }], "prefer-const": "off" },
  },
];
