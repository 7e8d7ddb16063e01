// A game's position as a situation, with only what one view may know.
import { placesOf, sizeOf } from '../board/groups.js';
import { spreadCircle } from '../board/map.js';
import { elitesHomeOf } from '../board/worlds.js';
import { isEqual } from '../difference.js';
import { type CardId, type FactionId, type LeaderId, RESERVES, TANKS } from '../ids.js';
import { discsIn, isShared } from '../leaders/discs.js';
import { leadersInGame, ownerOf } from '../leaders/leaders.js';
import { pursesKnownTo } from '../learned/purses.js';
import { distinct, without } from '../lists.js';
import { packsOf, SHEETS } from '../packs/box.js';
import { askingFor, withDecks } from '../packs/choosing.js';
import type { PlayerStaging, Staging } from '../setup/game-options.js';
import { isSeated, type Known, type Leader, publicly } from '../state.js';
import { pathOf, type Situation, valueAt, withValue } from './situation.js';
import type { Term } from './term.js';
import { eachTerm } from './terms.js';
import { rowsIn } from './write.js';

const readersOf = ({ secrets }: Known): FactionId[] => Object.keys(secrets) as FactionId[];

const filledTo = <Id>(count: number, known: readonly Id[]): (Id | null)[] =>
  Array.from({ length: count }, (_, at) => known[at] ?? null);

function handOf(known: Known, seat: FactionId): (CardId | null)[] {
  const { handSize, shownCards } = known.players[seat];
  const noted = readersOf(known)
    .flatMap((reader) => known.secrets[reader]!.notes)
    .flatMap((note) => (note.seat === seat && !note.left && !note.isUnsure ? note.card : []));
  return filledTo(handSize, known.secrets[seat]?.hand ?? [...shownCards, ...without(noted, shownCards)]);
}

function traitorsOf(known: Known, seat: FactionId): (LeaderId | null)[] {
  const own = known.secrets[seat]?.traitors ?? [];
  const count = SHEETS[seat].traitorsHeld ?? SHEETS[seat].traitorsKept;
  return own.length > 0 ? [...own] : filledTo(count, known.players[seat].shownTraitors.slice(-count));
}

function leadersOf(known: Known, seat: FactionId): PlayerStaging {
  const truthOf = (id: LeaderId): Leader =>
    readersOf(known)
      .map((reader) => known.secrets[reader]!.leaders[id])
      .find(Boolean) ?? known.leaders[id]!;
  const all = leadersInGame(known);
  // A shared leader may have no owner at the table.
  const keeperOf = (id: LeaderId): FactionId =>
    isSeated(known, ownerOf(known, id)) ? ownerOf(known, id) : known.options.factions.toSorted()[0]!;
  const own = all.filter((id) => keeperOf(id) === seat);
  const held = all.filter((id) => truthOf(id).holder === seat && !truthOf(id).dead);
  return {
    deadLeaders: own.filter((id) => truthOf(id).dead),
    deaths: Object.fromEntries(
      own.flatMap((id) => (truthOf(id).deaths > Number(truthOf(id).dead) ? [[id, truthOf(id).deaths]] : [])),
    ),
    captives: held.filter((id) => ownerOf(known, id) !== seat),
    gholas: own.filter((id) => id in known.owners && !isShared(id)),
    guests: held.filter((id) => isShared(id) && ownerOf(known, id) === seat),
  };
}

