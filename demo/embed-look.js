// The Embed page's colours and fonts. Only those that the visitor has changed go into the snippet.
import { FACTIONS, packWith } from '../src/engine/packs/box.js';

/** Each with its label, and the colour that its field starts from. */
const COLOURS = {
  background: ['Background', '#eadcc1'],
  panel: ['Panels', '#fbf5e8'],
  text: ['Text', '#2c1d10'],
  accent: ['Accent', '#96400b'],
  control: ['Buttons', '#efe8db'],
  line: ['Borders', '#d6cec1'],
  warning: ['Warnings', '#a81f1a'],
  success: ['Success', '#1d6638'],
  focus: ['Focus', '#0b5fc0'],
  sand: ['Sand', '#ebcd90'],
  rock: ['Rock', '#96694a'],
  stronghold: ['Strongholds', '#8a3324'],
  rim: ['Rim', '#4a3324'],
  storm: ['Storm', '#6b3fd0'],
  spice: ['Spice', '#ffa53a'],
  ...Object.fromEntries(FACTIONS.map(packWith).map(({ id, name, colours }) => [id, [`${name} colour`, colours[0]]])),
};
const FONTS = {
  font: 'Text font',
  'heading-font': 'Heading font',
  'board-font': 'Board font',
  'code-font': 'Code font',
};
const FAMILIES = ['system-ui', 'serif', 'sans-serif', 'monospace', 'cursive'];

const chosen = new Map();

function addField(text, name, field) {
  const label = document.createElement('label');
  label.append(`${text} `, field);
  document.getElementById('look').append(label);
  field.addEventListener('input', () => chosen.set(`--dune-${name}`, field.value));
  return field;
}

const fields = [
  ...Object.entries(COLOURS).map(([name, [text, defaultValue]]) =>
    addField(text, name, Object.assign(document.createElement('input'), { type: 'color', defaultValue })),
  ),
  ...Object.entries(FONTS).map(([name, text]) => {
    const select = document.createElement('select');
    select.append(new Option('As it is', ''), ...FAMILIES.map((family) => new Option(family)));
    return addField(text, name, select);
  }),
];

export function resetLook() {
  chosen.clear();
  for (const field of fields) field.value = field.defaultValue ?? '';
}

const declarations = () => [...chosen].filter(([, value]) => value);

export function showLook(preview) {
  preview.removeAttribute('style');
  for (const [name, value] of declarations()) preview.style.setProperty(name, value);
}

/** The lines of the snippet that set them. */
export const lookMarkup = () =>
  declarations().length === 0
    ? []
    : ['<style>', '  :root {', ...declarations().map(([name, value]) => `    ${name}: ${value};`), '  }', '</style>'];
