import { html, nothing } from 'lit';
import { territoryOf } from '../../../engine/board/map.js';
import { takingsOn } from '../../../engine/factions/ixians/paths.js';
import { store } from '../../../engine/factions/ixians/store.js';
import { HMS, pointerOf } from '../../../engine/factions/ixians/stronghold.js';
import type { FactionId } from '../../../engine/ids.js';
import { distinct } from '../../../engine/lists.js';
import '../../art/classic-cards.js';
import type { Asking, Form } from '../../forms/asking.js';
import { placeOrPass } from '../../forms/travel.js';
import { addStyles } from '../../look/later.js';
import type { Scene, Subject } from '../../scene.js';
import { type CloseLook, registerPieces } from '../pieces.js';
import { say } from './messages.js';
import { berth, pointer, strongholdStyles } from './stronghold.js';

const way = ({ scene, answer }: Asking): string[] =>
  (answer.path as string | undefined)?.split(' ') ?? [pointerOf(scene.view)!, answer.to as string];

const forms: Record<string, Form> = {
  'move-stronghold': { way, buttons: placeOrPass() },
  'karama-stronghold': { way },
  'return-card': { isTall: true },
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

addStyles(strongholdStyles);

registerPieces('ixians', {
  forms,
  option: (scene, { name }, value) => (name === 'path' ? pathOption(scene, value) : undefined),
  ground: berth,
  onBoard: pointer,
  atSeat: row,
  closeLook,
});
