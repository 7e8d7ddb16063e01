// Which adviser weighs which prompt, and when an optional one is worth a thought.
import { sidesOf } from '../../engine/battle/battle.js';
import { foeOf } from '../../engine/battle/helping.js';
import { sizeOf } from '../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../engine/board/map.js';
import { isPresent, reservesOf } from '../../engine/board/presence.js';
import type { Chance } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import { cancellable } from '../../engine/interrupts/karama.js';
import { loadedFaces } from '../../engine/packs/faces.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { AnyQuestion } from '../../engine/prompts/question.js';
import { allyOf } from '../../engine/seating.js';
import type { View } from '../../engine/view.js';
import { rivalToApproach } from '../deals/proposals.js';
import { isNearWin } from '../medium/tools.js';
import { type Mind, mindAt } from '../mind.js';
import { finished, optionsOf, type Thought, thoughtOut } from '../tactic.js';
import { valueFrom } from '../values.js';
import { adviseNexus } from './alliances.js';
import { deals } from './deals.js';
import { advisePlan } from './duel/plan.js';
import { questions } from './duel/questions.js';
import { memoised } from './memoised.js';
import { advisePrediction } from './prediction.js';
import { type Adviser, type Advisers, type Choice, type Effort, type Search, searchFrom } from './search.js';
import { bidAt, bids } from './spending/bids.js';
import { adviseRevival } from './spending/revival.js';
import { sharings, waitsForAlly } from './spending/sharing.js';
import { byHabit, byTrial } from './trials/adviser.js';
import { adviseTurn } from './turns/adviser.js';

/** A force that lands free is worth more than one that must still be paid for, while a few are left in reserves. */
const accompany: Adviser = (search, prompt) => {
  const places = optionsOf(prompt, 'to');
  const to = places.find((place) => isStronghold(territoryOf(place))) ?? places[0];
  return byHabit(search, prompt, sizeOf(reservesOf(search.view, search.seat)) > 3 ? { to } : prompt.default);
};

const ADVISERS: Advisers = {
  accompany,
  ship: adviseTurn,
  move: adviseTurn,
  'battle-plan': advisePlan,
  ...questions,
  ...bids,
  ...sharings,
  ...deals,
  revive: adviseRevival,
  nexus: adviseNexus,
  prediction: advisePrediction,
  karama: byTrial(false),
  hajr: byTrial(false),
};

/** Prompts whose answers no trial can tell apart, or that have one plain answer. */
const HABITS = [
  'storm-dial',
  'choose-battle',
  'charity',
  'pause',
  'traitor',
  'grant-revival',
  'protect-ally',
  'capture',
  'guild-timing',
  'withdraw-offer',
];
/** Prompts that only a thorough search weighs. */
const FOR_THE_THOROUGH = ['voice', 'prescience'];
/** Prompts that are for people. */
const NOT_FOR_BOTS = ['pauses', 'ask-again', 'mute-offers', 'bribe'];

const isHabit = (kind: string): boolean =>
  HABITS.includes(kind) || loadedFaces('bot').some(({ habits }) => habits?.includes(kind));

function adviserFor({ view, effort }: Search, { kind }: Prompt): Adviser {
  const auction = valueFrom((advice) => advice.auctions?.[kind]);
  if (!effort.isThorough && FOR_THE_THOROUGH.includes(kind)) return byHabit;
  if (auction) return bidAt(auction);
  return ADVISERS[kind] ?? (view.phase === 'setup' || isHabit(kind) ? byHabit : byTrial());
}

/** The answers to a prompt that a search has weighed, with the one to take first. */
export function* advise(effort: Effort, view: View, prompt: Prompt, chance: Chance): Thought<Choice[]> {
  const search = searchFrom(view, prompt.seat, effort, chance);
  return yield* thoughtOut(adviserFor(search, prompt)(search, prompt));
}

/** Most advantages are small beside a Karama. One may be worth it in a battle or a storm, or where a win is near. */
function mayBeWorthAKarama(view: View, seat: FactionId): boolean {
  const { phase, battle, shipping } = view;
  const uses = cancellable(view, seat).filter((use) => use.seat !== allyOf(view, seat));
  if (uses.length === 0) return false;
  if (battle) return foeOf(view, seat) !== null || sidesOf(battle).some((side) => isNearWin(view, seat, side));
  if (phase === 'storm' || phase === 'blow') return true;
  const to = (shipping?.shipment ?? shipping?.move)?.to;
  return to !== undefined && (isPresent(view, seat, territoryOf(to)) || isNearWin(view, seat, shipping!.seat));
}

/** An optional prompt comes at every move. It is weighed when the turn waits for the seat itself, or for its ally. */
function isTimely(view: View, { kind, seat }: Prompt): boolean {
  if (kind === 'offer-deal')
    return view.asked?.question === 'bid' ? view.auction!.number === 1 : rivalToApproach(view, seat) !== null;
  if (kind in deals) return true;
  if (kind === 'pledge') return waitsForAlly(view, seat, ['bid', 'ship']);
  if (kind === 'gift') return waitsForAlly(view, seat, ['revive', 'battle-plan']);
  const { asked, stack } = view;
  const questions = kind === 'truthtrance' ? ['battle-plan'] : ['revive', 'ship', 'move', 'battle-plan'];
  return stack.length === 0 && asked !== null && asked.seats[0] === seat && questions.includes(asked.question);
}

export function expertMind(effort: Effort): Mind {
  function* answer(view: View, prompt: Prompt, chance: Chance): Thought<Answer | null> {
    return (yield* advise(effort, view, prompt, chance))[0]!.answer;
  }
  const heeded = memoised((all: AnyQuestion[]) => all.filter(({ kind }) => !NOT_FOR_BOTS.includes(kind)));
  return {
    heeds: heeded,
    answer(view, prompt, chance) {
      const { kind, seat, required } = prompt;
      if (NOT_FOR_BOTS.includes(kind) || (kind === 'karama' && !mayBeWorthAKarama(view, seat))) return null;
      if (kind === 'nexus' && view.nexus!.formed.includes(seat)) return null;
      if (required || (isTimely(view, prompt) && !isHabit(kind))) return answer(view, prompt, chance);
      return !(kind in ADVISERS) && finished(mindAt('medium').answer(view, prompt, chance))
        ? answer(view, prompt, chance)
        : null;
    },
  };
}
