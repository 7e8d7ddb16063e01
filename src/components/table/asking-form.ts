// How a person wants to be asked in secret windows.
import { html, nothing } from 'lit';
import { type Asking, MOMENTS, WAYS } from '../../host/messages.js';
import { checkbox, radios } from '../look/widgets.js';
import { defineMessages } from '../words/words.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';

const say = defineMessages({
  'asking.help':
    'You are asked whenever you could play something as far as the others know. They can tell when the game stops for you, so stopping may be a bluff.',
  'asking.karama': 'When a Karama could cancel an advantage',
  'asking.card': 'When a special card or power could be used',
  'asking.traitor': 'When a traitor could be called',
  'asking.other': 'For charity, and rarer chances',
  'asking.skip': 'Skip',
  'asking.beat': 'A short beat',
  'asking.stop': 'Stop for me',
  'asking.calls-traitor': 'Call a traitor if I can, without asking me',
});

export function askingForm({ words }: Shell, { seats, screen: { seat } }: Session): unknown {
  const { asking, isOneScreen } = seats.asking(seat) ?? {};
  if (!asking) return nothing;
  const set = (changes: Partial<Asking>): void => void seats.setAsking(seat!, { ...asking, ...changes });
  const ways = WAYS.filter((way) => way !== 'beat' || !isOneScreen).map((value) => ({
    value,
    content: say(words, `asking.${value}`),
  }));
  const choice = (moment: (typeof MOMENTS)[number]): unknown =>
    radios(moment, say(words, `asking.${moment}`), ways, asking[moment], (way) => set({ [moment]: way }));
  return html`<div class="stack">
    <p class="quiet">${say(words, 'asking.help')}</p>
    ${checkbox(say(words, 'asking.calls-traitor'), asking.callsTraitor, (callsTraitor) => set({ callsTraitor }))}
    ${MOMENTS.filter((moment) => moment !== 'traitor' || !asking.callsTraitor).map(choice)}
  </div>`;
}
