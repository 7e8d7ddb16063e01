// A discovery card lays waste its territory and hides a token, which whoever stands on it may reveal.
import { blowOf, blowOn } from '../../../engine/blow/blow.js';
import { allSites, locationsIn, territoryOf } from '../../../engine/board/map.js';
import { occupies, wipeOut } from '../../../engine/board/presence.js';
import { drawInto } from '../../../engine/cards/hand-limit.js';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId, LocationId, TerritoryId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { distinct, omit, without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { defineQuestion, yesOrNo } from '../../../engine/prompts/question.js';
import { stormOrder } from '../../../engine/seating.js';
import { refuseOption } from '../../../engine/setup/options.js';
import { collect } from '../../../engine/spice/collection.js';
import { clearSpice } from '../../../engine/spice/ledger.js';
import { isSeated, type Known, type SpiceCard, type State } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { DISCOVERIES, type Discovery, FINDS, type Pile, PILES } from '../printed.js';
import { pileAt, store } from './store.js';

const STASH = 7;

/** Who always sees each type of token. */
const SCOUTS: Record<Pile, FactionId> = { hiereg: 'fremen', smuggler: 'guild' };

const FACES: Record<Discovery, [name: string, effect: string]> = {
  'jacurutu-sietch': [
    'Jacurutu Sietch',
    'A stronghold. A winner there takes 1 spice for each undialed force that the loser loses.',
  ],
  cistern: ['Cistern', 'Its occupant takes 2 spice in each Spice Collection.'],
  'ecological-testing-station': ['Ecological Testing Station', 'Its occupant may make each storm 1 longer or shorter.'],
  shrine: ['Shrine', 'Whoever is in it may play a Truthtrance as a Karama, or a Karama as a Truthtrance.'],
  'orgiz-processing-station': [
    'Orgiz Processing Station',
    'Its occupant takes 1 spice from each territory that others harvest.',
  ],
  'spice-stash': ['Spice Stash', 'Whoever reveals it takes 7 spice.'],
  'treachery-card-stash': ['Treachery Card Stash', 'Whoever reveals it draws a treachery card.'],
  'ornithopter-token': [
    'Ornithopter token',
    'Whoever reveals it may, in a later turn, make one move of 3 territories.',
  ],
};

for (const token of DISCOVERIES) {
  addTexts('discovery', { [token]: FACES[token][0] });
  addTexts('discovery-effect', { [token]: FACES[token][1] });
}
addTexts('discovery', { hiereg: 'Hiereg', smuggler: 'Smuggler' });

const words = defineWords('discovery', {
  spice: ['discovery.blow.destroy', 'The discovery destroyed {amount} spice in {territory}.'],
  killed: ['discovery.blow.destroy', 'The discovery destroyed {forces} of {seat} in {territory}.', 'personal'],
  placed: ['discovery.blow.token', 'A {term} token came to lie face down in {place}.'],
  seen: ['discovery.token.look', '{You} saw that the token in {place} is the {term}.'],
  revealed: ['discovery.token.reveal', '{seat} revealed the {term} in {place}.'],
  stash: ['discovery.spice-stash', '{seat} took {amount} spice from the stash.', 'gained'],
  does: ['discovery.token.reveal', '{term}'],
});

const findOn = (card: SpiceCard | null): (typeof FINDS)[string] | undefined =>
  card && card !== blowOn(card) ? FINDS[blowOn(card)] : undefined;

export const faceSeenBy = (known: Known, seat: FactionId, place: LocationId): Discovery | undefined =>
  store.secret(known, seat).seen[place];

function show(state: State, seat: FactionId, place: LocationId): void {
  if (faceSeenBy(state, seat, place)) return;
  const token = (store.secret(state, seat).seen[place] = store.hidden(state).faces[place]!);
  words.log(state, 'seen', { seat, place, term: `discovery/${token}` }, [seat]);
}

function showToScout(state: State, place: LocationId): void {
  if (isSeated(state, SCOUTS[pileAt(place)])) show(state, SCOUTS[pileAt(place)], place);
}

function hideToken(state: State, place: LocationId, pile: Pile): void {
  const [table, hidden] = [store.table(state), store.hidden(state)];
  const token = hidden.piles.find((each) => PILES[pile].some((id) => id === each));
  if (!token || table.faceDown.includes(place) || allSites().some((site) => state.annexes[site] === place)) return;
  hidden.piles = without(hidden.piles, [token]);
  hidden.faces[place] = token;
  table.faceDown.push(place);
  words.log(state, 'placed', { place, term: `discovery/${pile}` });
  showToScout(state, place);
}

function layWaste(state: State, territory: TerritoryId): void {
  const amount = clearSpice(state, locationsIn(territory), 'discovery');
  if (amount > 0) words.log(state, 'spice', { territory, amount });
  for (const seat of state.options.factions) {
    const forces = wipeOut(state, seat, territory);
    if (forces) words.log(state, 'killed', { seat, forces, territory });
  }
}

function uncover(state: State, seat: FactionId, place: LocationId): void {
  const [table, hidden] = [store.table(state), store.hidden(state)];
  const token = hidden.faces[place]!;
  hidden.faces = omit(hidden.faces, place);
  table.faceDown = without(table.faceDown, [place]);
  for (const secret of state.options.factions.map((each) => store.secret(state, each)))
    secret.seen = omit(secret.seen, place);
  words.log(state, 'revealed', { seat, place, term: `discovery/${token}` });
  if (token === 'spice-stash') {
    words.log(state, 'stash', { seat, amount: STASH });
    collect(state, seat, 'bank', STASH, 'discovery');
  } else if (token === 'treachery-card-stash') drawInto(state, seat);
  else if (token === 'ornithopter-token') table.ornithopter = { seat, since: state.turn };
  else {
    state.annexes = { ...state.annexes, [token]: place };
    table.fresh.push(token);
  }
}

const reveal = defineQuestion({
  kind: 'reveal-discovery',
  rule: 'discovery.token.reveal',
  words: {
    title: 'Reveal the {term} in {place}?',
    help: 'If nobody does, it stays face down, and the chance comes again next turn.',
    reveal: 'Reveal it',
    'reveal.none': 'Leave it hidden',
  },
  ...yesOrNo('reveal', true),
  concerns: (table, _, { place }) => store.table(table).faceDown.includes(place!),
  facts: (known, seat, { place }) => ({ term: `discovery/${faceSeenBy(known, seat, place!)}` }),
  notes: (known, seat, { place }) => [
    words.say('does', { term: `discovery-effect/${faceSeenBy(known, seat, place!)}` }),
  ],
  apply(state, seat, answer, { place }) {
    if (answer.reveal) uncover(state, seat, place!);
  },
});

export const tokens: Power = {
  store,
  reactions: {
    tableLaid(state) {
      store.hidden(state).piles = shuffled(state.hidden, DISCOVERIES);
    },
    staged(state) {
      const [table, hidden] = [store.table(state), store.hidden(state)];
      const taken = [
        ...Object.values(hidden.faces),
        ...Object.keys(state.annexes),
        ...(table.ornithopter ? ['ornithopter-token'] : []),
      ];
      hidden.piles = hidden.piles.filter((token) => !taken.includes(token));
      // A token whose face is not given is the next of its pile.
      for (const place of table.faceDown.filter((each) => !hidden.faces[each])) {
        const token = hidden.piles.find((each) => PILES[pileAt(place)].some((one) => one === each));
        hidden.faces = { ...hidden.faces, [place]: token ?? refuseOption('position', 'No Discovery token is left') };
        hidden.piles = without(hidden.piles, [token!]);
      }
      table.faceDown = Object.keys(hidden.faces).sort();
      for (const place of table.faceDown) showToScout(state, place);
    },
    spiceCardTurned(state, { card }) {
      if (findOn(card)) layWaste(state, blowOn(card));
    },
    spiceBlown(state) {
      const find = findOn(blowOf(state).drawn);
      if (find) hideToken(state, find.place, find.pile);
    },
    spiceCollected(state) {
      for (const place of store.table(state).faceDown) {
        for (const seat of stormOrder(state).filter((each) => occupies(state, each, territoryOf(place)))) {
          show(state, seat, place);
          askChoice(state, reveal, seat, { place });
        }
      }
    },
  },
  *faults(state) {
    const { piles, faces } = store.hidden(state);
    const all = [...piles, ...Object.values(faces), ...Object.keys(state.annexes)];
    if (distinct(all).length < all.length) yield 'A Discovery token is in two places';
    if (Object.keys(faces).sort().join() !== store.table(state).faceDown.toSorted().join())
      yield 'The Discovery tokens are not where they are seen to be';
  },
};
