import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error" } },
    { files: ["page/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
    { files: ["page/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
    // A test hands some of its functions to the page.
    { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
