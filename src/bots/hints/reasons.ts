// One line on why an answer is good. It is read off the position, so it says only what the seat can see for itself.
import { battleOf, opponentOf, type Plan } from '../../engine/battle/battle.js';
import { isExplosive, kills } from '../../engine/battle/weapons.js';
import { lowestBid } from '../../engine/bidding/bid.js';
import { isAllyIn } from '../../engine/board/arrival.js';
import { countOf, type Forces, placesOf } from '../../engine/board/groups.js';
import { isLocation, isStronghold, territoryOf } from '../../engine/board/map.js';
import { occupies } from '../../engine/board/presence.js';
import type { FactionId } from '../../engine/ids.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { defineWords } from '../../engine/words/catalogue.js';
import type { Sentence } from '../../engine/words/facts.js';
import { isArms } from '../expert/hands.js';
import { recall } from '../expert/memory.js';
import { completes, denialValue, rivalsIn, stormRisk } from '../medium/ground.js';
import { valueFrom } from '../values.js';

const words = defineWords('hint', {
  best: ['play.actions', 'This looks the best of your choices.'],
  wait: ['play.actions', 'Keep what you have: it will do more for you later.'],

  deny: ['victory.control', '{other} could win this turn, unless {territory} is taken from them.'],
  win: ['victory.control', 'With {territory}, your side could win this turn.'],
  attack: ['victory.control', '{territory} is worth the risk of a battle with {other}.'],
  empty: ['victory.control', 'Nobody holds {territory}, so it is yours without a battle, if nobody follows.'],
  garrison: ['victory.control', 'A larger garrison makes {territory} harder to take from you.'],
  spice: ['collection.harvest', 'There is {amount} spice to collect in {to}.'],
  storm: ['storm.forces', 'The storm may reach {from} next turn.'],
  ally: ['alliance.separation', 'You cannot stay in {territory} with your ally.'],
  retreat: ['battle.where', 'The battle in {territory} is not worth what you would risk in it.'],
  approach: ['movement.range', 'From {to}, these forces are better placed for their next move.'],
  'no-shipment': ['shipment.cost', 'No shipment is worth its price and its risk now.'],
  stay: ['movement.group', 'Your forces do the most good where they are.'],

  'bid-seen': ['atreides.bidding', '{card} is worth more to your hand than {amount} spice.'],
  'pass-seen': ['atreides.bidding', '{card} is not worth {amount} spice to your hand.'],
  'bid-unarmed': ['bidding.bid', 'You lack a weapon or a defense, and about half the deck is one or the other.'],
  bid: ['bidding.bid', 'An unseen card is worth {amount} spice, and you can spare it.'],
  pass: ['bidding.pass', 'At {amount}, your spice does more for you later in the turn.'],
  'free-card': ['karama.buy', 'This card is worth more to you than the Karama, which gets it for nothing.'],
  'revive-leader': ['revival.leader', '{leader} is worth the price in your next battle.'],
  revive: ['revival.cost', 'You need the forces more than the spice.'],
  'revive-free': ['revival.cost', 'Take what is free, and keep your spice for the rest of the turn.'],

  accept: ['nexus.form', 'With {other} you have a better chance than alone.'],
  decline: ['nexus.form', 'You have a better chance without {other}.'],
  break: ['nexus.break', 'Your alliance holds you back: you would do better alone, or with another.'],
  ready: ['nexus.end', 'No other offer would improve your chances now.'],

  guard: ['battle.cards', '{other} may play {card}, and your defense stops it.'],
  slay: ['battle.cards', 'No defense that you know of in the hand of {other} stops {card}.'],
  explode: ['battle.explosion', 'You are unlikely to win, and the explosion takes {other} with you.'],
  decisive: ['battle.total', 'The game may turn on this battle, so hold back nothing that could win it.'],
  cheap: ['battle.total', 'A higher dial would cost more than it adds to your chances.'],
  dial: ['battle.total', 'A dial of {count} best weighs the chance to win against the forces that it costs.'],
  bound: ['atreides.prescience-binds', 'This is part of the plan that suits you best.'],
  foresee: ['atreides.prescience', 'Knowing this would change your side’s plan the most.'],
  voice: ['bene-gesserit.voice', 'This order does the most against the hands that {other} may hold.'],
  traitor: ['battle.traitor-win', 'The call wins the battle, and you lose nothing.'],
  'keep-traitor': ['setup.traitors', 'The stronger a rival’s leader is, the more often it is sent to battle.'],
  discard: ['battle.winner-cards', 'Keep what can win you a battle, and make room by discarding the rest.'],
  karama: ['karama.window', 'This advantage would cost you more than the card is worth.'],
  charity: ['charity.claim', 'It costs you nothing.'],
  last: ['guild.timing', 'Going last, you see every other move first.'],
  'storm-dial': ['storm.dial', 'The other dial is secret, so any number will do.'],
});

