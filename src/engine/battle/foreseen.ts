import { addTexts } from '../words/catalogue.js';
import type { Facts } from '../words/facts.js';
import type { Battle, Foreseen, PlanElement } from './battle.js';

addTexts('foreseen', {
  leader: 'will field {leader}',
  weapon: 'will play {card} as the weapon',
  defense: 'will play {card} as the defense',
  dial: 'will dial {count}',
  'no-leader': 'will field no leader',
  'no-weapon': 'will play no weapon',
  'no-defense': 'will play no defense',
});

/** What has been told so far, in the order asked. */
export const foreseenIn = ({ prescience }: Battle, told: Foreseen = {}): Facts[] =>
  (prescience?.elements ?? []).flatMap((element) =>
    element in told ? [{ seat: prescience!.on, ...foreseenFacts({ element, value: told[element] ?? null }) }] : [],
  );

/** Puts one known element of a plan into words. */
export function foreseenFacts({ element, value }: { element: PlanElement; value: string | number | null }): Facts {
  if (value === null) return { term: `foreseen/no-${element}` };
  const term = `foreseen/${element}`;
  if (typeof value === 'number') return { term, count: value };
  return element === 'leader' ? { term, leader: value } : { term, card: value };
}
