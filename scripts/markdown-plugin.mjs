const asModule = (text) => `export default ${JSON.stringify(text)};`;

/** For rollup: an imported page of the manual becomes a module of its text. */
export const bundleMarkdown = () => ({
  name: 'markdown',
  transform: (text, id) => (id.endsWith('.md') ? { code: asModule(text), map: { mappings: '' } } : null),
});

/** The same for the browser tests' server. */
export const serveMarkdown = () => ({
  name: 'markdown',
  resolveMimeType: ({ path }) => (path.endsWith('.md') ? 'js' : undefined),
  transform: ({ path, body }) => (path.endsWith('.md') ? asModule(body) : undefined),
});