type Reason = (view: View, seat: FactionId, answer: Answer, prompt: Prompt) => Sentence | null;

const journey: Reason = (view, seat, answer, { kind }) => {
  const to = answer.to as string | null;
  if (!to) return words.say(kind === 'ship' ? 'no-shipment' : 'stay');
  const territory = territoryOf(to);
  const [other] = rivalsIn(view, seat, territory);
  const isNew = !occupies(view, seat, territory);
  if (denialValue(view, seat, territory) > 0) return words.say('deny', { other, territory });
  if (isNew && completes(view, seat, territory)) return words.say('win', { territory });
  if (isStronghold(territory)) return words.say(other ? 'attack' : isNew ? 'empty' : 'garrison', { other, territory });
  if (view.spice[to]) return words.say('spice', { to, amount: view.spice[to] });
  const from = placesOf(answer.forces as Forces).find(isLocation);
  const left = { territory: territoryOf(from ?? to) };
  if (from && isAllyIn(view, seat, left.territory)) return words.say('ally', left);
  if (from && stormRisk(view, seat, from) > stormRisk(view, seat, to)) return words.say('storm', { from });
  if (from && rivalsIn(view, seat, left.territory).length > 0) return words.say('retreat', left);
  return isLocation(to) ? words.say('approach', { to }) : null;
};

const bid: Reason = (view, seat, answer) => {
  const { hand, seen } = secretsOf(view, seat);
  const facts = { amount: lowestBid(view), ...(seen.auctionCard && { card: seen.auctionCard }) };
  if (answer.do === 'karama') return words.say('free-card');
  if (answer.do === 'pass') return words.say(facts.card ? 'pass-seen' : 'pass', facts);
  const isArmed = (['weapon', 'defense'] as const).every((slot) => hand.some((card) => isArms(card, slot)));
  return words.say(facts.card ? 'bid-seen' : isArmed ? 'bid' : 'bid-unarmed', facts);
};

const plan: Reason = (view, seat, answer) => {
  const { weapon, defense, dial } = answer as unknown as Plan;
  const { territory, prescience } = battleOf(view);
  const other = opponentOf(battleOf(view), seat);
  const foreseen = prescience?.on === other ? secretsOf(view, seat).seen.prescience?.weapon : undefined;
  const held = foreseen !== undefined ? [foreseen] : recall(view, seat).of[other].held;
  const card = held.find((each) => kills(each, null) && !kills(each, defense));
  if (isExplosive([{ weapon, defense }])) return words.say('explode', { other });
  if (card) return words.say('guard', { other, card });
  if (dial > 0 && (denialValue(view, seat, territory) > 0 || completes(view, seat, territory)))
    return words.say('decisive');
  if (dial === 0) return words.say('cheap');
  const isUnstopped = kills(weapon, null) && recall(view, seat).of[other].held.every((each) => kills(weapon, each));
  return isUnstopped ? words.say('slay', { other, card: weapon! }) : words.say('dial', { count: dial });
};

const REASONS: Record<string, Reason | Parameters<typeof words.say>[0]> = {
  ship: journey,
  move: journey,
  ride: journey,
  bid,
  'battle-plan': plan,
  revive: (_, __, { forces = {}, leader }, { facts }) =>
    leader
      ? words.say('revive-leader', { leader: leader as string })
      : words.say(countOf(forces as Forces) > facts.count! ? 'revive' : 'revive-free'),
  nexus: (_, __, answer) =>
    words.say(answer.do === 'offer' ? 'accept' : (answer.do as 'accept'), { other: answer.with as FactionId }),
  'prescience-answer': 'bound',
  prescience: 'foresee',
  voice: 'voice',
  traitor: 'traitor',
  'choose-traitor': 'keep-traitor',
  'battle-cards': 'discard',
  karama: 'karama',
  charity: 'charity',
  'guild-timing': 'last',
  'storm-dial': 'storm-dial',
};

export function reasonFor(view: View, prompt: Prompt, answer: Answer | null): Sentence {
  if (!answer || (prompt.secret && answer.reply !== 'play')) return words.say('wait');
  const reason = REASONS[prompt.kind] ?? 'best';
  return (
    valueFrom((values) => values.reason?.(view, prompt, answer)) ??
    (typeof reason === 'string' ? words.say(reason, prompt.facts) : reason(view, prompt.seat, answer, prompt)) ??
    words.say('best')
  );
}
