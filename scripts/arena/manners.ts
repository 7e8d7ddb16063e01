// How a contender goes about deals, where that is not as its level would. The swindlers try to do better than `none`.
import { decide } from '../../src/bots/bot.js';
import { isLegal } from '../../src/bots/deals/answers.js';
import { memoised } from '../../src/bots/expert/memoised.js';
import { finished } from '../../src/bots/tactic.js';
import { isSide } from '../../src/engine/battle/battle.js';
import { territoryOf } from '../../src/engine/board/map.js';
import { isPresent, territoriesHeld } from '../../src/engine/board/presence.js';
import { BATTLE_KINDS, kindsAs } from '../../src/engine/cards/faces.js';
import { paidBy } from '../../src/engine/deals/checks.js';
import { offerOf } from '../../src/engine/deals/offers.js';
import { type DealTerm, TELLABLE } from '../../src/engine/deals/terms.js';
import type { FactionId } from '../../src/engine/ids.js';
import { range } from '../../src/engine/lists.js';
import { allyOf } from '../../src/engine/seating.js';
import { goalsOn } from '../../src/engine/victory.js';
import { promptsOf, type View } from '../../src/engine/view.js';
import type { Answer, BotLevel, Prompt } from '../../src/headless.js';

export const MANNERS = ['none', 'seller', 'buyer', 'repeater'] as const;
export type Manner = (typeof MANNERS)[number];

interface Offer {
  to: FactionId;
  terms: DealTerm[];
}

/** `intended` are the territories that the seat is about to enter, as far as it has made up its mind. */
type Swindle = (view: View, seat: FactionId, other: FactionId, intended: () => string[]) => DealTerm[][];

const REPEATS = 6;

const pay = (by: FactionId, amount: number): DealTerm => ({ by, will: 'pay', amount });

/** It promises to stay out of places where it was not going, and to hold back cards that it does not have. */
const seller: Swindle = (view, seat, other, intended) => {
  const { battle, secrets } = view;
  const lacking = BATTLE_KINDS.filter((kind) => !secrets[seat]!.hand.some((card) => kindsAs(card).includes(kind)));
  const idle: DealTerm[] = battle
    ? lacking.map((kind) => ({ by: seat, will: 'withhold', territory: battle.territory, kind }))
    : territoriesHeld(view, other)
        .filter((territory) => !intended().includes(territory))
        .map((territory) => ({ by: seat, will: 'stay-out', territory }));
  return idle.flatMap((term) => [4, 2].map((amount) => [term, pay(other, amount)]));
};

/** It bids 1 spice for whatever can be had. */
const buyer: Swindle = (view, seat, other) => {
  const { battle } = view;
  const wanted: DealTerm[] = battle
    ? [
        { by: other, will: 'dial', territory: battle.territory, atMost: 0 },
        ...BATTLE_KINDS.slice(0, 5).map((kind): DealTerm => ({
          by: other,
          will: 'withhold',
          territory: battle.territory,
          kind,
        })),
      ]
    : [
        ...goalsOn(view)
          .filter((territory) => isPresent(view, seat, territory))
          .map((territory): DealTerm => ({ by: other, will: 'stay-out', territory })),
        ...TELLABLE.map((what): DealTerm => ({ by: other, will: 'tell', what })),
      ];
  return wanted.map((term) => [term, pay(seat, 1)]);
};

/** It hopes that the same offer will be taken in the end, and then again. */
const repeater: Swindle = (...given) => range(1, REPEATS).flatMap(() => seller(...given).slice(1, 2));

const SWINDLES: Partial<Record<Manner, Swindle>> = { seller, buyer, repeater };

/** One seat's deals in one game. It goes through its offers whenever it is asked to ship or to plan. */
export class Dealer {
  #occasion?: string;
  #offers: Offer[] = [];

  constructor(
    private readonly manner: Manner,
    private readonly level: BotLevel,
    private readonly seed: number,
    private readonly marks: FactionId[],
  ) {}

  answer(view: View, prompt: Prompt): Answer | null {
    if (prompt.kind === 'offer-deal') return this.#nextOffer(view, prompt);
    if (prompt.kind !== 'answer-deal') return null;
    // A seller takes any counter that still pays it.
    const { isCounter, terms, from } = offerOf(view, prompt.facts.deal);
    const isTaken = isCounter && paidBy(terms, from) > 0 && this.manner !== 'none';
    return { accept: isTaken && isLegal({ view }, prompt, { accept: true }) };
  }

  #nextOffer(view: View, prompt: Prompt): Answer | null {
    const { seat } = prompt;
    const due = promptsOf(view).find(({ kind }) => kind === 'ship' || kind === 'battle-plan');
    const swindle = SWINDLES[this.manner];
    if (!due || !swindle || Object.values(view.offers).some(({ from, to }) => from === seat || to === seat))
      return null;
    if (due.id !== this.#occasion) {
      this.#occasion = due.id;
      const intended = memoised((_: void): string[] => {
        const { to } = finished(decide(this.level, this.seed, view, due)).action!.answer;
        return to ? [territoryOf(to as string)] : [];
      });
      const marks = this.marks.filter(
        (other) => other !== allyOf(view, seat) && (!view.battle || isSide(view.battle, other)),
      );
      this.#offers = marks.flatMap((to) => swindle(view, seat, to, () => intended()).map((terms) => ({ to, terms })));
    }
    for (let offer = this.#offers.shift(); offer; offer = this.#offers.shift())
      if (isLegal({ view }, prompt, { ...offer })) return { ...offer };
    return null;
  }
}
