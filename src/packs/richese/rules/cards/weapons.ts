// Mirror Weapon and Stone Burner. A mirror of a weapon that gives a choice has a choice of its own, and makes it first.
import {
  battleOf,
  cardsOf,
  factionsOn,
  isDialed,
  hasWonByTraitor,
  opponentOf,
  sidesOf,
} from '../../../../engine/battle/battle.js';
import { outcomeOf } from '../../../../engine/battle/outcome.js';
import { armyInBattle, groupsDialed } from '../../../../engine/battle/strength.js';
import { fightersIn, type Group, sizeOf } from '../../../../engine/board/groups.js';
import { groupIn } from '../../../../engine/board/presence.js';
import { faceOf, kindOf } from '../../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { sum } from '../../../../engine/lists.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import type { Power } from '../../../../engine/powers/power.js';
import { warnedIfSameResult } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, defineQuestion, questionOf, yesOrNo } from '../../../../engine/prompts/question.js';
import type { Known, Table } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';

const MIRROR = 'mirror-weapon';
const BURNER = 'stone-burner';
const BATTLE_CARDS = [MIRROR, BURNER, 'portable-snooper'];

const words = defineWords(BURNER, {
  mirrored: ['card.mirror-weapon.copy', 'The Mirror Weapon of {seat} became {card}.'],
  kills: ['card.stone-burner.choice', '{seat} chose that the Stone Burner kills both leaders.'],
  spares: ['card.stone-burner.choice', '{seat} chose that the Stone Burner kills nobody.'],
  decided: ['card.stone-burner.winner', 'Under the Stone Burner, the totals were each side’s undialed forces.'],
  wasted: [
    'card.stone-burner.winner',
    'Under your Stone Burner no bonus counts, so you would pay for this one in vain.',
  ],
});

/** What a side's weapon is, once a mirror has taken its shape. */
function weaponOf(table: Table, seat: FactionId): CardId | null {
  const battle = battleOf(table);
  const [{ weapon }, { weapon: opposing }] = [battle.plans![seat]!, battle.plans![opponentOf(battle, seat)]!];
  if (weapon !== MIRROR) return weapon;
  return opposing && !['worthless', 'special'].includes(kindOf(opposing)) ? opposing : null;
}

const isBurning = ({ battle }: Table): boolean =>
  Object.values(battle!.plans!).some(({ weapon }) => weapon === BURNER) && outcomeOf(battle!) === 'strength';

/** The table as it would be if this side chose to kill. */
export const withBurnerKilling = <Some extends Table>(table: Some, seat: FactionId): Some =>
  withMark(table, BURNER, seat);

const decideBurner = defineQuestion({
  kind: BURNER,
  rule: 'card.stone-burner.choice',
  words: {
    title: 'Does the Stone Burner kill both leaders?',
    help: 'No defense stops it. Either way, the side with more undialed forces wins.',
    kill: 'Kill both',
  },
  ...yesOrNo('kill'),
  quote: (known, seat, { kill }) => (kill ? warnedIfSameResult(known, withBurnerKilling(known, seat)) : ACCEPTED),
  apply(state, seat, answer) {
    if (answer.kill) mark(state, BURNER, seat, 'battle');
    words.log(state, answer.kill ? 'kills' : 'spares', { seat });
  },
});

const fewestAmong = (groups: Group[]): number => Math.min(...groups.map(sizeOf));

function undialed(known: Known, seat: FactionId): number {
  const battle = battleOf(known);
  return sum(
    factionsOn(battle, seat).map(
      (each) => fightersIn(groupIn(known, each, battle.territory)) - fewestAmong(groupsDialed(known, each)),
    ),
  );
}

export const weapons: Power = {
  modifiers: {
    arms(arms, known, { seat }) {
      const weapon = weaponOf(known, seat);
      return { ...arms, weapon: weapon === BURNER && !isMarked(known, BURNER, seat) ? null : weapon };
    },
    total: (lines, known, { seat }) =>
      isBurning(known) ? [{ rule: 'card.stone-burner.winner', amount: undialed(known, seat) }] : lines,
    forecast(forecast, known, { seat, plan }) {
      if (plan.weapon !== BURNER) return forecast;
      const battle = battleOf(known);
      const armies = factionsOn(battle, seat).map((each) =>
        isDialed(battle, each) ? armyInBattle(known, seat) : groupIn(known, each, battle.territory),
      );
      const { fewestLost } = forecast;
      const total = sum(armies.map(fightersIn)) - fewestLost;
      return { total, ifKilled: total, bonuses: [], fewestLost, mostLost: fewestLost };
    },
    planWarnings: (warnings, _, { plan }) =>
      plan.weapon === BURNER && (plan.bankerSpice || plan.defense === 'reinforcements')
        ? [...warnings, words.say('wasted')]
        : warnings,
    lossOptions: (groups, known) =>
      isBurning(known) ? groups.filter((group) => sizeOf(group) === fewestAmong(groups)) : groups,
    spentCards: (cards, known, { seat, plan }) =>
      hasWonByTraitor(known, seat) ? cards : [...cards, ...cardsOf(plan).filter((card) => BATTLE_CARDS.includes(card))],
  },
  reactions: {
    battleJudged(state) {
      if (isBurning(state)) words.log(state, 'decided');
    },
    weaponsDue(state) {
      const battle = battleOf(state);
      const holderOf = (card: CardId): FactionId | undefined =>
        sidesOf(battle).find((seat) => battle.plans![seat]!.weapon === card);
      const [mirror, burner] = [holderOf(MIRROR), holderOf(BURNER)];
      const card = mirror && weaponOf(state, mirror);
      if (card) words.log(state, 'mirrored', { seat: mirror, card });
      if (card && faceOf(card).isChosen) askChoice(state, questionOf(card), mirror!);
      if (burner) askChoice(state, decideBurner, burner);
    },
  },
};
