// `drawPosition`, and the diagrams of the demo's article.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawPosition } from '../../src/diagram.js';
import { locationsIn, territoryOf } from '../../src/engine/board/map.js';
import { readMarks } from '../../src/engine/notation/marks.js';
import { situationIn } from '../../src/engine/notation/options.js';
import { quoteShipment } from '../../src/engine/shipment/quote.js';
import { quoteMove } from '../../src/engine/shipment/reach.js';
import { stagedTable } from '../../src/machines/create.js';

const POSITION = 'storm 7; Fremen: 6 The Great Flat, 4+1* Sietch Tabr; Harkonnen: 10 Carthag; spice: 10 The Great Flat';

const count = (svg: string, pattern: RegExp) => svg.match(pattern)?.length ?? 0;
const viewBoxOf = (svg: string) => /viewBox="(.*?)"/.exec(svg)![1].split(' ').map(Number);

test('a picture stands alone: it has no style, script, link or unquoted attribute', () => {
  const svg = drawPosition(POSITION, { arrows: 'Carthag > The Great Flat', highlight: 'Sietch Tabr' });
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\n$/);
  expect(svg).not.toMatch(/style|<script|href|var\(|light-dark|=[^"]/);
  expect([count(svg, /class="token/g), count(svg, /class="spice"/g), count(svg, /class="highlight"/g)]).toEqual([
    3, 1, 1,
  ]);
  expect(/<desc>(.*)<\/desc>/.exec(svg)![1]).toBe(
    'The storm is in sector 7. Fremen: 6 forces in The Great Flat, 4 forces and 1 Fedaykin in Sietch Tabr. Harkonnen: 10 forces in Carthag. ' +
      '10 spice in The Great Flat. An arrow for Harkonnen: Carthag to The Great Flat. Highlighted: Sietch Tabr.',
  );
});

test('an arrow has the colour of the faction that is named, or that stands alone at its start', () => {
  const colourOf = (arrows) =>
    /<g class="arrow">.*?stroke="(#\w+)" stroke-width="0" \/><\/g>/.exec(drawPosition(POSITION, { arrows }))![1];
  expect(colourOf('Sietch Tabr -> Carthag')).toBe(colourOf('Fremen: Meridian → Carthag'));
  expect(colourOf('Fremen > Carthag')).toBe(colourOf('Sietch Tabr to Carthag'));
  expect(new Set(['Sietch Tabr > Basin', 'Carthag > Basin', 'Meridian > Basin'].map(colourOf)).size).toBe(3);
});

test('a crop holds its places and little else, and a theme changes the colours', () => {
  const [x, y, width, height] = viewBoxOf(drawPosition(POSITION, { crop: 'Carthag, The Great Flat' }));
  expect([x < -1000, x + width > 96, y < -797, y + height > 0, width < 1400, height < 1100]).not.toContain(false);
  expect(drawPosition(POSITION, { theme: 'dark' })).not.toBe(drawPosition(POSITION));
});

test('labels and replaced texts stay text', () => {
  const svg = drawPosition('', { labels: 'Carthag: <script>"a" & b', texts: { 'place/arrakeen': '<i>' } });
  expect(svg).toContain('&#60;script&#62;&#34;a&#34; &#38; b');
  expect(svg).not.toMatch(/<script|<i>/);
});

test('it shows the packs’ tokens and worlds, and nothing that is secret', () => {
  const open =
    'Moritani: 3 Meridian 1; Guild: 2 Grumman; Terror: Carthag; Ambassadors: Fremen in Arrakeen; HMS at Basin';
  const svg = drawPosition(open);
  expect([count(svg, /class="map-marker"/g), /Grumman.*Junction|Junction.*Grumman/.test(svg)]).toEqual([3, true]);
  expect(
    drawPosition(`${open}; Terror faces: Atomics in Carthag; Guild hand: Lasgun; Guild spice 9; treachery deck: Hajr`),
  ).toBe(svg);
});

test.each([
  [
    { arrows: 'Carthag > Arakeen' },
    'arrows, at "Carthag > Arakeen": There is no place "Arakeen". Did you mean "Arrakeen"?',
  ],
  [{ arrows: 'Carthag' }, 'Write it as <place> > <place>.'],
  [{ arrows: 'Carthag <-> Arrakeen' }, 'Write it as <place> > <place>.'],
  [{ highlight: 'sector 19' }, 'The sector must be from 1 to 18.'],
  [{ labels: 'Carthag' }, 'Write it as <place>: <text>.'],
  [{ crop: ['Carthag'] }, 'crop: It must be a text.'],
  [{ theme: 'sepia' }, 'theme: There is no theme "sepia".'],
])('a mistake in %j is named', (options, message) => expect(() => drawPosition(POSITION, options)).toThrow(message));

test('the article has five legal positions, and each arrow is a legal shipment or move', () => {
  const elements = readFileSync('demo/openings.html', 'utf8').match(/<dune-diagram\s+position.*?><\/dune-diagram>/gs)!;
  expect(elements).toHaveLength(5);
  for (const element of elements) {
    const { position, ...texts } = Object.fromEntries(
      [...element.matchAll(/(\w+)="(.*?)"/gs)].map(([, name, text]) => [name, text]),
    );
    const table = stagedTable({ position, seed: 1 });
    for (const {
      way: [from, to],
    } of readMarks(texts).arrows) {
      const spotOf = (spot) => (spot.includes(':') ? spot : locationsIn(spot)[0]);
      const isShipped = situationIn(position).factions.includes(from);
      const seat = isShipped ? from : table.options.factions.find((each) => table.players[each].forces[spotOf(from)]);
      const order = { forces: { [isShipped ? 'reserves' : spotOf(from)]: { normal: 2 } }, to: spotOf(to) };
      expect(
        (isShipped ? quoteShipment : quoteMove)(table, seat, order),
        `${from} to ${territoryOf(to)}`,
      ).toMatchObject({ ok: true });
    }
  }
});
