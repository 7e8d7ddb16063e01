// How each person is asked in a secret window. Every choice here can be made with any hand, so the waiting tells nothing.
import { factionsOn } from '../engine/battle/battle.js';
import type { Action, Game, Move } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { distinct } from '../engine/lists.js';
import { withPausesFor } from '../engine/prompts/preferences.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { questionOf } from '../engine/prompts/question.js';
import type { StoredState, Table } from '../engine/state.js';
import { prompts } from '../engine/view.js';
import { play } from '../machines/play.js';
import type { AskingChoices, Moment, Seating, Way } from '../storage/label.js';
import { hidesWaiting, type Settings } from './settings.js';
import type { HostedGame } from './surroundings.js';

/** In milliseconds: how long a window stays open for those on a beat, and after one of them has said "wait". */
export const BEAT = 4000;
export const EXTENSION = 30_000;

/** A missed traitor call or charity costs more than the wait, and they come seldom. */
const APART: AskingChoices = { karama: 'beat', card: 'beat', traitor: 'stop', other: 'stop', callsTraitor: false };
const AT_ONE_SCREEN: AskingChoices = { ...APART, karama: 'stop', card: 'stop' };

/** `null` where a person is asked only when they can answer. */
export function askingOf(seat: FactionId, settings: Settings, seating: Seating): AskingChoices | null {
  if (!hidesWaiting(settings, seating) || seating.bots[seat]) return null;
  return seating.asking?.[seat] ?? (settings.isOneScreen ? AT_ONE_SCREEN : APART);
}

/** The engine lets a player pass for good only those questions that come often. */
const momentOf = ({ kind }: Prompt): Moment =>
  kind === 'karama' || kind === 'traitor' ? kind : questionOf(kind).topics ? 'card' : 'other';

/** Whether what is going on is this seat's own: its battle, its purchase or its turn. */
const isOwnAffair = ({ battle, auction, up }: Table, seat: FactionId): boolean =>
  battle
    ? [battle.aggressor, battle.defender].some((side) => factionsOn(battle, side).includes(seat))
    : seat === (auction ? auction.top?.seat : up);

function wayOf(asking: AskingChoices, prompt: Prompt, table: Table, { isOneScreen }: Settings): Way {
  if (prompt.kind === 'traitor' && asking.callsTraitor) return 'skip';
  const way = asking[momentOf(prompt)];
  if (way === 'mine') return isOwnAffair(table, prompt.seat) ? 'stop' : 'skip';
  // A beat would be over before the screen had changed hands.
  return way === 'beat' && isOneScreen ? 'stop' : way;
}

/** Tells one opening of a secret window from the next. `null` outside one. */
export function windowIn({ position }: Game): number | null {
  const frame = position.state.stack.at(-1);
  return frame && 'questions' in frame ? frame.serial : null;
}

/** What the open window asks of those people who are asked in this way. */
export function promptsAsked(way: Way, { game, label }: HostedGame, settings: Settings): Prompt[] {
  return (windowIn(game) === null ? [] : label.people).flatMap((seat) => {
    const asking = askingOf(seat, settings, label);
    return asking
      ? prompts(game, seat).filter((each) => each.secret && wayOf(asking, each, game.position.state, settings) === way)
      : [];
  });
}

/** Names the open window's beat, while that asks someone. Each `wait` begins another. */
export function beatIn(hosted: Required<HostedGame>, settings: Settings): string | null {
  return promptsAsked('beat', hosted, settings).length > 0 ? `${windowIn(hosted.game)}/${waitsIn(hosted)}` : null;
}

export const waitsIn = ({ game, interim: { waited } }: Required<HostedGame>): number =>
  waited?.window === windowIn(game) ? waited.times : 0;

/** Marks the latest move as one that a host has made for a person. */
export const automatic = ({ position, history }: Game, changes?: Partial<Move>): Game => ({
  position,
  history: { ...history, move: { ...history.move, ...changes, isAutomatic: true } },
});

/** The default is a pass, or the play that a rule or a promise forces. */
export function repliedFor({ game, label }: HostedGame, prompt: Prompt): Game {
  const actionOf = (answer: Action['answer']): Action => ({ seat: prompt.seat, prompt: prompt.id, answer });
  const isCalled = prompt.kind === 'traitor' && label.asking?.[prompt.seat]?.callsTraitor;
  const called = isCalled && play(game, actionOf({ reply: 'play' }));
  const outcome = called && called.ok ? called : play(game, actionOf(prompt.default!));
  if (!outcome.ok) throw new Error(`A default answer was refused: ${outcome.refusal.message}`);
  return automatic(outcome.game);
}

/** The game after the next answer that a person's standing orders give, if there is one. */
export type FollowOrders = (hosted: HostedGame) => HostedGame | null;

/** Answers by standing orders, for the people who skip, and in the window that has run out of time for those on a beat. */
export function withAutomaticReplies(
  hosted: HostedGame,
  settings: Settings,
  follow?: FollowOrders,
  expired?: number | null,
): HostedGame {
  for (;;) {
    const ordered = follow?.(hosted);
    const ways: Way[] = windowIn(hosted.game) === expired ? ['skip', 'beat'] : ['skip'];
    const [prompt] = ordered ? [] : ways.flatMap((way) => promptsAsked(way, hosted, settings));
    if (!ordered && !prompt) return hosted;
    hosted = ordered ?? { game: repliedFor(hosted, prompt!), label: hosted.label };
  }
}

/**
 * A table with the pauses that its people need. Where waiting is hidden, a window asks every seat that could answer as
 * far as the others know, bots too, so that the game rests at the same places whatever anyone holds.
 */
export function preparedTable(
  seating: Pick<Seating, 'people'>,
  settings: Pick<Settings, 'hasOpenHands'>,
  table: StoredState,
): StoredState {
  const state = withPausesFor(seating.people, table);
  const { factions, sharedScreen } = state.options;
  if (!hidesWaiting(settings, seating) || factions.every((seat) => sharedScreen.includes(seat))) return state;
  return { ...state, options: { ...state.options, sharedScreen: distinct([...sharedScreen, ...factions]) } };
}

/** With its next move, a game that began elsewhere goes on as if this table had dealt it. */
export function preparedGame({ game, label }: HostedGame, settings: Settings): Game {
  const state = preparedTable(label, settings, game.position.state);
  return state === game.position.state ? game : { ...game, position: { ...game.position, state } };
}
