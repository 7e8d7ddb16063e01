// A bot that uses standing orders as a person would: it changes them only while the game is waiting for it anyway.
import { lowestBid } from '../../src/engine/bidding/bid.js';
import type { Prompt } from '../../src/engine/prompts/prompt.js';
import { promptsOf, type View } from '../../src/engine/view.js';
import { createBot } from '../../src/headless.js';
import type { AskingChoices, Orders, Prepared } from '../../src/host/messages.js';
import { prepared, supposing, turnOfJourney } from '../../src/orders/journey.js';

const bot = createBot();

const USUAL: Orders['usual'] = {
  charity: 'take',
  'pay-with-karama': 'dear',
  revive: 'most',
  'battle-cards': 'keep',
  accompany: 'along',
  intrusion: 'flip',
  'take-up-arms': 'strongholds',
  'guild-timing': 'last',
  'grant-revival': 'grant',
  'ally-revival': 'none',
};

/** It stays for the windows in which what it holds could matter to it. */
export function askingFor(view: View): AskingChoices {
  const { hand } = view.secrets[view.seat!]!;
  const hasKarama = hand.includes('karama');
  const hasStormCard = hand.includes('weather-control') || hand.includes('family-atomics');
  return {
    karama: hasKarama ? 'mine' : 'skip',
    card: hasStormCard ? 'stop' : hasKarama || hand.includes('hajr') ? 'mine' : 'skip',
    traitor: 'skip',
    other: 'skip',
    callsTraitor: true,
  };
}

/** The highest bid that the bot would make for the card that is up, found by asking it at rising prices. */
function limitOf(view: View, prompt: Prompt): number {
  const rival = view.options.factions.find((each) => each !== view.seat && each !== view.players[view.seat!].ally)!;
  for (let price = 1; ; price++) {
    const supposed = {
      ...view,
      auction: { ...view.auction!, top: price > 1 ? { seat: rival, amount: price - 1 } : null },
    };
    const action = bot.choose(
      supposed,
      promptsOf(supposed).find(({ id }) => id === prompt.id)!,
    );
    if (action?.answer.do !== 'bid' || lowestBid(supposed) > view.secrets[view.seat!]!.spice) return price - 1;
  }
}

/** Whoever has seen the card bids for that card alone. Anyone else names a price for one more card in this auction. */
function bidFor(view: View, prompt: Prompt): Orders['bid'] {
  const isSeen = Boolean(view.secrets[view.seat!]!.seen.auctionCard);
  const hand = view.players[view.seat!].handSize + 1;
  return { limit: limitOf(view, prompt), hand, turn: view.turn, ...(isSeen && { card: view.auction!.number }) };
}

function journeyFor(view: View, kinds: Prepared['kind'][]): Prepared[] {
  const steps: Prepared[] = [];
  for (const kind of kinds) {
    const supposed = supposing(view, kind, steps);
    const action = bot.choose(supposed, promptsOf(supposed)[0]!)!;
    steps.push(prepared(supposed, kind, action.answer));
  }
  return steps;
}

/** It prepares its shipment and move when it bids, since the turn's storm and spice are known by then, or at its turn to ship. */
export function ordersFor(view: View, prompt: Prompt, before: Orders | null): Orders {
  const isPlanning =
    prompt.kind === 'ship' || (prompt.kind === 'bid' && turnOfJourney(view, prompt.seat) === view.turn);
  return {
    usual: USUAL,
    bid: prompt.kind === 'bid' ? bidFor(view, prompt) : before?.bid,
    journey: isPlanning ? journeyFor(view, ['ship', 'move']) : (before?.journey ?? []),
  };
}
