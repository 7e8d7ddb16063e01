import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import { press } from './keyboard.js';
import {
  all,
  answering,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  formKind,
  named,
  reload,
  stage,
  textOf,
  title,
  until,
} from './page.js';
import { nextQuestion, playUntil } from './player.js';

/** Under a storm in sector 1, the order of play is the order of `factions`. */
const staged = (factions: Setup['factions'], people: Setup['people'], position: Setup['position']) =>
  stage({ factions, people, rules: 'advanced', position: { turn: 2, ...position } });

const logHas = (text: string) => until(() => textOf('dune-log').includes(text), `the log saying "${text}"`);

const uncover = async () => (await until(() => find('.uncover'))).click();

describe('interruptions in the page', () => {
  atSize(DESKTOP);

  const karamaAtAuction = () =>
    staged(['emperor', 'atreides'], ['emperor'], {
      phase: 'bidding',
      factions: { emperor: { hand: ['karama', 'karama'] } },
    });

  it('answers a Karama window by keyboard, after a reload', async () => {
    await karamaAtAuction();
    await until(() => formKind() === 'karama');
    await reload();
    await until(() => formKind() === 'karama');
    expect(textOf('.play .callout')).to.match(/Atreides.+Cancelled/);
    expect(textOf('.players')).not.to.include('waits');
    await expectAccessible('a Karama window');
    await press('Cancel with Karama');
    await logHas('A Karama cancelled');
    expect(textOf('.hand')).to.equal('Karama');
  });

  it('stops asking after "always", and asks again when that is taken back', async () => {
    await karamaAtAuction();
    await until(() => formKind() === 'karama');
    await answering(() => click('Always pass on this'));
    await until(() => formKind() === 'bid');
    await answering(() => click('Take it free with Karama'));
    expect([await nextQuestion(), title()]).to.deep.equal(['bid', 'Bid on card 2 of 2']);
    await click('Be asked again');
    await answering(() => click('Confirm'));
    expect(named('Be asked again')).to.be.undefined;
  });

  it('answers a Guild stop by keyboard, after a reload', async () => {
    await staged(['emperor', 'guild'], ['emperor', 'guild'], {
      phase: 'shipment',
      done: ['guild'],
      factions: { guild: { hand: ['karama'] } },
    });
    await uncover();
    await choose('to', 'arrakeen:10');
    await answering(() => click('Ship 1'));
    await reload();
    await press('I am Guild: show my seat');
    await until(() => formKind() === 'guild-stop');
    await expectAccessible('a Guild stop');
    await press(find('[type=submit]')!);
    await logHas('The Guild stopped the shipment of Emperor.');
    expect(textOf('.notices')).to.equal('');
    await click('Cover my seat');
    await click('I am Emperor: show my seat');
    await until(() => textOf('.notices').includes('The Guild stopped the shipment'));
  });

  it('builds a Truthtrance question with "and" and "or", which the game answers', async () => {
    await staged(['emperor', 'harkonnen'], ['emperor'], {
      phase: 'shipment',
      factions: { emperor: { hand: ['truthtrance'] }, harkonnen: { hand: ['lasgun'] } },
    });
    await playUntil(['ship']);
    await click('Truthtrance');
    await click('Add a condition');
    await click('Or…');
    await choose('card', 'lasgun', 1);
    await click('And…');
    await choose('is', 'spice', 2);
    expect(textOf('.asking')).to.equal(
      '“Is it true that you hold Crysknife or (you hold Lasgun and you have at least 1 spice)?”',
    );
    await expectAccessible('the Truthtrance builder');
    await click('Confirm');
    await logHas('Harkonnen answered yes.');
  });

  it('asks before an answer that would kill the seat’s own forces', async () => {
    await staged(['emperor', 'atreides', 'harkonnen'], ['emperor'], {
      phase: 'shipment',
      alliances: [['emperor', 'atreides']],
    });
    await playUntil(['ship']);
    await choose('to', 'arrakeen:10');
    await click('Ship 1');
    expect(textOf('.doubt')).to.include('Your forces there die');
    await click('Go back');
    expect(title()).to.equal('Ship forces');
    await click('Ship 1');
    await answering(() => click('Do it anyway'));
    await logHas('Emperor shipped 1 force');
  });

  it('says why a leader is missing from a plan, and adds up the rest', async () => {
    await staged(['emperor', 'guild'], ['emperor'], {
      battle: { territory: 'tueks-sietch', aggressor: 'emperor', defender: 'guild' },
      fought: { caid: 'carthag' },
      factions: { emperor: { forces: { 'tueks-sietch:5': { normal: 4 } } } },
    });
    await playUntil(['battle-plan']);
    expect(textOf('.withheld')).to.include('Caid');
    find('[value=bashar]')!.click();
    await click('More: Dial');
    expect(textOf('.total-line')).to.equal('Total 2½ or ½ if your leader is killed');
  });

  it('offers an alliance in a Nexus, and revives from the Tanks', async () => {
    await staged(['emperor', 'atreides', 'harkonnen'], ['emperor'], {
      phase: 'blow',
      lastBlows: ['old-gap', 'red-chasm'],
      spiceDeck: ['worm'],
      factions: { emperor: { tanks: { normal: 5 } } },
    });
    await playUntil(['nexus']);
    await expectAccessible('the Nexus');
    await answering(() => click('Offer to ally: Harkonnen'));
    await logHas('Emperor offered Harkonnen an alliance.');
    await playUntil(['revive']);
    await click('Max');
    expect([all('.revived').length, textOf('.bill')]).to.satisfy(
      ([count, bill]) => count === 3 && bill.includes('You pay 4 to the bank.'),
    );
    await expectAccessible('revival');
    await answering(() => click('Revive'));
    await logHas('Emperor revived 3 forces for 4 spice.');
  });
});
