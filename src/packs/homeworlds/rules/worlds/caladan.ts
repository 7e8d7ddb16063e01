import { battleOf } from '../../../../engine/battle/battle.js';
import { locationsIn } from '../../../../engine/board/map.js';
import { isPresent } from '../../../../engine/board/presence.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineWorld, isHigh, occupierOf } from '../faces.js';
import { definePlacement } from '../placing.js';

const ID = 'caladan';

const words = defineWords(ID, {
  seen: ['homeworld.caladan.occupied', 'As the occupier of Caladan {you} saw the card at auction: {card}.'],
});

const reinforce = definePlacement({
  kind: 'reinforce',
  rule: 'homeworld.caladan.high',
  words: {
    title: 'Reinforce {territory}?',
    help: 'Caladan is high, so 1 force may come from your reserves, free.',
    to: 'To',
  },
  force: { normal: 1 },
  places: (_, __, { territory = '' }) => locationsIn(territory),
});

export const caladan = defineWorld({
  id: ID,
  high: 'After a win, the Atreides may bring 1 force from reserves to join their survivors there.',
  low: 'The Atreides do not see the next spice card.',
  occupied: 'The occupier also sees each card at auction.',
  modifiers: {
    hasAdvantage: (has, known, { advantage }) => has && (advantage !== 'karama.atreides-spice' || isHigh(known, ID)),
  },
  reactions: {
    battleOver: {
      ground(state, { winner }) {
        const { territory } = battleOf(state);
        if (winner !== 'atreides' || territory === ID || !isHigh(state, ID) || !isPresent(state, winner, territory))
          return;
        askChoice(state, reinforce, winner, { territory });
      },
    },
    cardUp(state) {
      const [seat, card] = [occupierOf(state, ID), state.hidden.auctionRow[0]];
      if (!seat) return;
      state.secrets[seat].seen.auctionCard = card;
      words.log(state, 'seen', { seat, card }, [seat]);
    },
  },
});
