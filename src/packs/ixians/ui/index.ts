import { html, nothing } from 'lit';
import { cardFace } from '../../../components/art/cards.js';
import type { Asking, Form } from '../../../components/forms/asking.js';
import { controlsBut } from '../../../components/forms/fields.js';
import { cardText } from '../../../components/inspect/handles.js';
import { radios } from '../../../components/look/widgets.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import { placeOrPass } from '../../../components/pieces/sending-form.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { territoryOf } from '../../../engine/board/map.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import { takingsOn } from '../rules/paths.js';
import { store } from '../rules/store.js';
import { HMS, pointerOf } from '../rules/stronghold.js';
import { say } from './messages.js';
import { strongholdStyles } from './styles.js';
import '../../../components/art/classic-cards.js';

const way = ({ scene, answer }: Asking): string[] =>
  (answer.path as string | undefined)?.split(' ') ?? [pointerOf(scene.view)!, answer.to as string];

/** Which cards are in play is half of what the Ixians learn, so a card that is there twice says so. */
function cardsShown(asking: Asking): unknown {
  const { scene, prompt, answer, label, set } = asking;
  const { shown } = store.secret(scene.view, prompt.seat);
  const options = distinct(shown).map((card) => {
    const count = shown.filter((each) => each === card).length;
    const copies = count > 1 ? html`<b class="copies">${say(scene.words, 'ixians.copies', { count })}</b>` : nothing;
    const content = html`${cardFace(card, scene.words)}${copies}`;
    return { value: card, look: 'pictured', hint: cardText(card, scene.words), content };
  });
  return [
    radios('card', label('card'), options, answer.card as CardId, (card) => set({ card })),
    controlsBut(asking, 'card'),
  ];
}

const forms: Record<string, Form> = {
  'move-stronghold': { way, buttons: placeOrPass() },
  'karama-stronghold': { way },
  'start-card': { body: cardsShown },
  'return-card': { body: cardsShown, isTall: true },
};

/** A path goes by the territories between its ends, and by what it takes. */
function pathOption({ view, words }: Scene, value: string): string {
  const path = value.split(' ');
  const between = distinct(path.slice(1, -1).map(territoryOf)).map(words.place);
  return say(words, 'ixians.way', {
    text: between.join(', ') || say(words, 'ixians.direct'),
    amount: takingsOn(view, path),
  });
}

function row({ view, words }: Scene, seat: FactionId): unknown {
  const cards = view.auction ? store.secret(view, seat).shown : [];
  return cards.length > 0 ? html`<p class="small quiet">${say(words, 'ixians.row', { cards })}</p>` : nothing;
}

function closeLook({ words }: Scene, subject: Subject): CloseLook | undefined {
  if ('territory' in subject && subject.territory === HMS)
    return { content: html`<p>${say(words, 'ixians.stronghold')}</p>`, rules: ['ixians.hms.'] };
  return 'faction' in subject && subject.faction === 'ixians'
    ? { content: nothing, rules: ['karama.ixians.'] }
    : undefined;
}

export const ui: Pieces = {
  styles: [strongholdStyles],
  forms,
  option: (scene, { name }, value) => (name === 'path' ? pathOption(scene, value) : undefined),
  atSeat: row,
  closeLook,
};
