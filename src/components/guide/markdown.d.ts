/** The build turns the rules' README into its whole folder, parsed: see scripts/rule-book.mjs. */
declare module '*/docs/rules/README.md' {
  const parts: import('./shapes.js').Part[];
  export default parts;
}
