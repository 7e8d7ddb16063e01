// The chart as an SVG file that needs nothing else, for slides and handouts.
import { PHASES } from '../../engine/ids.js';
import type { Progress, Track } from '../../machines/outline/progress.js';
import { descriptionOf, nameOf } from '../../machines/outline/state-words.js';
import type { StateId } from '../../machines/stepping/flow.js';
import { iconPath } from '../art/icons.js';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';
import { type Arc, arcsOf, lookOf, rowsOf } from './arcs.js';
import { subjectOf, turnLabel } from './chart-words.js';

/** The outline on show, the interruptions over it, and the state that is described. */
export type Shown = Pick<Progress, 'turn' | 'layers' | 'active'>;

const [WIDTH, MARGIN, TOP] = [900, 24, 140];
const [BOX, PILL, PILL_HEIGHT, ROW, LANE, LINE] = [410, 230, 28, 42, 14, 26];
/** A file cannot measure its text, so a letter is taken to be this wide, in ems. */
const LETTER = 0.56;

const PALETTES = {
  light: {
    ink: '#2c1d10',
    paper: '#fbf5e8',
    line: '#b9ad9b',
    arrow: '#8d8171',
    card: '#f1ebf6',
    passed: '#c08a5e',
    taken: '#96400b',
    possible: '#0a6a72',
    suspended: '#5b3fa0',
  },
  dark: {
    ink: '#f2e8d5',
    paper: '#201b2a',
    line: '#5d5665',
    arrow: '#8f8794',
    card: '#2b2340',
    passed: '#a67c43',
    taken: '#f0b45a',
    possible: '#6fd3dc',
    suspended: '#bda4f5',
  },
};

export type Scheme = keyof typeof PALETTES;

const styleOf = ({
  ink,
  paper,
  line,
  arrow,
  card,
  passed,
  taken,
  possible,
  suspended,
}: (typeof PALETTES)[Scheme]): string => `
text{font-family:'Segoe UI',Roboto,Helvetica,Arial,sans-serif;fill:${ink};text-anchor:middle;dominant-baseline:central}
.title{font-family:Palatino,Georgia,serif;font-weight:700}
rect{fill:${paper};stroke:${line};stroke-width:1.5}
path{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
g{color:${arrow}}.head{fill:currentColor}.paper{stroke:none}.card{fill:${card};stroke:${suspended}}
.outside rect{stroke-dasharray:4 4}.passed{color:${passed}}.taken{color:${taken}}.possible{color:${possible}}
.taken path,.possible path{stroke-width:3}.possible rect{stroke:${possible};stroke-width:2.5}.possible .line{stroke-dasharray:5 6}
.active rect{fill:${taken};stroke:${taken}}.suspended rect{fill:${suspended};stroke:${suspended}}
.active text,.suspended text{fill:${paper};font-weight:700}.active path{stroke:${paper}}`;

/** XML has no way to write a control character. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const rect = (x: number, y: number, width: number, height: number, look = ''): string =>
  `<rect class="${look}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${PILL_HEIGHT / 2}"/>`;

/** Centred, and made smaller if it would not fit. */
function label(text: string, x: number, y: number, size: number, room: number, look = ''): string {
  const fitted = Math.min(size, room / (text.length * LETTER)).toFixed(1);
  return `<text class="${look}" x="${x}" y="${y}" font-size="${fitted}">${escaped(text)}</text>`;
}

