import { expect } from 'chai';
import { keyOf } from '../../../src/components/words/words.js';
import { FACTIONS, MODULES } from '../../../src/engine/packs/box.js';
import {
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  mount,
  named,
  pause,
  PHONE,
  stage,
  table,
  textOf,
  title,
  until,
} from './page.js';
import { answerPlainly, nextQuestion, playUntil } from './player.js';
import { expectTranslatable, offerLanguage, offerPseudo, pseudo, shownTexts } from './pseudo.js';

const DUEL = { factions: 'fremen guild', seat: 'guild', seed: '3' };

async function show(markup: string, ready: string) {
  document.body.innerHTML = markup;
  await until(() => find(`[aria-busy=false] :is(${ready})`));
}

afterEach(() => {
  document.documentElement.lang = 'en';
  localStorage.removeItem('dune-table-language');
  sessionStorage.clear();
  for (const link of document.querySelectorAll('[rel=dune-language]')) link.remove();
});

describe('a language', () => {
  atSize(DESKTOP);

  it('follows the page, also as that changes, and then the person’s own choice', async () => {
    document.documentElement.lang = 'de-AT';
    await (
      await mount(DUEL)
    ).ready;
    await playUntil(['bid']);
    expect([title(), find('.table')!.lang]).to.deep.equal(['Biete auf Karte 1 von 2', 'de']);
    expect(textOf('dune-log')).to.match(/Die Fremen stellen \d+ Truppen/);
    table().lang = 'ja';
    await until(() => title() === 'Bid on card 1 of 2');
    await click('Menu');
    await choose('language', 'de');
    await until(() => title().startsWith('Biete'));
    table().remove();
    await mount();
    await until(() => named('Eine erste Partie beginnen'));
  });

  it('can be a page’s own file, in which what is missing or broken stays English', async () => {
    offerLanguage(
      'fr',
      `\uFEFF// Français\n{ "ui/lobby.first-game": "L'essai", "ui/help": null, "ui/library": "", "ui/guide": "{count, plural, one", }`,
    );
    await mount({ lang: 'fr' });
    await until(() => named("L'essai"));
    expect(['How to play', 'Saved games', 'Rule guide'].filter((name) => !named(name))).to.be.empty;
    expect(textOf('select[name=language]')).to.contain('Français');
  });

  it('that cannot be read leaves the table in English, and tells the page', async () => {
    const errors = [];
    document.body.addEventListener('dune-error', ({ detail }) => errors.push(detail), { once: true });
    offerLanguage('fr', '{\n"ui/help" "Aide" }');
    await (
      await mount({ lang: 'fr' })
    ).ready;
    await until(() => find('[aria-busy=false]') && named('How to play'));
    expect(errors).to.deep.equal([
      { code: 'language', message: 'The language "fr" could not be fetched. Line 2 is not JSON.' },
    ]);
  });

  it('lies under the element’s own texts, which may be ICU messages', async () => {
    await (
      await mount({ ...DUEL, lang: 'de' })
    ).ready;
    await playUntil(['bid']);
    table().texts = { 'ui/turn-of': '{turn, selectordinal, other {#. Runde}}' };
    await until(() => textOf('.turn').includes('1. Runde') && named('Menü'));
  });

  it('has the lessons, and the guide says where it is still English', async () => {
    await show('<dune-lesson lang="de" src="/lessons/auction.json"></dune-lesson>', '.narration');
    expect([textOf('.bar h2'), textOf('.narration').startsWith('Für jeden Spieler')]).to.deep.equal([
      'Eine Auktion',
      true,
    ]);
    await show('<dune-table lang="de"></dune-table>', 'dune-lobby');
    table().texts = { [keyOf('guide', 'Treachery cards')]: 'Verratskarten' };
    await click('Regelwerk');
    await click('Verratskarten');
    await until(() => textOf('.status').includes('noch nicht übersetzt') && find('.passages [lang=en]'));
  });
});

