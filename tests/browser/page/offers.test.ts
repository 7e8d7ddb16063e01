import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { answering, atSize, choose, click, DESKTOP, find, formKind, staged, table, textOf, until } from './page.js';
import { playUntil } from './player.js';

const kindsFor = (seat: Setup['factions'][number]) =>
  table()
    .prompts(seat)
    .map(({ kind }) => kind);

describe('a button in a form that opens another way to answer', () => {
  atSize(DESKTOP);

  it('does not send the shipment that was filled in', async () => {
    await staged(['richese', 'guild'], { phase: 'shipment' });
    await playUntil(['ship']);
    await choose('to', 'carthag:11');
    await click('Ship a No-Field');
    await choose('to', 'arrakeen:10');
    await answering(() => click('Ship the token'));
    expect(textOf('dune-seat')).to.include('Your No-Field token in Arrakeen');
    expect(table().view()!.players.richese.forces).to.not.have.property('carthag:11');
  });

  it('choam.worthless.kulon: does not give up the move that the card is for', async () => {
    const choam = { hand: ['kulon' as const], forces: { 'polar-sink': { normal: 2 } } };
    await staged(['choam', 'guild'], { phase: 'shipment', factions: { choam } });
    await playUntil(['ship']);
    await answering(() => click('No shipment'));
    await playUntil(['move']);
    find('[data-offer=kulon]')!.click();
    await until(() => formKind() === 'kulon');
    await answering(() => click('Confirm'));
    await until(() => formKind() === 'move');
    expect(kindsFor('choam')).to.not.include('kulon');
  });

  it('says that it spends the Nexus card, and shows no refusal of the form before', async () => {
    const packs = { 'nexus-cards': { secrets: { emperor: { card: 'guild' } } } };
    await staged(['emperor', 'fremen'], { phase: 'shipment', packs }, { modules: ['nexus-cards'] });
    await playUntil(['ship']);
    await click('Nexus card: ship as the Guild');
    await until(() => formKind() === 'nexus-guild-secret-ally');
    expect(textOf('.refusal')).to.equal('');
    await answering(() => click('Play Nexus card'));
    expect(kindsFor('emperor')).to.include('ship').and.not.include('nexus-guild-secret-ally');
  });
});

describe('a free revival', () => {
  atSize(DESKTOP);

  it('card.ghola: begins with all the forces that it allows', async () => {
    const emperor = { hand: ['tleilaxu-ghola' as const], tanks: { normal: 7 } };
    await staged(['emperor', 'guild'], { phase: 'shipment', factions: { emperor } });
    await playUntil(['ship']);
    find('[data-offer=tleilaxu-ghola]')!.click();
    await until(() => formKind() === 'tleilaxu-ghola');
    await answering(() => click('Confirm'));
    expect(table().view()!.players.emperor.forces.tanks).to.deep.equal({ normal: 2 });
  });
});
