import { defineWorld } from '../../../board/world-faces.js';
import { junctionOffers } from '../junction-offers.js';
import { halveIncome } from '../sharing.js';

const ID = 'junction';

defineWorld({
  id: ID,
  high: 'The Guild may offer other factions a shipment between any territories and worlds, at half or full price.',
  low: 'The Guild gets half of each shipping payment, rounded up.',
  occupied: 'The occupier gets the other half of each shipping payment.',
  ...junctionOffers,
  reactions: { paymentReleasing: (state) => halveIncome(state, ID, 'shipment') },
});
