// A picture in words, for whoever cannot see it.
import { placesOf } from '../../engine/board/groups.js';
import { isFaction, type Marks, type Spot } from '../../engine/notation/marks.js';
import { SEAT, type Situation } from '../../engine/notation/situation.js';
import { allTerms } from '../../engine/notation/terms.js';
import { clauseOf } from '../../engine/notation/write.js';
import { ownerOf } from '../marks/drawing.js';
import type { MapState } from '../board/map-face.js';
import { capitalised } from '../../engine/words/message.js';
import { type Words } from '../words/words.js';
import { forcesIn, mapOf } from './map-state.js';
import { say } from './messages.js';

const spotName = (spot: Spot, words: Words): string =>
  typeof spot === 'number' ? say(words, 'diagram.sector', { sector: spot }) : words.place(spot);

export function describeMarks(map: MapState, marks: Marks, words: Words): string[] {
  const listed = (key: 'diagram.highlight' | 'diagram.crop', spots: Spot[]): string[] =>
    spots.length > 0 ? [say(words, key, { text: words.list(spots.map((spot) => spotName(spot, words))) })] : [];
  return [
    ...marks.arrows.map((arrow) => {
      const seat = ownerOf(map, arrow) ?? undefined;
      const stops = arrow.way.filter((spot) => !isFaction(spot));
      const text = stops.map((spot) => spotName(spot, words)).join(` ${say(words, 'diagram.to')} `);
      if (isFaction(arrow.way[0]!)) return say(words, 'diagram.shipment', { seat: arrow.way[0], text });
      return say(words, seat ? 'diagram.arrow-of' : 'diagram.arrow', { seat, text });
    }),
    ...listed(
      'diagram.highlight',
      marks.highlight.map(({ spot }) => spot),
    ),
    ...marks.labels.map(({ spot, text }) => say(words, 'diagram.label', { text: `${spotName(spot, words)}: ${text}` })),
    ...listed('diagram.crop', marks.crop),
  ];
}

/** Like the picture, it leaves out what lies behind the shields. */
export function describe(situation: Situation, marks: Marks, words: Words): string[] {
  const { turn, phase, storm, shieldWallDestroyed, spice = {}, alliances = [] } = situation.position;
  const armies = situation.factions.map((seat) => {
    const forces = forcesIn(situation, seat);
    const groups = placesOf(forces).map((place) => say(words, 'diagram.group', { seat, forces: forces[place], place }));
    return say(words, 'diagram.army', { seat, text: groups.join(', ') || words.group({}, seat) });
  });
  const tokens = allTerms().filter(
    ({ pack, path }) => pack && !path.includes('secrets') && !path.includes(SEAT) && !/deck$/i.test(path.at(-1)!),
  );
  return [
    turn && say(words, 'diagram.turn', { turn }),
    phase && words.phase(phase),
    storm && say(words, 'diagram.storm', { sector: storm }),
    shieldWallDestroyed && say(words, 'diagram.wall'),
    ...armies,
    ...Object.entries(spice).map(([place, amount]) => say(words, 'diagram.spice', { place, amount })),
    ...alliances.map((factions) => say(words, 'diagram.allies', { factions })),
    ...tokens.flatMap((term) => clauseOf(situation, term)),
    ...describeMarks(mapOf(situation), marks, words),
  ].flatMap((line) => (line ? `${capitalised(line).replace(/\.$/, '')}.` : []));
}
