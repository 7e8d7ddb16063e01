import { POLAR_SINK } from '../../../../engine/board/map.js';
import { withAlly } from '../../../../engine/seating.js';
import { defineWorld, isHigh, occupierOf } from '../faces.js';

const ID = 'wallach-ix';

export const wallachIx = defineWorld({
  id: ID,
  high: 'The Bene Gesserit may send 2 free forces with a shipment, when they send them to the Polar Sink.',
  low: 'The Bene Gesserit send no free forces with shipments.',
  occupied: 'The Voice cannot be used on the occupier or its ally.',
  modifiers: {
    escortLimit: (limit, known, { to }) => (to === POLAR_SINK && isHigh(known, ID) ? 2 : limit),
    hasAdvantage(has, known, { advantage, other }) {
      const occupier = occupierOf(known, ID);
      if (advantage === 'karama.voice' && occupier) return has && !withAlly(known, occupier).includes(other!);
      return has && (advantage !== 'karama.accompany' || isHigh(known, ID));
    },
  },
});