describe('German', function () {
  this.timeout(180_000);
  atSize(DESKTOP);

  /** Short words that any English sentence has, and no German one. */
  const ENGLISH_WORD = /\b(the|and|of|to|with|you|your|is|has|for|from|turn|forces|cards?|not)\b|[{}]/i;
  const english = () => shownTexts().filter((text) => ENGLISH_WORD.test(text));

  for (const game of [
    { factions: FACTIONS.slice(0, 6), lastTurn: 4 },
    { factions: FACTIONS.slice(6), modules: MODULES, lastTurn: 2 },
  ]) {
    it(`has all of a game with ${game.factions[0]}`, async () => {
      await (
        await stage({ ...game, people: [game.factions[0]], rules: 'advanced', seed: 5 }, { lang: 'de' })
      ).ready;
      await until(() => named('Menü'));
      for (let kind = ''; kind !== 'end';) {
        kind = await nextQuestion();
        expect(english(), kind).to.be.empty;
        if (kind !== 'end') await answerPlainly((control) => control.click());
      }
      expect(shownTexts().length).to.be.greaterThan(200);
    });
  }

  it('has all of a lesson', async () => {
    await show('<dune-lesson lang="de" src="/lessons/traitor.json"></dune-lesson>', '.narration');
    for (let control; !control?.matches('.over'); control.click()) {
      await pause(20);
      control = await until(() => find('.over, .next, .show-me, .go-on'));
      expect(english()).to.be.empty;
    }
  });
});

for (const size of [PHONE, DESKTOP]) {
  describe(`the pseudo-language, ${size.width} px wide`, function () {
    this.timeout(180_000);
    atSize(size);

    const press = async (english: string, ready: string) => {
      await click(pseudo(english));
      await until(() => find(ready));
      await pause(50);
      expectTranslatable(english);
    };
    const close = () => click(pseudo('Close'));

    it('fills the lobby and its dialogs', async () => {
      await offerPseudo();
      await (
        await mount()
      ).ready;
      await until(() => named(pseudo('How to play')));
      expectTranslatable('the lobby');
      for (const [name, ready] of Object.entries({ 'How to play': '.dialog ol', 'Saved games': 'dune-persistence' })) {
        await press(name, ready);
        await close();
      }
      await press('Position editor', '.status .legal');
      for (const tab of ['Players', 'Game', 'Marks', 'Use']) await press(tab, '.panel');
    });

    for (const factions of [FACTIONS.slice(0, 6), FACTIONS.slice(6)]) {
      it(`fills every question of a game with ${factions[0]} and every module`, async () => {
        await offerPseudo();
        await (
          await stage({ factions, people: [factions[0]], rules: 'advanced', modules: MODULES, lastTurn: 2, seed: 3 })
        ).ready;
        await until(() => named(pseudo('Menu')));
        await press('Menu', '.dialog .choices');
        await close();
        const seen = new Set<string>();
        for (let kind = ''; kind !== 'end';) {
          kind = await nextQuestion();
          if (!seen.has(kind)) expectTranslatable(kind);
          seen.add(kind);
          if (kind !== 'end') await answerPlainly((control) => control.click());
        }
        expect(seen.size).to.be.greaterThan(6);
      });
    }

    it('fills a puzzle with its chart, and a replay', async () => {
      const { title: name, steps, hints, ...puzzle } = await (await fetch('/lessons/puzzles/one-word.json')).json();
      await offerPseudo(
        Object.fromEntries([name, steps[0].say, ...hints].map((text) => [keyOf('lesson', text), text])),
      );
      const file = JSON.stringify({ ...puzzle, title: name, steps, hints, panels: undefined });
      await show(`<dune-lesson><script type="application/json">${file}</script></dune-lesson>`, 'form');
      await press('Hint', '.puzzle-hint');

      const game = { ...(await (await fetch('/demo/annotated-game.json')).json()), notes: [], table: undefined };
      await show(
        `<dune-replay at="2 battle 3" src="${URL.createObjectURL(new Blob([JSON.stringify(game)]))}"></dune-replay>`,
        '.modes',
      );
      expectTranslatable('a replay');
      await press('Comment', 'textarea');
      await press('Review', '.points');
      await press('Share', 'input[readonly]');
      await press('Write a lesson', 'textarea');
    });
  });
}