function arc({ shape, from, to, lane, mark }: Arc, middle: number, yOf: (row: number) => number): string {
  const drawn = (line: string, head: string): string =>
    `<g class="${mark}"><path class="line" d="${line}"/><path class="head" d="${head}z"/></g>`;
  if (shape === 'step') {
    const tip = yOf(to) - PILL_HEIGHT / 2 - 2;
    return drawn(`M${middle} ${tip}v-11`, `M${middle} ${tip}l-4-5h8`);
  }
  const side = shape === 'skip' ? 1 : -1;
  const [edge, reach] = [middle + (side * PILL) / 2, side * (lane * LANE + 4)];
  // An arc leaves and arrives a little off the middle, so that the two do not meet.
  const inward = to < from ? -5 : 5;
  const [start, end] = [yOf(from) + inward, yOf(to) - (from === to ? 2 : 1) * inward];
  const [turn, fall] = [side * 7, Math.sign(end - start) * 7];
  return drawn(
    `M${edge} ${start}h${reach}q${turn} 0 ${turn} ${fall}V${end - fall}q0 ${fall} ${-turn} ${fall}h${side * 6 - reach}`,
    `M${edge + side * 2} ${end}l${side * 6}-4v8`,
  );
}

const heightOf = ({ outline }: Track): number => rowsOf(outline).length * ROW;

function column(track: Track, middle: number, top: number, words: Words): string {
  const yOf = (row: number): number => top + (row + 0.5) * ROW;
  const pill = (state: StateId, row: number): string =>
    `<g class="${lookOf(track, state)} ${track.outline.exits.includes(state) ? 'outside' : ''}">` +
    rect(middle - PILL / 2, yOf(row) - PILL_HEIGHT / 2, PILL, PILL_HEIGHT) +
    `${label(nameOf(state, words.text), middle, yOf(row), 18, PILL - 12)}</g>`;
  return [...rowsOf(track.outline).map(pill), ...arcsOf(track).map((each) => arc(each, middle, yOf))].join('\n');
}

function strip(current: StateId, words: Words): string {
  const width = (WIDTH - 2 * MARGIN) / PHASES.length;
  return PHASES.map((phase, index) => {
    const middle = MARGIN + (index + 0.5) * width;
    const shape = `<path transform="translate(${middle - 12} 68)" d="${iconPath(phase)}"/>`;
    const name = label(words.ui(`phase.${phase}`), middle, 106, 14, width - 10);
    return `<g class="${phase === current ? 'active' : ''}">${rect(middle - width / 2 + 2, 60, width - 4, 60)}${shape}${name}</g>`;
  }).join('\n');
}

export function pictureOf({ turn, layers, active }: Shown, scene: Scene, scheme: Scheme): string {
  const { words } = scene;
  const title = [turnLabel(scene), nameOf(turn.outline.id, words.text)].filter(Boolean).join(' · ');
  const room = WIDTH - 2 * MARGIN;
  const left = WIDTH - MARGIN - BOX;
  let pileEnd = TOP;
  const cards = layers.map((layer) => {
    const [top, middle, height] = [pileEnd, left + BOX / 2, heightOf(layer) + 3 * LINE];
    pileEnd += height + LANE;
    return [
      rect(left, top, BOX, height, 'card'),
      label(nameOf(layer.outline.id, words.text), middle, top + 22, 22, BOX, 'title'),
      label(subjectOf(layer.frame, scene), middle, top + 22 + LINE, 16, BOX - MARGIN),
      column(layer, middle, top + 2.7 * LINE, words),
    ].join('\n');
  });
  const foot = Math.max(TOP + heightOf(turn), pileEnd) + LINE;
  const height = foot + 3 * LINE;
  const description = descriptionOf(active, words.text);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" role="img">`,
    `<title>${escaped(title)}</title><desc>${escaped(description)}</desc><style>${styleOf(PALETTES[scheme])}</style>`,
    rect(0, 0, WIDTH, height, 'paper'),
    label(title, WIDTH / 2, 32, 28, room, 'title'),
    strip(turn.outline.id, words),
    column(turn, layers.length > 0 ? MARGIN + BOX / 2 : WIDTH / 2, TOP, words),
    ...cards,
    label(nameOf(active, words.text), WIDTH / 2, foot, 30, room, 'title'),
    label(description, WIDTH / 2, foot + 1.5 * LINE, 20, room),
    '</svg>\n',
  ].join('\n');
}
