/** The build turns a language's file into its texts: see scripts/data-plugin.mjs. */
declare module '*.jsonc' {
  const texts: Record<string, string>;
  export default texts;
}
