/** For rollup: Lit notes its versions and metadata in the page's globals. A guest keeps them to itself. */
export const withoutLitGlobals = () => ({
  name: 'without-lit-globals',
  transform(source, id) {
    if (!/node_modules[\\/](lit-html|lit-element|@lit)[\\/]/.test(id)) return null;
    const code = source
      .replace(/\w+\.\w+Versions\?\?=\[\]/g, '[]')
      .replace(/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/, '')
      // Only standard decorators keep anything there, and ours are TypeScript's.
      .replace(/(globalThis\.)?litPropertyMetadata/g, 'new WeakMap()');
    return code === source ? null : { code, map: null };
  },
});
