import { type CardId, idFromName } from '../ids.js';
import { sum } from '../lists.js';
import { fromBox, fromOptions, PACKS, packsOf } from '../packs/box.js';
import { houseRulesOf } from '../packs/house-rules.js';
import type { Manifest } from '../packs/manifest.js';
import type { Options } from '../state.js';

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
  /** It is more than one of its kind, so that the Voice can name it (card.voice.names). */
  isNamed?: true;
  /** It explodes with a Lasgun. */
  isShield?: true;
  /** After the reveal its player decides about it, in the question that has its id. */
  isChosen?: true;
  /** The line that players read on a special card that has a rule file of its own. */
  about?: string;
}

/** A pack's copies of a card. Two expansions that print the same card add one copy between them. */
export type PrintedCard = CardFace & { count: number };

/** From each card's name, and what sets it apart. */
export const printedCards = (kind: CardKind, faces: Record<string, Partial<PrintedCard>>): PrintedCard[] =>
  Object.entries(faces).map(([name, face]) => ({ id: idFromName(name), name, kind, count: 1, ...face }));

export const CHEAP_HERO = 'cheap-hero';
export const KARAMA = 'karama';

/** A seed must always give the same deck, so its order is fixed: box by box, decks first, and the special cards last by id. */
function laidOut(packs: Manifest[]): PrintedCard[] {
  const placeOf = ({ box = 0, kind }: Manifest): number => 2 * box + Number(kind === 'faction');
  const all = packs.toSorted((a, b) => placeOf(a) - placeOf(b)).flatMap((pack) => pack.cards ?? []);
  const specials = all.filter(({ about }) => about).sort((a, b) => (a.id < b.id ? -1 : 1));
  return [...all.filter(({ about }) => !about), ...specials].filter(
    (card, at, laid) => laid.findIndex(({ id }) => id === card.id) === at,
  );
}

export const allFaces = fromBox((): CardFace[] => laidOut(PACKS));

const byId = fromBox(() => new Map(allFaces().map((face) => [face.id, face])));

export const isCard = (id: string): boolean => byId().has(id);

export function faceOf(id: CardId): CardFace {
  const face = byId().get(id);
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

export const isOneOfAKind = (id: CardId): boolean => faceOf(id).isNamed === true;

/** The faces that a game is played with. */
export const facesIn = fromOptions((options): CardFace[] => laidOut(packsOf(options)));

export function copiesOf({ id }: CardFace, options: Options): number {
  const [classic = 0, ...added] = packsOf(options).map(
    ({ cards }) => cards?.find((card) => card.id === id)?.count ?? 0,
  );
  return classic + Math.max(0, ...added) + sum(houseRulesOf(options).map(({ cards }) => cards?.[id] ?? 0));
}

export const wholeDeck = fromOptions((options): readonly CardId[] =>
  facesIn(options).flatMap((face) => Array<CardId>(copiesOf(face, options)).fill(face.id)),
);
