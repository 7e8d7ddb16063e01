// A close look at a card, a leader, a faction, a territory, a world, a phase, a rule or a battle.
import { html, nothing, type TemplateResult } from 'lit';
import { BEHIND_SHIELD_WALL, CITIES, locationAt, territoryAt, territoryOf } from '../../engine/board/map.js';
import { isInStorm, reservesOf, strongholdsOf } from '../../engine/board/presence.js';
import { SPICE_BLOWS } from '../../engine/board/territories.js';
import { isWorld } from '../../engine/board/worlds.js';
import { faceOf } from '../../engine/cards/faces.js';
import { type CardId, type FactionId, type LeaderId, type SkillId, TANKS, type TerritoryId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { distinct } from '../../engine/lists.js';
import { skillOn } from '../../engine/modules/leader-skills/bands.js';
import { cardFace } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import { emblem } from '../art/emblems.js';
import { skillCard } from '../art/skills.js';
import { contentsOf } from '../board/twin.js';
import { button } from '../look/widgets.js';
import { reveal } from '../panels/reveal.js';
import { skillsAt, skillStatus } from '../panels/skills.js';
import type { Scene, Subject } from '../scene.js';
import { cardButton, cardText, leaderButton, leadersAt, leaderStatus } from './handles.js';
import { rulesUnder } from './rule-book.js';
import { ruleList, ruleText } from './rules.js';
import { world } from './world.js';

/** How the ids of the rules begin, for a card, a kind of card or a phase where that is not its own id. */
const RULES_OF: Record<string, string[]> = {
  'projectile-weapon': ['card.projectile'],
  'poison-weapon': ['card.poison'],
  lasgun: ['card.lasgun', 'battle.explosion'],
  'projectile-defense': ['card.projectile', 'card.defense', 'battle.explosion'],
  'poison-defense': ['card.poison', 'card.defense'],
  worthless: ['card.worthless'],
  'family-atomics': ['card.atomics'],
  'tleilaxu-ghola': ['card.ghola'],
  karama: ['karama.uses', 'karama.special', 'karama.buy', 'karama.overbid', 'karama.shipment', 'karama.window'],
  blow: ['blow.', 'nexus.'],
  shipment: ['shipment.', 'movement.'],
  mentat: ['mentat.', 'victory.'],
};

const SKILL_RULES: Record<SkillId, string[]> = {
  'killer-medic': ['skill.medic.', 'skill.combat.'],
  'master-of-assassins': ['skill.assassin.', 'skill.combat.'],
  'prana-bindu-adept': ['skill.adept.', 'skill.combat.'],
  'swordmaster-of-ginaz': ['skill.swordmaster.', 'skill.combat.'],
  warmaster: ['skill.warmaster.', 'skill.combat.'],
  'rihani-decipherer': ['skill.rihani.'],
  'spice-banker': ['skill.banker.'],
  'suk-graduate': ['skill.suk.'],
};

const lines = (...texts: unknown[]): TemplateResult =>
  html`<ul>
    ${texts.filter(Boolean).map((text) => html`<li>${text}</li>`)}
  </ul>`;

const portrait = (picture: unknown, ...texts: unknown[]): TemplateResult =>
  html`<div class="portrait">${picture}${lines(...texts)}</div>`;

function card(scene: Scene, id: CardId): TemplateResult {
  const { words } = scene;
  const { kind, count } = faceOf(id);
  return html`${portrait(cardFace(id, words), cardText(id, words), words.ui('inspect.copies', { count }))}
  ${ruleList(scene, rulesUnder(...(RULES_OF[id] ?? RULES_OF[kind] ?? [`card.${id}`])))}`;
}

function leader(scene: Scene, id: LeaderId): TemplateResult {
  const { view, words } = scene;
  const { faction, strength, companion } = discOf(id);
  const held = skillOn(view, id);
  const holders = view.options.factions.filter((seat) =>
    [...view.players[seat].shownTraitors, ...(view.secrets[seat]?.traitors ?? [])].includes(id),
  );
  return html`${portrait(
    leaderDisc(id, words),
    words.ui('inspect.leader', { seat: faction, count: strength }),
    leaderStatus(scene, id),
    holders.length > 0 && words.ui('inspect.traitor-of', { factions: holders }),
    view.seat && view.secrets[view.seat]?.otherTraitors.includes(id) && words.ui('inspect.dealt-traitor'),
  )}
  ${held ? skillCard(held, words) : nothing}
  ${ruleList(scene, rulesUnder(...(companion ? ['atreides.kwisatz'] : ['battle.leader', 'battle.traitor-call', 'revival.leader'])))}`;
}

function skill(scene: Scene, id: SkillId): TemplateResult {
  const holder = id in scene.view.skills ? html`<p class="callout">${skillStatus(scene, id)}</p>` : nothing;
  return html`${holder}${skillCard(id, scene.words)}${ruleList(scene, rulesUnder(...(SKILL_RULES[id] ?? [`skill.${id}.`])))}`;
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
  const noted = (view.seat ? (view.secrets[view.seat]?.notes ?? []) : []).filter((note) => note.seat === seat);
  const unnamed = unnamedLeaders.captive + unnamedLeaders.dead;
  return html`${portrait(emblem(seat), words.ui(`about.${seat}`))}
    ${lines(
      words.ui('end.held', { text: words.list(strongholdsOf(view, seat).map(words.place)) }),
      ally && words.ui('allied-with', { other: ally }),
      words.ui('players.reserves', { seat, forces: reservesOf(view, seat) }),
      words.ui('players.tanks', { seat, forces: forces[TANKS] ?? {} }),
      battleLosses && words.ui('inspect.losses', { count: battleLosses }),
      words.ui('players.cards', { count: handSize }),
      secrets && words.ui('spice', { amount: secrets.spice }),
      spiceInFront && words.ui('players.in-front', { amount: spiceInFront }),
      traitors.length && words.ui('inspect.traitors', { leaders: traitors }),
      secrets?.prediction &&
        words.ui('seat.prediction', { other: secrets.prediction.faction, turn: secrets.prediction.turn }),
      unnamed && words.ui('inspect.unnamed', { count: unnamed }),
      specialKaramaUsed && words.ui('inspect.special-used'),
      ...noted.map(({ turn, card }) => words.ui('inspect.noted', { turn, card })),
    )}
    <div class="row">${leadersAt(view, seat).map((id) => leaderButton(scene, id))}</div>
    <div class="row">${(secrets?.hand ?? shownCards).map((id) => cardButton(scene, id))}</div>
    ${skillsAt(view, seat).map(
      (id) =>
        html`<p class="callout small">${skillStatus(scene, id)}</p>
          ${skillCard(id, words)}`,
    )}
    ${ruleList(scene, rulesUnder(`${seat}.`))}`;
}

function territory(scene: Scene, id: TerritoryId): TemplateResult {
  const { view, words, inspect } = scene;
  const { terrain, locations } = territoryAt(id);
  const blow = SPICE_BLOWS[id];
  const neighbours = distinct(locations.flatMap((each) => locationAt(each).adjacent.map(territoryOf))).filter(
    (each) => each !== id,
  );
  const sectorName = (sector: number | null): string =>
    sector ? words.ui('inspect.sector', { sector }) : words.place(id);
  const row = (location: string): TemplateResult =>
    html`<tr>
      <th scope="row">${sectorName(locationAt(location).sector)}</th>
      <td>
        ${[...contentsOf(scene, location), ...(isInStorm(view, location) ? [words.ui('board.in-storm')] : [])].join('; ') || words.ui('inspect.empty')}
      </td>
    </tr>`;
  return html`${lines(
      words.ui(terrain === 'sand' && BEHIND_SHIELD_WALL.includes(id) ? 'about.basin' : `about.${terrain}`),
      CITIES.includes(id) && words.ui('about.city'),
      BEHIND_SHIELD_WALL.includes(id) && words.ui(view.shieldWallDestroyed ? 'about.exposed' : 'about.sheltered'),
      blow && words.ui('about.blow-site', { amount: blow.amount, place: blow.location }),
      view.lastBlows.includes(id) && words.ui('about.next-worm'),
    )}
    <table>
      ${locations.map(row)}
    </table>
    <h3>${words.ui('inspect.neighbours')}</h3>
    <div class="row">${neighbours.map((each) => button(words.place(each), () => inspect({ territory: each })))}</div>`;
}

export function inspector(scene: Scene, subject: Subject): TemplateResult {
  if ('card' in subject) return card(scene, subject.card);
  if ('leader' in subject) return leader(scene, subject.leader);
  if ('skill' in subject) return skill(scene, subject.skill);
  if ('faction' in subject) return faction(scene, subject.faction);
  if ('territory' in subject) return (isWorld(subject.territory) ? world : territory)(scene, subject.territory);
  if ('report' in subject)
    return html`${reveal(scene, subject.report)}${ruleList(scene, ['battle.weapons', 'battle.total', 'battle.winner-losses', 'battle.loser'])}`;
  if ('phase' in subject) {
    const { phase } = subject;
    return html`<p>${scene.words.text(`ui/about.${phase}`)}</p>
      ${ruleList(scene, rulesUnder(...(RULES_OF[phase] ?? [`${phase}.`])))}`;
  }
  return html`${subject.said ? html`<p class="callout">${subject.said}</p>` : nothing}
    <ul class="rules">
      ${ruleText(scene, subject.rule)}
    </ul>`;
}
