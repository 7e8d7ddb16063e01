import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { button, radios } from '../look/widgets.js';
import { exportGame } from '../stored/files.js';
import { takeBackControls } from '../stored/take-back.js';
import { languageChoice } from '../words/language-choice.js';
import { defineMessages } from '../words/words.js';
import { type Speed, SPEEDS, THEMES } from './preferences.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

const say = defineMessages({
  theme: 'Theme',
  'theme.auto': 'Automatic',
  'theme.light': 'Light',
  'theme.dark': 'Dark',
  'menu.this-game': 'This game',
  'menu.games': 'Games',
  'menu.kept': 'When you start a new game, this one stays among your saved games.',
  'menu.leave-room': 'Leave for now',
  'menu.room-kept': 'Your seat stays yours. Saved games brings you back.',
  'menu.mute': 'Mute offers from bots',
  'menu.unmute': 'Hear offers from bots',
  'menu.take-over': 'Let a bot play {seat}',
});

export function menu(shell: Shell, session: Session): TemplateResult {
  const { seats, screen, answering, scene } = session;
  const { games, visit, enter, words, preferences, prefer, open, consent } = shell;
  const { seat } = screen;
  const { game } = games;
  const item = (label: string, act: () => unknown): TemplateResult =>
    button(label, () => {
      open(null);
      act();
    });
  const standIn = (person: FactionId): TemplateResult =>
    seats.bots[person]
      ? item(words.ui('menu.hand-back', { seat: person }), () => seats.handBack(person))
      : item(say(words, 'menu.take-over', { seat: person }), () => seats.takeOver(person));
  const speeds = (Object.keys(SPEEDS) as Speed[]).map((value) => ({ value, content: words.ui(`speed.${value}`) }));
  const themes = THEMES.map((value) => ({ value, content: say(words, `theme.${value}`) }));
  const canPause = seats.prompts(seat).some(({ kind }) => kind === 'pauses');
  const muting = Object.keys(seats.bots).length > 0 && seats.prompts(seat).find(({ kind }) => kind === 'mute-offers');
  const isMuted = seat && scene!.view.players[seat].mutesBots;
  const takeBack = takeBackControls(shell, session);
  return html`
    <h3>${say(words, 'menu.this-game')}</h3>
    <div class="choices">
      ${button(words.ui('help'), () => open('help'))} ${button(words.ui('guide'), () => open('guide'))}
      ${canPause ? item(words.text('prompt/pauses/title'), () => answering.open('pauses')) : nothing}
      ${muting ? item(say(words, isMuted ? 'menu.unmute' : 'menu.mute'), () => answering.sendTo(muting, { muted: !isMuted })) : nothing}
      ${seats.asking(seat)?.asking && !seats.isOver ? button(words.ui('asking'), () => open('asking')) : nothing}
      ${canPause && seats.role === 'player' ? button(words.ui('orders'), () => open('orders')) : nothing}
      ${button(words.ui('editor.open'), () => open('editor'))}
      ${item(words.ui('history'), () => seats.openHistory(seat))}
      ${scene!.view.result || visit?.room?.class ? nothing : seats.people.map(standIn)} ${takeBack.button}
    </div>
    ${takeBack.move}
    ${game ? radios('speed', words.ui('pace'), speeds, preferences.speed, (speed) => prefer({ speed })) : nothing}
    ${radios('theme', say(words, 'theme'), themes, preferences.theme, (theme) => prefer({ theme }))}
    ${languageChoice(words)}
    <h3>${say(words, 'menu.games')}</h3>
    <div class="choices">
      ${visit ? item(say(words, 'menu.leave-room'), () => enter(null)) : item(words.ui('menu.new-game'), games.leave)}
      ${button(words.ui('library'), () => open('library'))}
      ${game ? item(words.ui('library.export-this'), () => consent.ask('export', () => exportGame(shell, game.id, game.name))) : nothing}
    </div>
    <p class="small quiet">${say(words, visit ? 'menu.room-kept' : 'menu.kept')}</p>
  `;
}
