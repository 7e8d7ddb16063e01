import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'gift.ecaz': 'Shares territories, battles and Ambassadors with you.',
  'ecaz.ambassador': '{seat} Ambassador',
  'ecaz.does': '{seat} Ambassador: {term}',
  'ecaz.supply': 'Ambassadors in supply',
  'ecaz.used': 'Triggered from this batch: {factions}.',
  'ecaz.loyal': '{leader} is loyal, and can be nobody’s traitor.',
  'ecaz.place': 'Place it',
  'ecaz.no-more': 'Place none',
  'ecaz.trigger': 'Trigger it',
  'ecaz.share': 'Trigger it for {seat}',
  'ecaz.lead': '{seat} leads',
});
