// When to play the ten cards of the cache, whoever has come to hold them.
import { usefulness } from '../../../bots/medium/spending.js';
import { movesBetterWith } from '../../../bots/medium/tools.js';
import { outcomeFor } from '../../../bots/medium/verdict.js';
import { best, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { type Battle, battleOf } from '../../../engine/battle/battle.js';
import { isStronghold } from '../../../engine/board/map.js';
import { kindOf } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { discardsIn } from '../../../engine/learned/discards.js';
import { without } from '../../../engine/lists.js';
import { withAlly } from '../../../engine/seating.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import { standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { withSnooper } from '../rules/cards/portable-snooper.js';
import { withBurnerKilling } from '../rules/cards/weapons.js';

const USEFULNESS: Record<CardId, number> = {
  'stone-burner': 0.9,
  'portable-snooper': 0.95,
  'richese-karama': 0.7,
  'mirror-weapon': 0.6,
  'residual-poison': 0.6,
  'semuta-drug': 0.6,
  'nullentropy-box': 0.55,
  ornithopter: 0.45,
  'juice-of-sapho': 0.4,
  distrans: 0.15,
};

function withBattle(view: View, change: Partial<Battle>): View {
  return { ...view, battle: { ...battleOf(view), ...change } };
}

const isBetter = (view: View, other: View, seat: FactionId, price = 0): boolean =>
  outcomeFor(other, seat) > outcomeFor(view, seat) + price;

const useOfAnother = (view: View, seat: FactionId, card: CardId): number =>
  usefulness(card, secretsOf(view, seat).hand);

const tactics: Tactics = {
  'stone-burner': (view, seat) => ({ kill: isBetter(view, withBurnerKilling(view, seat), seat) }),
  'portable-snooper'(view, seat) {
    const { plans } = battleOf(view);
    return isBetter(view, withBattle(view, { plans: { ...plans, [seat]: withSnooper(plans![seat]!) } }), seat, 2)
      ? {}
      : null;
  },
  'sapho-aggressor': (view, seat, { secret }) =>
    secret && isBetter(view, withBattle(view, { aggressor: seat, defender: battleOf(view).aggressor }), seat, 2)
      ? {}
      : null,
  // Whoever ships last cannot be answered, which counts most when the game is about to be decided.
  'juice-of-sapho'(view, seat) {
    const { held, needed } = standingOf(view, seat);
    return view.phase === 'shipment' && (held + 1 >= needed || view.turn === view.options.lastTurn)
      ? { place: 'last' }
      : null;
  },
  'residual-poison': (view) => (isStronghold(battleOf(view).territory) ? {} : null),
  'semuta-drug'(view, seat, prompt) {
    const card = best(optionsOf(prompt, 'card'), (each) => useOfAnother(view, seat, each), 0.65);
    return card ? { card } : null;
  },
  'nullentropy-box'(view, seat) {
    const isWorthIt = discardsIn(view.learned).some((card) => useOfAnother(view, seat, card) === 1);
    return view.phase === 'shipment' && spendable(view, seat) >= 6 && isWorthIt ? {} : null;
  },
  'search-discards': (view, seat, prompt) => ({
    card: best(optionsOf(prompt, 'card'), (each) => useOfAnother(view, seat, each)),
  }),
  // A worthless card clogs a rival's hand, and makes room in this one.
  distrans(view, seat, prompt) {
    if (view.phase !== 'charity') return null;
    const card = optionsOf(prompt, 'card').find((each) => kindOf(each) === 'worthless');
    const rivals = without(optionsOf(prompt, 'to') as FactionId[], withAlly(view, seat));
    const to = card && best(rivals, (other) => standingOf(view, other).held);
    return to ? { to, card } : null;
  },
  ornithopter: (view, seat) => (movesBetterWith(view, seat, 'flies-far') ? { use: 'far' } : null),
};

export const cards: Advice = {
  tactics,
  card: (card) => USEFULNESS[card],
};
