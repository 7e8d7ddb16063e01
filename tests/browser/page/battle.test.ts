import { expect } from 'chai';
import { all, answering, atSize, click, DESKTOP, find, formKind, stage, table, textOf, until } from './page.js';

const forces = (normal: number) => ({ 'carthag:11': { normal } });
const battle = (emperor: object) =>
  stage({
    factions: ['emperor', 'guild'],
    people: ['emperor'],
    position: {
      turn: 2,
      phase: 'battle',
      factions: { emperor: { forces: forces(9), ...emperor }, guild: { forces: forces(1) } },
    },
  });

describe('a battle', () => {
  atSize(DESKTOP);

  it('says once why a side without a leader can play neither weapon nor defense', async () => {
    const deadLeaders = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
    await battle({ deadLeaders, hand: ['chaumas', 'shield'] });
    await until(() => formKind() === 'battle-plan');
    expect(all('.withheld')).to.have.length(1);
    expect(textOf('.withheld')).to.contain('Without a leader');
  });

  it('names on the winner’s button what it will discard', async () => {
    await battle({ hand: ['shield'] });
    await until(() => formKind() === 'battle-plan');
    const answer = { leader: 'caid', defense: 'shield', dial: 8 };
    await table().play({ seat: 'emperor', prompt: table().prompts('emperor')[0].id, answer });
    await until(() => formKind() === 'battle-cards');
    expect(textOf('form [type=submit]')).to.equal('Keep all');
    find('form input[type=checkbox]')!.click();
    await answering(() => click('Discard Shield'));
    expect(table().view('emperor')!.secrets.emperor!.hand).to.deep.equal([]);
  });
});
