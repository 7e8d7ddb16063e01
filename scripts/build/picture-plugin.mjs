/** For rollup: what the printed data holds and no picture shows, which is the way across the map and the lobby's sentences. */
export const forPictures = () => ({
  name: 'for-pictures',
  load: (id) => (/engine[\\/]board[\\/]borders\.ts$/.test(id) ? 'export const BORDERS = {};' : null),
  transform: (code, id) =>
    id.endsWith('.bare.ts') ? { code: code.replace(/\b(blurb|about): '.*'/g, "$1: ''"), map: null } : null,
});
