import { type Chance, pickOne, roll, shuffled } from '../../src/engine/chance.js';
import { copyOf } from '../../src/engine/copy.js';
import { store as terror } from '../../src/packs/moritani/rules/store.js';
import type { Game } from '../../src/engine/game.js';
import type { FactionId } from '../../src/engine/ids.js';
import { store as discoveries } from '../../src/packs/discoveries/rules/store.js';
import { othersThan } from '../../src/engine/seating.js';

/** The same game to one seat, with all that it may not know dealt anew. */
export function withOtherSecrets(game: Game, seat: FactionId, chance: Chance): Game {
  const state = copyOf(game.position.state);
  const { hidden } = state;
  const others = othersThan(state, seat).map((other) => state.secrets[other]);

  const redeal = (piles: string[][]): void => {
    const cards = shuffled(chance, piles.flat());
    for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
  };
  redeal([hidden.treacheryDeck, hidden.auctionRow, ...others.map(({ hand }) => hand)]);
  redeal([hidden.traitorDeck, ...others.map(({ traitors }) => traitors)]);
  redeal([hidden.spiceDeck]);
  // Without the packs' secrets, such as a No-Field's number, a token's face or a Nexus card, whatever reads one fails.
  for (const owner of [hidden, ...others]) delete owner.packs;
  hidden.seed = null;
  hidden.random = chance.random;
  hidden.stormCard &&= roll(chance, 1, 6);

  for (const secrets of others) {
    secrets.spice = roll(chance, 0, 30);
    // A silent bid is its bidder's bill.
    secrets.bill = secrets.bill ? null : { own: roll(chance, 1, 9), ally: 0 };
    secrets.overbid = !secrets.overbid;
    secrets.callsTraitor = !secrets.callsTraitor;
    secrets.dial &&= roll(chance, 1, 3);
    secrets.prediction &&= { faction: pickOne(chance, state.options.factions), turn: roll(chance, 1, 10) };
    secrets.plan &&= { ...secrets.plan, dial: secrets.plan.dial + 1, weapon: 'lasgun' };
    Object.assign(secrets, {
      seen: {},
      notes: [],
      traitorNotes: [],
      commitments: [],
      leaders: {},
      replied: [],
      answered: {},
      reserved: {},
    });
  }
  return { position: { chart: game.position.chart, state }, history: game.history };
}

/** The face-down tokens that the public state, or the last move's public log, names. */
export function facesOnShow(game: Game): string[] {
  const { state } = game.position;
  const faces = [
    ...(terror.isIn(state) ? Object.keys(terror.secret(state, 'moritani').tokens) : []),
    ...(discoveries.isIn(state) ? Object.values(discoveries.hidden(state).faces) : []),
  ];
  if (faces.length === 0) return [];
  const shown = JSON.stringify([
    state.packs,
    state.stack,
    state.marks,
    game.history.move.log.filter(({ audience }) => !audience),
  ]);
  return faces.filter((face) => shown.includes(`"${face}"`) || shown.includes(`/${face}"`));
}
