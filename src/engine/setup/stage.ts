// Turns a new table into a staged position. What is left out stays as printed, with empty hands and no traitors.
import { frontsOf, newBattle } from '../battle/fronts.js';
import { hasAlliances } from '../blow/nexus.js';
import { contains, placesOf } from '../board/groups.js';
import { allAnnexes, isLocation, STRONGHOLDS } from '../board/map.js';
import { campsAmong, comradesOf, occupantsOf } from '../board/presence.js';
import { isWorldIn, keyOf } from '../board/worlds.js';
import { handLimitOf, setHand } from '../cards/hand.js';
import { type FactionId, type LeaderId, TANKS } from '../ids.js';
import { brokenInvariants, forceFaults } from '../invariants.js';
import { canBeCaptured, isOneOfFive, isShared } from '../leaders/discs.js';
import { changeLeader, changeUnseen, giveLeader, leaderAs, ownerOf } from '../leaders/leaders.js';
import { cut, without } from '../lists.js';
import { SHEETS } from '../packs/box.js';
import { othersThan } from '../seating.js';
import { isAdvanced, isSeated, type Leader, type State } from '../state.js';
import type { PlayerStaging, Staging } from './game-options.js';
import { refuseOption } from './options.js';
import { stagePacks } from './stage-packs.js';
import { armyOf, tokensOf, withReserves } from './armies.js';

type Deck = 'treacheryDeck' | 'traitorDeck' | 'spiceDeck';

function drawNamed({ hidden }: State, deck: Deck, wanted: string[], field: string): string[] {
  const [missing] = without(wanted, hidden[deck]);
  if (missing) refuseOption(field, `The deck has no further "${missing}"`);
  hidden[deck] = without(hidden[deck], wanted);
  return [...wanted];
}

const knownIn = (cards: (string | null)[] = []): string[] => cards.filter((card) => card !== null);

/** From the bottom of the deck, since its top cards may have been named. */
function drawUnknown({ hidden }: State, deck: Deck, given: (string | null)[] = [], field: string): string[] {
  const left = hidden[deck].length - (given.length - knownIn(given).length);
  if (left < 0) refuseOption(field, 'The deck has too few cards');
  const [kept, drawn] = cut(hidden[deck], left);
  hidden[deck] = kept;
  return given.map((card) => card ?? drawn.pop()!);
}

function completeCards(state: State, seat: FactionId, { hand, traitors }: PlayerStaging, field: string): void {
  // An ally or a token can change the limit.
  const limit = handLimitOf(state, seat);
  if ((hand?.length ?? 0) > limit) refuseOption(`${field}.hand`, `It holds at most ${limit} cards`);
  if (hand?.includes(null)) setHand(state, seat, drawUnknown(state, 'treacheryDeck', hand, `${field}.hand`));
  if (traitors?.includes(null))
    state.secrets[seat].traitors = drawUnknown(state, 'traitorDeck', traitors, `${field}.traitors`);
}

function seated(state: State, seat: FactionId, field: string): FactionId {
  return isSeated(state, seat) ? seat : refuseOption(field, `"${seat}" is not among the factions`);
}

function stageLeaders(state: State, seat: FactionId, staged: PlayerStaging, field: string): void {
  const own = (id: LeaderId, name: string): Leader =>
    ((ownerOf(state, id) === seat || isShared(id)) && state.leaders[id]) ||
    refuseOption(`${field}.${name}`, `"${id}" is not a leader of ${seat} in this game`);
  for (const id of staged.deadLeaders ?? [])
    changeLeader(state, id, { ...own(id, 'deadLeaders'), dead: true, deaths: 1 });
  for (const [id, deaths] of Object.entries(staged.deaths ?? {})) {
    const leader = own(id, 'deaths');
    if (leader.dead && deaths === 0) refuseOption(`${field}.deaths`, `"${id}" is dead, and so has died at least once`);
    changeLeader(state, id, { deaths });
  }
  for (const id of staged.guests ?? []) {
    if (own(id, 'guests').dead || state.leaders[id]!.holder)
      refuseOption(`${field}.guests`, `"${id}" cannot be a guest of ${seat}`);
    giveLeader(state, id, seat);
  }
}

