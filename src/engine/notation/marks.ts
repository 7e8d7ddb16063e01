// What a writer or a teacher draws on the map: arrows, highlights, labels and a crop, to and from their texts.
import { allAnnexes, LOCATIONS, SECTORS, TERRITORIES } from '../board/map.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { FACTIONS } from '../packs/box.js';
import { Mistake } from './mistake.js';
import { idNamed } from './names.js';
import { checkLength, piecesIn, within } from './pieces.js';
import { faction, named, number, placeNames, refuse, writePlace } from './slots.js';

export interface MarkTexts {
  /** Such as `Carthag > The Great Flat; Emperor > Arrakeen`. */
  arrows?: string;
  /** Such as `Sietch Tabr, sector 7; Fremen: Hagga Basin 13`. */
  highlight?: string;
  /** Such as `Carthag: too few; Arrakeen: safe`. */
  labels?: string;
  /** The places that stay in view, such as `Carthag, The Great Flat`. */
  crop?: string;
}

export const MARK_NAMES = ['arrows', 'highlight', 'labels', 'crop'] as const;

/** A territory, a location, a whole sector by its number, or at the start of an arrow a faction, which ships. */
export type Spot = string | number;

export interface Marks {
  /** Without `by`, an arrow has the colour of whoever is alone where it starts. */
  arrows: { by: FactionId | null; way: Spot[] }[];
  highlight: { by: FactionId | null; spot: Spot }[];
  labels: { spot: Spot; text: string }[];
  crop: Spot[];
}

export const NO_MARKS: Marks = { arrows: [], highlight: [], labels: [], crop: [] };

export const LONGEST_LABEL = 60;
export const MOST_MARKS = 60;

const sector = number('sector', 1, SECTORS);
const ground = named('place', () => distinct([...TERRITORIES, ...allAnnexes(), ...LOCATIONS]), placeNames);

export const isFaction = (spot: Spot): spot is FactionId => FACTIONS.includes(spot as FactionId);

function spotIn(written: string): Spot {
  const [, digits] = /^sector\s*(\d+)\.?$/i.exec(written.trim()) ?? [];
  return digits ? sector.read(digits) : ground.read(written.trim());
}

const writeSpot = (spot: Spot): string =>
  typeof spot === 'number' ? `sector ${spot}` : isFaction(spot) ? faction.write(spot) : writePlace(spot);

/** A faction and a colon give their colour to all that follows, up to the next semicolon. */
function coloured<Mark>(text: string, path: string, read: (item: string, by: FactionId | null) => Mark): Mark[] {
  let by: FactionId | null = null;
  return piecesIn(text, path).map((piece) =>
    within(piece, path, () => {
      const [, owner, item = piece.text] = /^([^:>]+):(?!\d)(.*)$/.exec(piece.text) ?? [];
      if (owner || piece.after !== ',') by = owner ? (faction.read(owner) as FactionId) : null;
      return read(item.trim(), by);
    }),
  );
}

function arrowIn(item: string, by: FactionId | null): Marks['arrows'][number] {
  const [start, ...stops] = item.split(/\s*(?:[-–—=]*>|[→⇒➔]|\bto\b)\s*/i);
  if (stops.length === 0 || [start, ...stops].includes('') || /[<←↔]/.test(item))
    refuse('Write it as <place> > <place>.');
  const shipper = idNamed(start!, FACTIONS) as FactionId | undefined;
  const way = [shipper ?? spotIn(start!), ...stops.map(spotIn)];
  if (way.some((spot, at) => spot === way[at + 1])) refuse('An arrow must lead somewhere else.');
  return { by, way };
}

/** A label's own text stays as it is typed, commas and all. */
function labelsIn(text: string, path: string): Marks['labels'] {
  checkLength(text, path);
  const items = text.split(/[;\r\n]/).map((item) => item.trim());
  return items.filter(Boolean).map((item) =>
    within({ text: item }, path, () => {
      const [, spot, label] = /^([^:]+(?::\d+(?=:))?):\s*(.+)$/.exec(item) ?? refuse('Write it as <place>: <text>.');
      if (label!.length > LONGEST_LABEL) refuse(`A label has at most ${LONGEST_LABEL} characters.`);
      return { spot: spotIn(spot!), text: label! };
    }),
  );
}

/** Throws a `Mistake`, whose path begins with `root`. */
export function readMarks(texts: { [Name in keyof MarkTexts]?: unknown }, root = ''): Marks {
  const read = <Mark>(name: keyof Marks, marksIn: (text: string, path: string) => Mark[]): Mark[] => {
    const [text, path] = [texts[name] ?? '', root + name];
    if (typeof text !== 'string') throw new Mistake(path, 'It must be a text.');
    const marks = marksIn(text, path);
    if (marks.length > MOST_MARKS) throw new Mistake(path, `There are over ${MOST_MARKS}.`);
    return marks;
  };
  return {
    arrows: read('arrows', (text, path) => coloured(text, path, arrowIn)),
    highlight: read('highlight', (text, path) => coloured(text, path, (item, by) => ({ by, spot: spotIn(item) }))),
    labels: read('labels', labelsIn),
    crop: read('crop', (text, path) =>
      piecesIn(text, path).map((piece) => within(piece, path, () => spotIn(piece.text))),
    ),
  };
}

/** A kind with no marks is left out. */
export function writeMarks({ arrows, highlight, labels, crop }: Marks): MarkTexts {
  const owned = (by: FactionId | null, text: string): string => (by ? `${faction.write(by)}: ${text}` : text);
  const texts = {
    arrows: arrows.map(({ by, way }) => owned(by, way.map(writeSpot).join(' > '))).join('; '),
    highlight: highlight.map(({ by, spot }) => owned(by, writeSpot(spot))).join('; '),
    labels: labels.map(({ spot, text }) => `${writeSpot(spot)}: ${text}`).join('; '),
    crop: crop.map(writeSpot).join(', '),
  };
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
}
