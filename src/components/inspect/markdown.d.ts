/** The build turns a page of the manual into a module of its text. */
declare module '*.md' {
  const text: string;
  export default text;
}
