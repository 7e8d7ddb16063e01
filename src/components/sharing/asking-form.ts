import { html, LitElement, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Seats } from '../../client/seats.js';
import type { FactionId } from '../../engine/ids.js';
import { type AskingChoices, MOMENTS, WAYS } from '../../host/messages.js';
import { sharedStyles } from '../look/shared.js';
import { button, checkbox, radios } from '../look/widgets.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';

const say = defineMessages({
  'asking.help':
    'You are asked whenever you could play something as far as the others know. Skipping passes for you, whatever you hold. They can tell when the game stops for you, so stopping may be a bluff.',
  'asking.karama': 'When a Karama could cancel an advantage',
  'asking.card': 'When a special card or power could be used',
  'asking.traitor': 'When a traitor could be called',
  'asking.other': 'For charity, and rarer chances',
  'asking.skip': 'Skip',
  'asking.beat': 'A short beat',
  'asking.mine': 'Stop in my own turns and battles',
  'asking.stop': 'Stop for me',
  'asking.calls-traitor': 'Call a traitor if I can, without asking me',
  'asking.save': 'Ask me this way',
});

/** How a person wants to be asked in secret windows. Nothing holds until it is confirmed, since a skip acts at once. */
export class AskingForm extends LitElement {
  static override styles = sharedStyles;

  @property({ attribute: false }) shell!: Shell;
  @property({ attribute: false }) seats!: Seats;
  @property({ attribute: false }) seat!: FactionId;
  @state() private changes: Partial<AskingChoices> = {};

  protected override render(): unknown {
    const { words, open } = this.shell;
    const { asking: before, isOneScreen } = this.seats.asking(this.seat) ?? {};
    if (!before) return nothing;
    const asking = { ...before, ...this.changes };
    const change = (changes: Partial<AskingChoices>): void => void (this.changes = { ...this.changes, ...changes });
    const save = (): void => {
      open(null);
      void this.seats.setAsking(this.seat, asking);
    };
    const ways = WAYS.filter((way) => way !== 'beat' || !isOneScreen).map((value) => ({
      value,
      content: say(words, `asking.${value}`),
    }));
    const choice = (moment: (typeof MOMENTS)[number]): unknown =>
      moment === 'traitor' && asking.callsTraitor
        ? nothing
        : radios(moment, say(words, `asking.${moment}`), ways, asking[moment], (way) => change({ [moment]: way }));
    return html`<div class="stack">
      <p class="quiet">${say(words, 'asking.help')}</p>
      ${checkbox(say(words, 'asking.calls-traitor'), asking.callsTraitor, (callsTraitor) => change({ callsTraitor }))}
      ${MOMENTS.map(choice)} ${button(say(words, 'asking.save'), save, 'primary')}
    </div>`;
  }
}
