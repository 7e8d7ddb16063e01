const BLANKS = [
  [/engine[\\/]board[\\/]borders\.ts$/, 'export const BORDERS = {};'],
  [/engine[\\/]words[\\/]clauses\.ts$/, 'export const CLAUSES = {};'],
];

/** For rollup: leaves out what no picture shows, which is the way across the map, plans and deals, and the lobby's sentences. */
export const forPictures = () => ({
  name: 'for-pictures',
  load: (id) => BLANKS.find(([file]) => file.test(id))?.[1],
  transform: (code, id) =>
    id.endsWith('.bare.ts') ? { code: code.replace(/\b(blurb|about): '.*'/g, "$1: ''"), map: null } : null,
});

/** The keys of a language that a picture or its description can show. */
export const TEXTS_OF_PICTURES = /^(ui.diagram|(word|faction|elites|place|phase)\/)/;
