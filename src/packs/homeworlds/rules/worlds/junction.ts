import { defineWorld } from '../faces.js';
import { halving } from '../halving.js';
import { junctionOffers } from '../junction-offers.js';

const ID = 'junction';
const fares = halving(ID, 'shipment');

export const junction = defineWorld({
  id: ID,
  high: 'The Guild may offer other factions a shipment between any territories and worlds, at half or full price.',
  low: 'The Guild gets half of each shipping payment, rounded up.',
  occupied: 'The occupier gets the other half of each shipping payment.',
  ...junctionOffers,
  modifiers: { ...junctionOffers.modifiers, ...fares.modifiers },
  reactions: { ...junctionOffers.reactions, ...fares.reactions },
});
