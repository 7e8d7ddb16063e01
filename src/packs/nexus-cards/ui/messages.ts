import { defineMessages } from '../../../components/words/words.js';

export const say = defineMessages({
  'nexus-card.held': 'Nexus card',
  'nexus-card.own': 'Nexus card: {seat}, for {term}.',
  'nexus-card.discards': 'Nexus cards discarded: {factions}.',
  'offer.nexus-bene-gesserit-cunning': 'Nexus card: flip advisors',
  'offer.nexus-choam-betrayal': 'Nexus card: betray CHOAM',
  'offer.nexus-ecaz-betrayal': 'Nexus card: betray Ecaz',
  'offer.nexus-ecaz-cunning': 'Nexus card: take the Duke',
  'offer.nexus-ecaz-secret-ally': 'Nexus card: find a traitor',
  'offer.nexus-emperor-cunning': 'Nexus card: 5 Sardaukar',
  'offer.nexus-emperor-secret-ally-revival': 'Nexus card: revive 3',
  'offer.nexus-guild-secret-ally': 'Nexus card: ship as the Guild',
  'offer.nexus-harkonnen-cunning': 'Nexus card: new traitor',
  'offer.nexus-ixians-cunning': 'Nexus card: strong Suboids',
  'offer.nexus-moritani-betrayal': 'Nexus card: betray Moritani',
  'offer.nexus-moritani-cunning': 'Nexus card: Terror anywhere',
  'offer.nexus-richese-cunning': 'Nexus card: two No-Fields',
  'offer.nexus-richese-secret-ally': 'Nexus card: 5 for one fare',
  'offer.nexus-tleilaxu-cunning': 'Nexus card: new Face Dancers',
});
