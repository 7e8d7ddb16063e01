// What each state of the game's chart is called. It stands apart from the chart, so that only a diagram fetches it.
import type { Phase, RuleId } from '../../engine/ids.js';
import { addStateWords, type StateWords, wordsOf } from '../../engine/interrupts/procedure.js';
import { loadedProcedures } from '../../engine/powers/power.js';
import type { Facts } from '../../engine/words/facts.js';
import type { StateId } from '../stepping/flow.js';

const phase = (id: Phase, rule: RuleId, description: string): Record<StateId, StateWords> => ({
  [id]: ['{phase}', rule, description],
  [`${id}.opening`]: ['Phase opens', rule, 'The phase opens, and advantages that belong to its start are used.'],
  [`${id}.closing`]: ['Phase closes', 'play.pause', 'The phase closes, after any pause that a player has asked for.'],
});

const STATE_WORDS: Record<StateId, StateWords> = {
  turn: ['The turn', 'setup.phases', 'Setup, then nine phases a turn until someone wins.'],
  unstarted: ['Table laid', 'setup.options', 'Play begins with setup, or in a staged position at any phase.'],

  setup: ['Setup', 'setup.order', 'The players get ready for the first turn.'],
  'setup.prediction': [
    'Prediction',
    'bene-gesserit.prediction',
    'Choices that come before any card is dealt, such as the prediction.',
  ],
  'setup.earlyCards': ['Early cards', 'skill.setup.order', 'With leader skills, the first cards are dealt now.'],
  'setup.skills': [
    'Leader skills',
    'skill.setup.order',
    'Choices that come before the traitors, such as leader skills.',
  ],
  'setup.traitors': ['Traitors', 'setup.traitors', 'Each player keeps a traitor.'],
  'setup.forces': ['Starting forces', 'setup.holdings', 'Factions that choose where they start place their forces.'],
  'setup.cards': ['First cards', 'setup.cards', 'Each player draws a treachery card.'],

  ...phase('storm', 'storm.direction', 'The storm moves, and sets the order of play.'),
  'storm.gathering': ['Storm gathers', 'ixians.hms.move.when', 'A mobile stronghold can move before the storm does.'],
  'storm.card': ['Storm card', 'storm.deck', 'In a game with the storm deck, its card is shown.'],
  'storm.dialing': ['Secret dials', 'storm.dial', 'Two players dial in secret.'],
  'storm.revealing': ['Dials shown', 'storm.dial', 'The dials are shown and added.'],
  'storm.window': ['Storm cards', 'storm.window', 'Weather Control and Family Atomics can be played.'],
  'storm.approaching': ['Storm nears', 'storm.path', 'Those in the storm’s path use what protection they have.'],
  'storm.striking': ['Storm strikes', 'storm.forces', 'The storm kills forces on sand and sweeps away spice.'],
  'storm.clearing': ['Dust settles', 'storm.order', 'The board settles after the storm.'],

  ...phase('blow', 'blow.sequence', 'Spice appears, worms devour, and alliances can change.'),
  'blow.firstPile': ['First blow', 'blow.sequence', 'The turn’s first blow begins.'],
  'blow.drawing': ['Card turned up', 'blow.draw', 'A spice card is turned up.'],
  'blow.worm': ['Shai-Hulud', 'blow.worm', 'A worm comes to the territory of the last blow.'],
  'blow.omen': ['Other card', 'card.sandtrout.drawn', 'The card is neither spice nor a worm, so another is turned.'],
  'blow.spice': ['Spice placed', 'blow.place', 'Spice is placed, unless the storm is there.'],
  'blow.voting': ['Vote', 'discovery.great-maker.vote', 'After the Great Maker, the players vote on holding a Nexus.'],
  'blow.nexus': ['Nexus', 'nexus.when', 'Players make and break alliances until all are ready.'],
  'blow.riding': ['Worm rides', 'fremen.ride', 'Those who can ride a worm may do so.'],
  'blow.secondPile': ['Second blow', 'blow.double', 'The Advanced game’s second blow begins.'],
  'blow.lastCall': ['Last call', 'fremen.karama', 'The last moment for a worm to be called.'],
  'blow.tidying': ['Worms return', 'blow.first-turn', 'Worm cards that were set aside go back into the deck.'],

  ...phase('charity', 'charity.claim', 'The poor are brought up to 2 spice.'),
  'charity.claiming': ['Claims', 'charity.claim', 'Players with 0 or 1 spice may claim.'],

  ...phase('bidding', 'bidding.bid', 'Treachery cards are auctioned, face down.'),
  'bidding.dealing': ['Cards dealt', 'bidding.deal', 'A card is dealt for each player who has room for one.'],
  'bidding.cardUp': ['Next card', 'bidding.opener', 'The next card comes up for auction.'],
  'bidding.peeking': ['Card seen', 'atreides.bidding', 'Whoever may see the card looks at it.'],
  'bidding.bidding': ['Bid or pass', 'bidding.bid', 'One player bids or passes.'],
  'bidding.won': ['Auction won', 'karama.buy', 'The winner may play a Karama in place of paying.'],
  'bidding.unfunded': ['Cannot pay', 'karama.unfunded', 'The winner cannot pay, so the card is auctioned afresh.'],
  'bidding.priceDue': ['Price due', 'nexus-card.emperor.betrayal.purchase', 'A Nexus card can still change who pays.'],
  'bidding.paying': ['Winner pays', 'bidding.win', 'The winner pays and takes the card.'],
  'bidding.inTransit': ['Spice in transit', 'skill.bureaucrat.divert', 'Part of the price can still be diverted.'],
  'bidding.sold': ['Card sold', 'bidding.settle', 'The price reaches its payee, and any extra card is drawn.'],
  'bidding.clearing': ['Auction ends', 'bidding.all-pass', 'Unsold cards go back on the deck.'],

  ...phase('revival', 'revival.order', 'Forces and leaders come back from the Tanks.'),
  'revival.calling': [
    'Next player',
    'revival.order',
    'The next player’s turn comes, and an ally may grant free revivals.',
  ],
  'revival.reviving': ['Revive', 'revival.limit', 'The player declares up to 3 forces and a leader, or passes.'],
  'revival.declared': [
    'Revival declared',
    'karama.tleilaxu.special',
    'Nothing is paid yet, and the revival can be stopped.',
  ],
  'revival.terms': [
    'Terms checked',
    'karama.tleilaxu.discount',
    'A limit or price that needs an advantage can be cancelled.',
  ],
  'revival.withdrawn': ['Revival void', 'karama.redo', 'The revival is withdrawn unpaid, and can be declared anew.'],
  'revival.returning': ['Forces return', 'revival.cost', 'The price is paid, and forces and leader come back.'],
  'revival.revived': ['Ally’s help', 'emperor.ally-revival', 'An ally may pay for more.'],
  'revival.lastCall': ['Last call', 'emperor.karama', 'The last moment to revive with a Karama.'],

  ...phase('shipment', 'shipment.turn', 'Each player makes one shipment and then one move.'),
  'shipment.calling': ['Next player', 'guild.timing', 'The next player is called, unless another may step in.'],
  'shipment.starting': ['Player begins', 'shipment.turn', 'The player’s turn begins.'],
  'shipment.shipping': ['Ship or pass', 'shipment.reserves', 'The player declares a shipment, or passes.'],
  'shipment.declared': [
    'Shipment declared',
    'shipment.sequence',
    'Nothing is paid or moved yet, and the shipment can be stopped.',
  ],
  'shipment.route': ['Route checked', 'karama.guild-route', 'A route that needs an advantage can be cancelled.'],
  'shipment.rate': ['Price checked', 'karama.guild-rate', 'A price that needs an advantage can be cancelled.'],
  'shipment.withdrawn': ['Shipment void', 'karama.redo', 'The shipment is withdrawn unpaid, and can be declared anew.'],
  'shipment.landing': ['Forces land', 'shipment.cost', 'The price is paid and the forces land.'],
  'shipment.inTransit': ['Spice in transit', 'skill.bureaucrat.divert', 'Part of the price can still be diverted.'],
  'shipment.landed': ['Arrival', 'shipment.sequence', 'The price reaches its payee, and others react to the arrival.'],
  'shipment.moving': ['Move or pass', 'movement.group', 'The player declares a move, or passes.'],
  'shipment.moveDeclared': [
    'Move declared',
    'karama.fremen-movement',
    'A move that needs an advantage can be cancelled.',
  ],
  'shipment.moveWithdrawn': ['Move void', 'karama.redo', 'The move is withdrawn, and can be declared anew.'],
  'shipment.settingOut': [
    'Setting out',
    'movement.path',
    'The move stands, and whatever is done along its way is done.',
  ],
  'shipment.marching': ['Forces move', 'movement.range', 'The forces move, and others react to the arrival.'],
  'shipment.moved': ['Another move?', 'card.hajr', 'Hajr can give one more move.'],
  'shipment.lastCall': ['Last call', 'nexus-card.guild.cunning', 'A Nexus card can give one more shipment.'],
  'shipment.parting': [
    'Player is done',
    'alliance.separation',
    'The turn ends, and forces left beside an ally’s are lost.',
  ],

  ...phase('battle', 'battle.sequence', 'Factions that share a territory fight, one battle at a time.'),
  'battle.choosing': ['Next battle', 'battle.aggressor', 'The aggressor picks the next battle.'],
  'battle.joining': ['Allies join', 'ecaz.occupy.lead', 'Allies who fight as one side settle who makes the plan.'],
  'battle.facing': ['Face to face', 'battle.where', 'The two sides face each other.'],
  'battle.advantages': [
    'Advantages',
    'karama.battle-window',
    'Advantages that last the whole battle can be cancelled.',
  ],
  'battle.preparing': [
    'Leaders prepare',
    'skill.battle.posture',
    'Skilled leaders ask their questions, and stay face up or hide.',
  ],
  'battle.voice': ['The Voice', 'bene-gesserit.voice', 'The Voice can order a card played or withheld.'],
  'battle.prescience': ['Prescience', 'atreides.prescience', 'Prescience can ask for one element of a plan.'],
  'battle.lastLook': ['Look at a plan', 'atreides.karama', 'A Karama can buy a look at one whole plan.'],
  'battle.planning': ['Secret plans', 'battle.plan', 'Both sides seal a plan in secret.'],
  'battle.revealing': ['Plans shown', 'battle.traitor-call', 'The plans are shown, and each side may call a traitor.'],
  'battle.calls': ['Traitors shown', 'battle.traitor-win', 'Any traitor calls are shown.'],
  'battle.arming': [
    'Card choices',
    'card.poison-tooth.choice',
    'A weapon that its player can hold back is used or not.',
  ],
  'battle.resolving': ['The fight', 'battle.total', 'Weapons strike, totals are compared, and spice is paid.'],
  'battle.routing': ['Loser’s losses', 'battle.loser', 'The loser loses all forces there, and the cards played.'],
  'battle.losses': ['Winner’s losses', 'battle.winner-losses', 'The winner loses the forces dialed.'],
  'battle.spoils': ['Winner’s skills', 'skill.battle.order', 'The winner’s skills can save forces or add spice.'],
  'battle.deciphering': ['Deciphering', 'skill.rihani.look', 'The winner’s skill can look into the traitor deck.'],
  'battle.cards': ['Keep or discard', 'battle.winner-cards', 'The winner keeps or discards the cards played.'],
  'battle.salvage': [
    'Loser’s cards',
    'moritani.alliance.keep-card',
    'A loser with the right to keep a card chooses it.',
  ],
  'battle.rewards': ['Rewards', 'harkonnen.capture', 'The winner takes any reward, such as a captive.'],
  'battle.over': ['Battle over', 'battle.several', 'The battle is over.'],
  'battle.resting': ['No battle left', 'battle.leader-available', 'No battle is left, and every leader is free again.'],

  ...phase('collection', 'collection.harvest', 'Forces collect the spice that they stand on.'),
  'collection.collecting': ['Harvest', 'collection.harvest', 'Each player collects, in storm order.'],
  'collection.tribute': [
    'Tribute',
    'homeworld.southern-hemisphere.occupied',
    'Whoever owes a part of what they collected hands it over.',
  ],

  ...phase('mentat', 'mentat.next', 'Waiting spice is taken in, and the game is won or goes on.'),
  'mentat.collecting': ['Spice taken in', 'mentat.collect', 'Spice in front of each shield moves behind it, once.'],
  'mentat.victory': ['Victory check', 'victory.precedence', 'The strongholds are counted.'],

  nextTurn: ['Next turn', 'mentat.next', 'The turn marker moves on.'],
  end: ['Game over', 'secrecy.game-end', 'The game is over, and everything hidden is shown.'],

  interrupt: [
    'Interruptions',
    'card.priority',
    'The turn waits while these are worked through, from the top of the stack down.',
  ],
  idle: [
    'Play resumes',
    'karama.window-closes',
    'Play goes on with the next interruption, or else where the turn was waiting.',
  ],

  karama: ['Karama window', 'karama.window', 'An advantage is about to be used, and a Karama can cancel it.'],
  'karama.declared': ['Declared', 'karama.window', 'The advantage is declared, and has not yet taken effect.'],
  'karama.open': ['Any Karama?', 'karama.window-closes', 'Whoever holds a Karama is asked in secret.'],
  'karama.cancelled': ['Cancelled', 'karama.one-use', 'A Karama has cancelled the advantage.'],
  'karama.allowed': ['Takes effect', 'karama.window-closes', 'Nobody has cancelled it, and it takes effect.'],
  'karama.closed': ['Nothing left', 'karama.window-closes', 'Nothing is left to cancel.'],

  choice: ['Decision', 'play.actions', 'One player must decide something before play goes on.'],
  'choice.waiting': ['Player decides', 'play.actions', 'The game waits for that player.'],
  'choice.moot': ['No choice left', 'play.no-choice', 'There is nothing left to decide.'],

  window: ['Secret window', 'secrecy.windows', 'A moment at which a card, a claim or a call can be made.'],
  'window.open': ['Anyone?', 'secrecy.windows', 'Whoever can act is asked in secret.'],
  'window.closed': ['Window shuts', 'secrecy.windows', 'Nobody is left to ask.'],

  guildStop: ['Guild stop', 'guild.karama', 'The Guild can stop a declared shipment from off-planet.'],
  'guildStop.declared': [
    'Shipment frozen',
    'guild.karama',
    'The shipment is frozen while the Guild is asked in secret.',
  ],
  'guildStop.allowed': ['Allowed', 'shipment.sequence', 'The shipment may go ahead.'],
  'guildStop.stopped': ['Stopped', 'guild.karama-effect', 'The forces stay in reserves, and nobody pays.'],
  'guildStop.settled': ['Settled', 'guild.karama-effect', 'The shipper’s turn goes on.'],

  card: ['Special card', 'card.play', 'A special card is played.'],
  'card.resolving': ['Takes effect', 'card.any-time', 'The card takes effect, and no other can be played meanwhile.'],
  'card.resolved': ['Card done', 'card.play', 'Play resumes where it was.'],

  effect: ['Waiting effect', 'card.priority', 'The rest of a rule waits for the interruptions that came before it.'],
  'effect.resolving': ['Carried out', 'card.priority', 'Its turn has come, and it is carried out.'],

  worm: ['Worm', 'blow.worm', 'A worm appears in a territory.'],
  'worm.appearing': ['Worm appears', 'fremen.worm-safe', 'Those who can be safe from it say so.'],
  'worm.devouring': ['Worm devours', 'blow.worm', 'It destroys the spice and all other forces there.'],

  truthtrance: ['Truthtrance', 'card.truthtrance', 'One player must answer one question truthfully.'],
  'truthtrance.asked': ['Question put', 'card.truthtrance', 'The question is put, and play stops for the answer.'],
  'truthtrance.unknown': [
    'Cannot know',
    'card.truthtrance-unknown',
    'The player cannot know, so the holder may ask one other question.',
  ],
  'truthtrance.answered': ['Answered', 'card.truthtrance-promise', 'The answer stands, and binds if it is a promise.'],
  'truthtrance.returned': [
    'Card returned',
    'card.truthtrance-unknown',
    'No answer was had, and the card goes back to its holder.',
  ],
};

addStateWords(STATE_WORDS);

/** With those of the procedures that have been loaded. */
export const allStateWords = (): Record<StateId, StateWords> =>
  Object.assign({}, STATE_WORDS, ...loadedProcedures().map(wordsOf));

/** Reads the catalogue, with whatever a host has replaced. */
export type Say = (key: string, facts?: Facts) => string;

export const nameOf = (id: StateId, say: Say): string => say(`state/${id}`, { phase: id.split('.')[0] as Phase });

export const descriptionOf = (id: StateId, say: Say): string => say(`state/${id}/description`);

export const ruleOf = (id: StateId): RuleId => allStateWords()[id]![1];
