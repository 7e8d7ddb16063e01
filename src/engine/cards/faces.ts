import { type CardId, type FactionId, idFromName, type ModuleId } from '../ids.js';

/** What a card counts as in a battle plan, and for the Voice. */
export const BATTLE_KINDS = [
  'projectile-weapon',
  'poison-weapon',
  'lasgun',
  'projectile-defense',
  'poison-defense',
  'worthless',
  'cheap-hero',
] as const;
export type CardKind = (typeof BATTLE_KINDS)[number] | 'special-weapon' | 'special';

export interface CardFace {
  id: CardId;
  name: string;
  kind: CardKind;
  /** A second kind that it is at the same time. */
  also?: CardKind;
  /** What it is in the other slot of a plan, where its pack lets it go there. */
  otherRole?: CardKind;
  /** A weapon that hits both leaders, and the only defenses against it. */
  strikesBoth?: { unless: CardId[] };
  /** A weapon under which no leader adds anything to a total. */
  stuns?: true;
  /** It can fill either slot of a plan, and is no weapon, defense or worthless card there. */
  fillsSlot?: true;
  /** The card that it is in all but its name. */
  sameAs?: CardId;
  /** The Voice can name it, though it fights like any other of its kind. */
  isNamed?: true;
  /** With this faction, the game has one copy more. Its pack keeps that out of the deck. */
  broughtBy?: FactionId;
  /** Copies in the classic deck. */
  count: number;
  /** With any of these modules, the deck has one copy more. */
  addedBy?: ModuleId[];
}

/** They explode with a Lasgun. */
export const SHIELDS = ['shield', 'shield-snooper'];

const ix = { count: 0, addedBy: ['ix-treachery'] } satisfies Partial<CardFace>;

const eitherBox = { count: 0, addedBy: ['ix-treachery', 'choam-treachery'] } satisfies Partial<CardFace>;
const ecaz = { count: 0, addedBy: ['ecaz-treachery'], kind: 'special' } satisfies Partial<CardFace>;
const cache = { count: 0, broughtBy: 'richese', kind: 'special' } satisfies Partial<CardFace>;

const PRINTED: Omit<CardFace, 'id'>[] = [
  { name: 'Crysknife', kind: 'projectile-weapon', count: 1 },
  { name: 'Maula Pistol', kind: 'projectile-weapon', count: 1 },
  { name: 'Slip Tip', kind: 'projectile-weapon', count: 1 },
  { name: 'Stunner', kind: 'projectile-weapon', count: 1 },
  { name: 'Chaumas', kind: 'poison-weapon', count: 1 },
  { name: 'Chaumurky', kind: 'poison-weapon', count: 1 },
  { name: 'Ellaca Drug', kind: 'poison-weapon', count: 1 },
  { name: 'Gom Jabbar', kind: 'poison-weapon', count: 1 },
  { name: 'Lasgun', kind: 'lasgun', count: 1 },
  { ...ix, name: 'Shield', kind: 'projectile-defense', count: 4 },
  { ...ix, name: 'Snooper', kind: 'poison-defense', count: 4 },
  { name: 'Baliset', kind: 'worthless', count: 1 },
  { name: 'Jubba Cloak', kind: 'worthless', count: 1 },
  { name: 'Kulon', kind: 'worthless', count: 1 },
  { name: 'La, La, La', kind: 'worthless', count: 1 },
  { name: 'Trip to Gamont', kind: 'worthless', count: 1 },
  { name: 'Cheap Hero', kind: 'cheap-hero', count: 3 },
  { name: 'Karama', kind: 'special', count: 2 },

  { ...ix, name: 'Hunter Seeker', kind: 'projectile-weapon' },
  { ...ix, name: 'Basilia Weapon', kind: 'poison-weapon' },
  { ...ix, name: 'Poison Blade', kind: 'projectile-weapon', also: 'poison-weapon' },
  { ...ix, name: 'Weirding Way', kind: 'projectile-weapon', otherRole: 'projectile-defense' },
  {
    ...eitherBox,
    name: 'Poison Tooth',
    kind: 'poison-weapon',
    strikesBoth: { unless: ['chemistry'] },
  },
  {
    ...eitherBox,
    name: 'Artillery Strike',
    kind: 'special-weapon',
    strikesBoth: { unless: SHIELDS },
    stuns: true,
  },
  { ...ix, name: 'Shield Snooper', kind: 'projectile-defense', also: 'poison-defense' },
  { ...ix, name: 'Chemistry', kind: 'poison-defense', otherRole: 'poison-weapon' },
  { ...ix, name: 'Kull Wahad', kind: 'worthless' },
  { ...cache, name: 'Distrans' },
  { ...cache, name: 'Juice of Sapho' },
  { ...cache, name: 'Mirror Weapon', kind: 'special-weapon' },
  { ...cache, name: 'Nullentropy Box' },
  { ...cache, name: 'Ornithopter' },
  { ...cache, name: 'Portable Snooper', kind: 'poison-defense', isNamed: true },
  { ...cache, name: 'Residual Poison' },
  { ...cache, name: 'Semuta Drug' },
  { ...cache, name: 'Stone Burner', kind: 'special-weapon', strikesBoth: { unless: [] } },
  { ...cache, name: 'Richese Karama', sameAs: 'karama' },
  { ...ecaz, name: 'Reinforcements', fillsSlot: true },
  { ...ecaz, name: 'Harass and Withdraw', fillsSlot: true },
];

