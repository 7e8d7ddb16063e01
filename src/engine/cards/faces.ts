import type { CardId, ModuleId } from '../ids.js';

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
export type CardKind = (typeof BATTLE_KINDS)[number] | 'special';

export interface CardFace {
  id: CardId;
  name: string;
  kind: CardKind;
  /** Copies in the classic deck. */
  count: number;
  /** With any of these modules, the deck has one copy more. */
  addedBy?: ModuleId[];
}

export const CARD_FACES: readonly CardFace[] = [
  { id: 'crysknife', name: 'Crysknife', kind: 'projectile-weapon', count: 1 },
  { id: 'maula-pistol', name: 'Maula Pistol', kind: 'projectile-weapon', count: 1 },
  { id: 'slip-tip', name: 'Slip Tip', kind: 'projectile-weapon', count: 1 },
  { id: 'stunner', name: 'Stunner', kind: 'projectile-weapon', count: 1 },
  { id: 'chaumas', name: 'Chaumas', kind: 'poison-weapon', count: 1 },
  { id: 'chaumurky', name: 'Chaumurky', kind: 'poison-weapon', count: 1 },
  { id: 'ellaca-drug', name: 'Ellaca Drug', kind: 'poison-weapon', count: 1 },
  { id: 'gom-jabbar', name: 'Gom Jabbar', kind: 'poison-weapon', count: 1 },
  { id: 'lasgun', name: 'Lasgun', kind: 'lasgun', count: 1 },
  { id: 'shield', name: 'Shield', kind: 'projectile-defense', count: 4 },
  { id: 'snooper', name: 'Snooper', kind: 'poison-defense', count: 4 },
  { id: 'baliset', name: 'Baliset', kind: 'worthless', count: 1 },
  { id: 'jubba-cloak', name: 'Jubba Cloak', kind: 'worthless', count: 1 },
  { id: 'kulon', name: 'Kulon', kind: 'worthless', count: 1 },
  { id: 'la-la-la', name: 'La, La, La', kind: 'worthless', count: 1 },
  { id: 'trip-to-gamont', name: 'Trip to Gamont', kind: 'worthless', count: 1 },
  { id: 'cheap-hero', name: 'Cheap Hero', kind: 'cheap-hero', count: 3 },
  { id: 'family-atomics', name: 'Family Atomics', kind: 'special', count: 1 },
  { id: 'weather-control', name: 'Weather Control', kind: 'special', count: 1 },
  { id: 'hajr', name: 'Hajr', kind: 'special', count: 1 },
  { id: 'tleilaxu-ghola', name: 'Tleilaxu Ghola', kind: 'special', count: 1 },
  { id: 'karama', name: 'Karama', kind: 'special', count: 2 },
  { id: 'truthtrance', name: 'Truthtrance', kind: 'special', count: 2 },
];

export const CHEAP_HERO = 'cheap-hero';
export const KARAMA = 'karama';

const byId = new Map(CARD_FACES.map((face) => [face.id, face]));

export const isCard = (id: string): boolean => byId.has(id);

export function faceOf(id: CardId): CardFace {
  const face = byId.get(id);
  if (!face) throw new Error(`There is no treachery card "${id}".`);
  return face;
}

export const kindOf = (id: CardId): CardKind => faceOf(id).kind;

export type Slot = 'weapon' | 'defense';

const SLOT_KINDS: Record<Slot, CardKind[]> = {
  weapon: ['projectile-weapon', 'poison-weapon', 'lasgun', 'worthless'],
  defense: ['projectile-defense', 'poison-defense', 'worthless'],
};

export const fitsSlot = (id: CardId, slot: Slot): boolean => SLOT_KINDS[slot].includes(kindOf(id));

type Decks = { modules: readonly ModuleId[] };

const copiesOf = ({ count, addedBy = [] }: CardFace, { modules }: Decks): number =>
  count + Number(addedBy.some((deck) => modules.includes(deck)));

/** The faces that a game is played with. */
export const facesIn = (options: Decks): CardFace[] => CARD_FACES.filter((face) => copiesOf(face, options) > 0);

export const wholeDeck = (options: Decks): CardId[] =>
  CARD_FACES.flatMap((face) => Array<CardId>(copiesOf(face, options)).fill(face.id));
