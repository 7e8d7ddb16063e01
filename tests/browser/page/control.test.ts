import { expect } from 'chai';
import { all, atSize, DESKTOP, find, formKind, mount, newId, pause, table, textOf, until } from './page.js';

const DUEL = { factions: 'atreides guild', seed: '7' };

let listening: AbortController;

function hear(type: string) {
  const details: Record<string, unknown>[] = [];
  document.addEventListener(type, (event) => details.push((event as CustomEvent).detail), listening);
  return details;
}

function firstAction() {
  const [{ seat, id, default: answer }] = table().prompts('atreides');
  return { seat, prompt: id, answer: answer! };
}

const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.fail('It went through.'),
    (error) => error,
  );

describe('a page’s script', () => {
  atSize(DESKTOP);
  beforeEach(() => void (listening = new AbortController()));
  afterEach(() => listening.abort());

  it('sets properties and gives commands before the table is attached', async () => {
    const element = Object.assign(document.createElement('dune-table'), { gameId: newId(), openHands: true });
    const started = element.start({ factions: ['guild', 'fremen'], rules: 'advanced' });
    expect([element.view(), element.prompts('guild')]).to.deep.equal([null, []]);
    await pause(20);
    document.body.append(element);
    await started;
    expect(element.view('guild')!.secrets).to.have.all.keys('guild', 'fremen');
    element.openHands = false;
    await element.ready;
    expect(element.view('guild')!.secrets).to.have.all.keys('guild');
  });

  it('leaves no late redraw behind a move that was saved at once', async () => {
    await mount({ ...DUEL, seat: 'atreides guild' });
    await table().play(firstAction());
    await pause(0);
    await table().updateComplete;
    let draws = 0;
    table().addController({ hostUpdated: () => draws++ });
    await pause(400);
    expect(draws).to.equal(0);
  });

  it('reads copies, and of a bot’s seat only what a spectator sees', async () => {
    await mount(DUEL);
    expect(table().view('guild')).to.deep.include({ seat: null, secrets: {}, hidden: null });
    expect(table().prompts('guild')).to.deep.equal([]);
    table().view('atreides')!.secrets.atreides!.spice = 99;
    expect(table().view('atreides')!.secrets.atreides!.spice).to.equal(10);
  });

  it('plays a move once, and is refused a stale one, a bot’s and junk', async () => {
    const changes = hear('dune-change');
    await mount(DUEL);
    const action = firstAction();
    expect(await table().play(action)).to.deep.equal({ ok: true });
    expect(changes.filter(({ seat }) => seat === 'atreides')).to.have.length(1);
    expect(await table().play(action)).to.have.nested.property('refusal.rule', 'play.actions');
    for (const junk of [{ ...action, seat: 'guild' }, null, 'pass']) {
      expect(await table().play(junk as never)).to.have.nested.property('refusal.code', 'not-possible');
    }
  });

  it('exports a game and imports it at another table, and is told why a file or a setup is bad', async () => {
    const errors = hear('dune-error');
    await mount(DUEL);
    const [file, { secrets }] = [await table().exportGame(), table().view('atreides')!];
    table().gameId = newId();
    table().factions = undefined;
    expect(await failureOf(table().exportGame())).to.include({ code: 'not-possible' });
    await table().importGame(new Blob([file]));
    expect(table().view('atreides')!.secrets).to.deep.equal(secrets);

    const spoiled = await failureOf(table().importGame(file.replace(/"spice": ?10/, '"spice":"ten"')));
    expect(spoiled.message).to.include('secrets.atreides.spice');
    expect((await failureOf(table().start({ factions: ['guild'] }))).message).to.include('2 to 6 factions');
    await until(() => errors.length === 2);
    expect(errors[0]).to.deep.equal({ code: 'file-invalid', message: 'That file is not a valid game.' });
    expect(table().view('atreides')!.secrets).to.deep.equal(secrets);
  });

  it('takes lists in any case and spacing, and "false" for a flag', async () => {
    await mount({
      factions: ' Bene Gesserit,GUILD ',
      modules: 'Leader Skills',
      rules: 'Advanced',
      'open-hands': 'false',
    });
    const { options, secrets } = table().view('bene-gesserit')!;
    expect(options).to.deep.include({
      factions: ['bene-gesserit', 'guild'],
      modules: ['leader-skills'],
      rules: 'advanced',
    });
    expect(secrets).to.have.all.keys('bene-gesserit');
  });

  it('is told once of each bad attribute, which shows until it is mended', async () => {
    const errors = hear('dune-error');
    await mount();
    const causes = [
      ['factions', 'atreides ordos', '“ordos” is not one of these: atreides, bene-gesserit'],
      ['factions', 'guild', 'A game has 2 to 6 factions.'],
      ['factions', 'guild Guild', '“guild” is there twice.'],
      ['seat', 'none guild', '“none” must stand alone.'],
      ['rules', 'basic advanced', 'It takes one value.'],
      ['modules', 'chess', 'leader-skills, homeworlds'],
      ['bots', '<img>', '“<img>” is not one of these: easy, medium'],
      ['seed', '1.5', 'It takes a whole number.'],
      ['theme', 'blue', 'light, dark'],
    ];
    for (const [name, value, cause] of causes) {
      table().setAttribute(name, value);
      await table().ready;
      expect(textOf('.trouble')).to.include(`${name}="${value}"`).and.include(cause);
      expect(errors.splice(0)).to.deep.equal([{ code: 'attribute', message: textOf('.trouble') }]);
      expect(find('.hero')).to.exist;
      table().removeAttribute(name);
      await table().ready;
      expect(all('.trouble')).to.be.empty;
    }
  });

  it('keeps the stored game going under a bad attribute', async () => {
    await mount(DUEL);
    table().seat = 'fremen';
    await table().ready;
    expect(textOf('.trouble')).to.include('“fremen” is not one of these: atreides, guild, none.');
    expect(formKind()).to.equal('choose-traitor');
  });
});