function stageCaptives(state: State, seat: FactionId, captives: LeaderId[], field: string): void {
  if (captives.length > 0 && !(SHEETS[seat].has === 'captives' && isAdvanced(state)))
    refuseOption(field, `${seat} takes no captives in the ${state.options.rules} game`);
  for (const id of captives) {
    const leader = state.leaders[id] && leaderAs(state, seat, id);
    if (!leader || leader.dead || leader.holder === seat || !canBeCaptured(id))
      refuseOption(field, `"${id}" cannot be a captive of ${seat}`);
    if (isShared(id)) changeLeader(state, id, { holder: seat });
    else changeUnseen(state, id, seat, { ...leader, holder: seat });
  }
}

function stageGholas(state: State, seat: FactionId, gholas: LeaderId[], field: string): void {
  if (gholas.length > 0 && !(SHEETS[seat].has === 'gholas' && isAdvanced(state)))
    refuseOption(field, `${seat} makes no gholas in the ${state.options.rules} game`);
  for (const id of gholas) {
    if (!state.leaders[id] || ownerOf(state, id) === seat || !isOneOfFive(id))
      refuseOption(field, `"${id}" cannot be a ghola of ${seat}`);
    giveLeader(state, id, seat);
    changeLeader(state, id, { deaths: 1 });
  }
}

function checkPrediction(state: State, seat: FactionId, { prediction }: PlayerStaging, field: string): void {
  if (!prediction) return;
  const { lastTurn } = state.options;
  if (SHEETS[seat].has !== 'prediction') refuseOption(field, `${seat} makes no prediction`);
  if (!othersThan(state, seat).includes(prediction.faction) || prediction.turn < 1 || prediction.turn > lastTurn)
    refuseOption(field, `It names another faction in this game, and a turn from 1 to ${lastTurn}`);
}

function stagePlayer(state: State, seat: FactionId, staged: PlayerStaging, field: string): void {
  const [player, secrets, { hidden }, { rules }] = [state.players[seat], state.secrets[seat], state, state.options];
  const { spice = secrets.spice, spiceInFront = 0, battleLosses = 0, specialKaramaUsed = false, pauses = [] } = staged;
  hidden.bank -= spice - secrets.spice + spiceInFront;
  checkPrediction(state, seat, staged, `${field}.prediction`);
  Object.assign(secrets, { spice, prediction: staged.prediction ?? null });
  Object.assign(player, { spiceInFront, battleLosses, specialKaramaUsed, pauses });

  const onBoard = staged.forces ?? SHEETS[seat].forces;
  const placed = { ...onBoard, [TANKS]: staged.tanks ?? {} };
  const isAway = (place: string): boolean =>
    isWorldIn(state.options, place) && keyOf(state.options, seat, place) === place;
  if (!placesOf(onBoard).every((place) => isLocation(place) || isAway(place))) {
    refuseOption(`${field}.forces`, 'It takes board locations only, and worlds of this game other than the reserves');
  }
  if (!contains(armyOf(seat, state.options), tokensOf(placed)))
    refuseOption(`${field}.forces`, `That is more than ${seat} has in the ${rules} game`);
  if (staged.tanks?.advisor) refuseOption(`${field}.tanks`, 'The Tanks hold no advisors');
  player.forces = withReserves(seat, state.options, placed);
  for (const fault of forceFaults(state, seat)) refuseOption(`${field}.forces`, fault);

  setHand(state, seat, drawNamed(state, 'treacheryDeck', knownIn(staged.hand), `${field}.hand`));
  secrets.traitors = drawNamed(state, 'traitorDeck', knownIn(staged.traitors), `${field}.traitors`);
  stageLeaders(state, seat, staged, field);
}

