// A page joins its scripts into one, so they share their top-level names. TypeScript sees them all together, and it
// finds the names that are not defined. This file imports nothing, so that npx can run it with no node_modules.
const FAULTS = `array-callback-return constructor-super for-direction getter-return no-case-declarations no-cond-assign
  no-const-assign no-constant-binary-expression no-constant-condition no-dupe-class-members no-dupe-else-if no-dupe-keys
  no-duplicate-case no-empty no-eval no-fallthrough no-func-assign no-implied-eval no-invalid-regexp no-new-func
  no-prototype-builtins no-redeclare no-self-assign no-self-compare no-sparse-arrays no-template-curly-in-string
  no-throw-literal no-unreachable no-unsafe-finally no-unsafe-negation no-unsafe-optional-chaining no-useless-escape
  no-var prefer-const require-yield use-isnan valid-typeof`;

export default [
  {
    files: ["templates/**/*.js"],
    languageOptions: { ecmaVersion: 2023, sourceType: "script" },
    rules: {
      ...Object.fromEntries(FAULTS.split(/\s+/).map((rule) => [rule, "error"])),
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { vars: "local", ignoreRestSiblings: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]",
          message: "Make elements with html(), so that a name stays a name.",
        },
      ],
    },
  },
];
