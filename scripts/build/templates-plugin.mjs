import { transformSync } from 'esbuild';

const minified = (styles) => transformSync(styles, { loader: 'css', minify: true }).code.trim();

/**
 * For rollup: a minifier leaves the text of Lit's templates alone, so this takes out their indents and the comments
 * of their styles, which become plain strings. Every line keeps its number, for the source map.
 */
export const trimTemplates = () => ({
  name: 'trim-templates',
  transform(source, id) {
    if (!/src[\\/](components[\\/]|packs[\\/][\w-]+[\\/](ui[\\/]|map\.ts))/.test(id)) return null;
    const code = source
      .replace(
        /css`((?:(?!\$\{)[^`])*)`/g,
        (_, styles) => `css([${JSON.stringify(minified(styles))}])${styles.replace(/[^\n]/g, '')}`,
      )
      .replace(/^ +/gm, '');
    return { code, map: null };
  },
});