/** Another's spice is as the view's seat has counted it. */
function playerOf(known: Known, seat: FactionId): PlayerStaging {
  const { forces, spiceInFront, battleLosses, specialKaramaUsed } = known.players[seat];
  const [reader] = readersOf(known);
  const away = placesOf(forces).filter((place) => place !== RESERVES && place !== TANKS);
  const elitesHome = elitesHomeOf(known.options, seat);
  // Elites that are not placed go to their own world.
  const isUsual = (place: string): boolean =>
    place === elitesHome && !forces[place]!.normal && !forces[RESERVES]?.elite;
  return {
    forces: Object.fromEntries(away.filter((place) => !isUsual(place)).map((place) => [place, { ...forces[place] }])),
    tanks: sizeOf(forces[TANKS]) > 0 ? { ...forces[TANKS] } : undefined,
    spice: known.secrets[seat]?.spice ?? (reader ? pursesKnownTo(known, reader) : known.learned.spice)[seat],
    spiceInFront: spiceInFront || undefined,
    hand: handOf(known, seat),
    traitors: traitorsOf(known, seat),
    ...leadersOf(known, seat),
    prediction: known.secrets[seat]?.prediction ?? undefined,
    // They count only toward a companion, the Kwisatz Haderach.
    battleLosses:
      (discsIn(known.options).some((disc) => disc.companion && disc.faction === seat) && battleLosses) || undefined,
    specialKaramaUsed,
  };
}

function positionOf(known: Known, factions: FactionId[]): Staging {
  const { turn, phase, storm, shieldWallDestroyed, spice, annexes, players, done, fought, lastBlows, dialers } = known;
  const [stormCard] = readersOf(known).flatMap((reader) => known.secrets[reader]!.seen.stormCard ?? []);
  return {
    turn,
    phase: phase === 'setup' ? 'storm' : phase === 'end' ? 'mentat' : phase,
    storm,
    shieldWallDestroyed,
    spice,
    annexes,
    alliances: factions.flatMap((seat, at): [FactionId, FactionId][] => {
      const { ally } = players[seat];
      return ally && factions.indexOf(ally) > at ? [[seat, ally]] : [];
    }),
    dialers: [dialers[0]!, dialers[1]!],
    done: [...done],
    fought,
    lastBlows: distinct(lastBlows.filter((territory) => territory !== null)),
    stormCard,
    factions: Object.fromEntries(factions.map((seat) => [seat, playerOf(known, seat)])),
  };
}

function ofPack(known: Known, { path, seen }: Term, seat?: FactionId): unknown {
  if (seen) return seen(known, seat!);
  const [, , store, field, owner, secret] = pathOf(path, seat);
  const packs = field === 'secrets' ? known.secrets[owner as FactionId]?.packs : known.packs;
  return valueAt(packs, [store!, secret ?? field!]);
}

/** It holds just what the notation can say. A game that is played on from it begins as its phase opens. */
export function situationOf(known: Known): Situation {
  const { options, players } = known;
  const factions = options.factions.toSorted((a, b) => players[a].circle - players[b].circle);
  const circles = factions.map((seat) => players[seat].circle);
  const isSpread = circles.every((circle, at) => circle === spreadCircle(at, circles.length));
  const whole: Situation = {
    ...options,
    factions,
    modules: without(askingFor(factions, options.modules), withDecks(factions, [])),
    lastTurn: options.lastTurn === 10 ? undefined : options.lastTurn,
    seats: isSpread ? undefined : Object.fromEntries(factions.map((seat, at) => [seat, circles[at]])),
    position: positionOf(known, factions),
  };
  const packs = packsOf(options).map(({ id }) => id);
  return eachTerm(factions).reduce<Situation>(
    (situation, [term, seat]) => {
      const path = pathOf(term.path, seat);
      if (term.pack && !packs.includes(term.pack)) return situation;
      const value = term.pack && path[1] !== 'annexes' ? ofPack(known, term, seat) : valueAt(whole, path);
      const rows = rowsIn(withValue(whole, path, value), term, seat);
      return rows.length > 0 || (term.mayBeEmpty && value) ? withValue(situation, path, term.valueOf(rows)) : situation;
    },
    { factions, position: {} },
  );
}

/** What has been made of a view's situation, with all that the view knew in secret put back as everyone knows it. */
export function withoutSecrets(edited: Situation, known: Known): Situation {
  const [own, open] = [situationOf(known), situationOf(publicly(known))];
  return eachTerm(edited.factions).reduce((situation, [term, seat]) => {
    const path = pathOf(term.path, seat);
    return isEqual(valueAt(own, path), valueAt(open, path))
      ? situation
      : withValue(situation, path, valueAt(open, path));
  }, edited);
}