function stageDecks(state: State, position: Staging): void {
  const [{ hidden }, { lastBlows = [], stormCard }] = [state, position];
  state.spiceDiscards = drawNamed(state, 'spiceDeck', lastBlows, 'position.lastBlows');
  state.lastBlows = [lastBlows[0] ?? null, lastBlows[1] ?? null];
  for (const deck of ['spiceDeck', 'treacheryDeck'] as const) {
    const top = drawNamed(state, deck, position[deck] ?? [], `position.${deck}`);
    hidden[deck] = [...top, ...hidden[deck]];
  }
  hidden.stormCard = stormCard ?? null;
}

function stageAlliances(state: State, alliances: [FactionId, FactionId][]): void {
  for (const pair of alliances) {
    const [one, other] = pair.map((seat) => state.players[seated(state, seat, 'position.alliances')]);
    if (one === other || one!.ally || other!.ally)
      refuseOption('position.alliances', 'An alliance is two players, each in no other');
    if (state.options.factions.length === 2) refuseOption('position.alliances', 'A two-player game has no alliances');
    if (!hasAlliances(state)) refuseOption('position.alliances', 'The house rules allow none');
    [one!.ally, other!.ally] = [pair[1], pair[0]];
  }
}

function stageBattle(state: State, { territory, aggressor, defender }: NonNullable<Staging['battle']>): void {
  const front = frontsOf(state, seated(state, aggressor, 'position.battle.aggressor')).find(
    (each) => each.territory === territory && comradesOf(state, each.opponent, territory).includes(defender),
  );
  if (state.phase !== 'battle') refuseOption('position.battle', 'It needs the phase "battle"');
  state.battle = newBattle(
    aggressor,
    front ?? refuseOption('position.battle', `${aggressor} has no battle with ${defender} in ${territory}`),
  );
}

export function stage(state: State, position: Staging): void {
  const { turn = 1, storm = 1, shieldWallDestroyed = false, fought = {} } = position;
  if (turn > state.options.lastTurn) refuseOption('position.turn', `The last turn is ${state.options.lastTurn}`);
  Object.assign(state, {
    turn,
    storm,
    shieldWallDestroyed,
    fought,
    phase: position.phase ?? (position.battle ? 'battle' : 'storm'),
  });
  state.done = [...new Set(position.done)].map((seat) => seated(state, seat, 'position.done'));
  state.dialers = (position.dialers ?? state.dialers).map((seat) => seated(state, seat, 'position.dialers'));
  if (new Set(state.dialers).size < 2)
    refuseOption('position.dialers', 'The storm needs two different players to dial');
  const absent = Object.keys(fought).find((id) => !(id in state.leaders));
  if (absent) refuseOption('position.fought', `"${absent}" is not a leader in this game`);
  for (const [location, amount] of Object.entries(position.spice ?? {}).filter(([, amount]) => amount > 0)) {
    state.spice = { ...state.spice, [location]: amount };
    state.hidden.bank -= amount;
  }
  const players = Object.entries(position.factions ?? {}) as [FactionId, PlayerStaging][];
  for (const [seat, { gholas = [] }] of players) stageGholas(state, seat, gholas, `position.factions.${seat}.gholas`);
  for (const [seat, staged] of players)
    stagePlayer(state, seated(state, seat, 'position.factions'), staged, `position.factions.${seat}`);
  for (const [seat, { captives = [] }] of players)
    stageCaptives(state, seat, captives, `position.factions.${seat}.captives`);
  state.annexes = (position.annexes ?? {}) as State['annexes'];
  stageAlliances(state, position.alliances ?? []);
  const crowded = [...STRONGHOLDS, ...allAnnexes()].find(
    (territory) => campsAmong(state, occupantsOf(state, territory)).length > 2,
  );
  if (crowded) refuseOption('position.factions', `More than two factions occupy ${crowded}`);
  stageDecks(state, position);
  stagePacks(state, position);
  for (const [seat, staged] of players) completeCards(state, seat, staged, `position.factions.${seat}`);
  if (position.battle) stageBattle(state, position.battle);
  const [fault] = brokenInvariants(state);
  if (fault) refuseOption('position', fault);
}
