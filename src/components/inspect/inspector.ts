// A close look at a card, a leader, a faction, a territory, a world, a phase or a battle.
import { html, type TemplateResult } from 'lit';
import { neighboursOf } from '../../engine/board/annexes.js';
import { BEHIND_SHIELD_WALL, CITIES, locationAt, territoryAt, territoryOf } from '../../engine/board/map.js';
import { isInStorm, reservesOf } from '../../engine/board/presence.js';
import { SPICE_BLOWS } from '../../engine/board/territories.js';
import { isWorld } from '../../engine/board/worlds.js';
import { copiesOf, faceOf, isOneOfAKind, kindOf } from '../../engine/cards/faces.js';
import { type CardId, type FactionId, type LeaderId, TANKS, type TerritoryId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { distinct } from '../../engine/lists.js';
import { goalsOf } from '../../engine/victory.js';
import { cardFace } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import { emblem } from '../art/emblems.js';
import { contentsOf } from '../board/twin.js';
import { dealsAbout } from '../deals/common.js';
import { rulesUnder } from '../guide/book.js';
import { button } from '../look/widgets.js';
import { reveal } from '../panels/reveal.js';
import { type CloseLook, piecesOf } from '../pieces/pieces.js';
import type { Scene, Subject } from '../scene.js';
import { cardButton, cardText, leaderButton, leadersAt, leaderStatus } from './handles.js';
import { say } from './messages.js';
import { record, recordOf } from './record.js';
import { ruleList } from './rules.js';
import '../words/phase-messages.js';

/** How the ids of the rules begin, for a card, a kind of card or a phase where that is not its own id. A space ends an id. */
const RULES_OF: Record<string, string[]> = {
  'projectile-weapon': ['card.projectile'],
  'poison-weapon': ['card.poison '],
  lasgun: ['card.lasgun', 'battle.explosion'],
  'projectile-defense': ['card.projectile', 'card.defense', 'battle.explosion'],
  'poison-defense': ['card.poison ', 'card.defense'],
  worthless: ['card.worthless'],
  'family-atomics': ['card.atomics'],
  'tleilaxu-ghola': ['card.ghola'],
  karama: ['karama.uses', 'karama.special', 'karama.buy', 'karama.overbid', 'karama.shipment', 'karama.window'],
  blow: ['blow.', 'nexus.'],
  shipment: ['shipment.', 'movement.'],
  mentat: ['mentat.', 'victory.'],
};

const lines = (...texts: unknown[]): TemplateResult =>
  html`<ul>
    ${texts.filter(Boolean).map((text) => html`<li>${text}</li>`)}
  </ul>`;

const portrait = (picture: unknown, ...texts: unknown[]): TemplateResult =>
  html`<div class="portrait">${picture}${lines(...texts)}</div>`;

function card(scene: Scene, id: CardId): CloseLook {
  const { view, words } = scene;
  const [kind, count] = [kindOf(id), copiesOf(faceOf(id), view.options)];
  return {
    content: portrait(cardFace(id, words), cardText(id, words), say(words, 'inspect.copies', { count })),
    rules: RULES_OF[id] ?? ((!isOneOfAKind(id) && RULES_OF[kind]) || [`card.${id}`]),
  };
}

function leader(scene: Scene, id: LeaderId): CloseLook {
  const { view, words } = scene;
  const { faction, strength, companion } = discOf(id);
  const holders = view.options.factions.filter((seat) =>
    [...view.players[seat].shownTraitors, ...(view.secrets[seat]?.traitors ?? [])].includes(id),
  );
  const content = portrait(
    leaderDisc(id, words),
    say(words, 'inspect.leader', { seat: faction, count: strength }),
    leaderStatus(scene, id),
    ...holders.map((seat) => words.uiOf(seat, 'inspect.traitor-of', { seat })),
    view.seat && view.secrets[view.seat]?.otherTraitors.includes(id) && say(words, 'inspect.dealt-traitor'),
  );
  return {
    content,
    rules: companion ? ['atreides.kwisatz'] : ['battle.leader', 'battle.traitor-call', 'revival.leader'],
  };
}

function faction(scene: Scene, seat: FactionId): TemplateResult {
  const { view, words } = scene;
  const {
    forces,
    ally,
    handSize,
    spiceInFront,
    shownCards,
    shownTraitors,
    unnamedLeaders,
    specialKaramaUsed,
    battleLosses,
  } = view.players[seat];
  const secrets = view.secrets[seat];
  const traitors = secrets?.traitors ?? shownTraitors;
  const unnamed = unnamedLeaders.captive + unnamedLeaders.dead;
  return html`${portrait(emblem(seat), words.text(`ui/about.${seat}`))}
    ${lines(
      words.ui('end.held', { text: words.list(goalsOf(view, seat).map(words.place)) }),
      ally && words.ui('allied-with', { other: ally }),
      words.ui('players.reserves', { seat, forces: reservesOf(view, seat) }),
      words.ui('players.tanks', { seat, forces: forces[TANKS] ?? {} }),
      battleLosses && say(words, 'inspect.losses', { count: battleLosses }),
      words.ui('players.cards', { count: handSize }),
      secrets && words.ui('spice', { amount: secrets.spice }),
      spiceInFront && words.ui('players.in-front', { amount: spiceInFront }),
      traitors.length && words.uiOf(seat, 'inspect.traitors', { leaders: traitors }),
      secrets?.prediction &&
        words.ui('seat.prediction', { other: secrets.prediction.faction, turn: secrets.prediction.turn }),
      unnamed && say(words, 'inspect.unnamed', { count: unnamed }),
      specialKaramaUsed && say(words, 'inspect.special-used'),
      ...(secrets ? [] : recordOf(scene, seat)),
    )}
    <div class="row">${leadersAt(view, seat).map((id) => leaderButton(scene, id))}</div>
    <div class="row">${(secrets?.hand ?? shownCards).map((id) => cardButton(scene, id))}</div>`;
}

function territory(scene: Scene, id: TerritoryId): TemplateResult {
  const { view, words, inspect } = scene;
  const { terrain, locations } = territoryAt(id);
  const blow = SPICE_BLOWS[id];
  const neighbours = distinct(locations.flatMap((each) => neighboursOf(view, each).map(territoryOf))).filter(
    (each) => each !== id,
  );
  const sectorName = (sector: number | null): string =>
    sector ? say(words, 'inspect.sector', { sector }) : words.place(id);
  const row = (location: string): TemplateResult =>
    html`<tr>
      <th scope="row">${sectorName(locationAt(location).sector)}</th>
      <td>
        ${[...contentsOf(scene, location), ...(isInStorm(view, location) ? [words.ui('board.in-storm')] : [])].join('; ') || say(words, 'inspect.empty')}
      </td>
    </tr>`;
  return html`${lines(
      say(words, terrain === 'sand' && BEHIND_SHIELD_WALL.includes(id) ? 'about.basin' : `about.${terrain}`),
      CITIES.includes(id) && say(words, 'about.city'),
      BEHIND_SHIELD_WALL.includes(id) && say(words, view.shieldWallDestroyed ? 'about.exposed' : 'about.sheltered'),
      blow && say(words, 'about.blow-site', { amount: blow.amount, place: blow.location }),
      view.lastBlows.includes(id) && say(words, 'about.next-worm'),
    )}
    <table>
      ${locations.map(row)}
    </table>
    <h3>${say(words, 'inspect.neighbours')}</h3>
    <div class="row">${neighbours.map((each) => button(words.place(each), () => inspect({ territory: each })))}</div>`;
}

function classicLook(scene: Scene, subject: Subject): CloseLook | undefined {
  if ('card' in subject) return card(scene, subject.card);
  if ('leader' in subject) return leader(scene, subject.leader);
  if ('faction' in subject) return { content: faction(scene, subject.faction), rules: [`${subject.faction}.`] };
  if ('territory' in subject && !isWorld(subject.territory)) return { content: territory(scene, subject.territory) };
  if ('record' in subject) return { content: record(scene, subject.record), rules: ['secrecy.notes'] };
  if ('report' in subject) {
    const rules = ['battle.weapons', 'battle.total', 'battle.winner-losses', 'battle.loser'];
    return { content: reveal(scene, subject.report), rules };
  }
  if (!('phase' in subject)) return undefined;
  const { phase } = subject;
  return { content: html`<p>${scene.words.text(`ui/about.${phase}`)}</p>`, rules: RULES_OF[phase] ?? [`${phase}.`] };
}

export function inspector(scene: Scene, subject: Subject): TemplateResult {
  const added = piecesOf(scene.view).map(({ closeLook }) => closeLook?.(scene, subject));
  const looks = [classicLook(scene, subject), ...added].filter((look) => look !== undefined);
  const ids = distinct(looks.flatMap(({ rules = [] }) => rules.flatMap((prefix) => rulesUnder(prefix))));
  return html`${dealsAbout(scene, subject)}${looks.map(({ content }) => content)}${ruleList(scene, ids)}`;
}