/** The battle cards, the Karama and Richese's cache. Any other card brings its face with its rule (`defineCard`). */
export const CARD_FACES: readonly CardFace[] = PRINTED.map((face) => ({ id: idFromName(face.name), ...face }));

export const CHEAP_HERO = 'cheap-hero';
export const KARAMA = 'karama';

const byId = new Map(CARD_FACES.map((face) => [face.id, face]));

const added: CardFace[] = [];

export function addFace(face: CardFace): void {
  byId.set(face.id, face);
  // Packs arrive in any order, and a seed must give the same deck.
  added.push(face);
  added.sort((a, b) => (a.id < b.id ? -1 : 1));
}

export const isCard = (id: string): boolean => byId.has(id);

export function faceOf(id: CardId): CardFace {
  const face = byId.get(id);
  if (!face) throw new Error(`There is no treachery card "${id}".`);
  return face;
}

/** Two cards with one name are the same card in play. */
export const nameOf = (id: CardId): CardId => faceOf(id).sameAs ?? id;

export const isKarama = (id: CardId): boolean => nameOf(id) === KARAMA;

export const kindOf = (id: CardId): CardKind => faceOf(id).kind;

export type Slot = 'weapon' | 'defense';

const SLOT_KINDS: Record<Slot, CardKind[]> = {
  weapon: ['projectile-weapon', 'poison-weapon', 'lasgun', 'special-weapon', 'worthless'],
  defense: ['projectile-defense', 'poison-defense', 'worthless'],
};

/** In its first role. */
export const fitsSlot = (id: CardId, slot: Slot): boolean => SLOT_KINDS[slot].includes(kindOf(id));

/** What a card counts as in a slot, or without one in its first role. */
export function kindsAs(id: CardId | null, slot?: Slot): CardKind[] {
  if (!id) return [];
  const { kind, also, otherRole } = faceOf(id);
  return otherRole && slot && !fitsSlot(id, slot) ? [otherRole] : also ? [kind, also] : [kind];
}

/** A battle card that is more than one of its kind, so that the Voice can name it (card.voice.names). */
export function isOneOfAKind(id: CardId): boolean {
  const { kind, also, otherRole, strikesBoth, isNamed } = faceOf(id);
  return kind === 'special-weapon' || Boolean(also ?? otherRole ?? strikesBoth ?? isNamed);
}

type Decks = { modules: readonly ModuleId[]; factions: readonly FactionId[] };

export const copiesOf = ({ count, addedBy = [], broughtBy }: CardFace, { modules, factions }: Decks): number =>
  count + Number(addedBy.some((deck) => modules.includes(deck)) || factions.includes(broughtBy!));

/** The faces that a game is played with. */
export const facesIn = (options: Decks): CardFace[] =>
  [...CARD_FACES, ...added].filter((face) => copiesOf(face, options) > 0);

export const wholeDeck = (options: Decks): CardId[] =>
  facesIn(options).flatMap((face) => Array<CardId>(copiesOf(face, options)).fill(face.id));
