// A pack as one value: all that must be known of it before its code has come, and how to fetch that code.
import type { ObjectEntries } from 'valibot';
import type { AddedSpiceCard, Annex } from '../board/territories.js';
import type { World } from '../board/worlds.js';
import type { PrintedCard } from '../cards/faces.js';
import type { FactionSheet } from '../factions/sheets.js';
import type { FactionId, LeaderId, ModuleId } from '../ids.js';
import type { LeaderDisc } from '../leaders/discs.js';
import type { Rules } from '../powers/power.js';
import type { Options, Table } from '../state.js';
import type { Shown } from '../published.js';

/** The faces of a pack, which load apart. The bots and the elements each add their own to this. */
export interface Faces {
  rules: Rules;
}

export type Face = keyof Faces;

/** It gives a module that exports the face under its name. */
export type Loader<Some extends Face> = () => Promise<Pick<Faces, Some>>;

interface Pack extends Partial<{ [Some in Face]: Loader<Some> }> {
  /** Its place in lists, and among powers of one rank. */
  number: number;
  /** The expansion that it came in. A deck is laid out box by box before it is shuffled. */
  box?: number;
  /** Packs that are in every game that this one is in, and that its code may import. */
  needs?: Manifest[];
  /** Rules for the games that also have another pack. The file `with-` and that id may import it. */
  with?: Partial<Record<FactionId | ModuleId, Loader<'rules'>>>;
  discs?: LeaderDisc[];
  /** Traitor cards that show no disc. */
  traitors?: LeaderId[];
  cards?: PrintedCard[];
  spiceCards?: AddedSpiceCard[];
  annexes?: Annex[];
  worlds?: World[];
  /** Fields of its own in a staged position, and in each of its players. Its rules read them on `staged`. */
  staging?: { position?: ObjectEntries; player?: ObjectEntries };
  /** Its fields in the views that the package hands out, with the pack or without. */
  shows?(table: Table): Partial<Shown>;
}

export interface FactionPack extends Pack {
  kind: 'faction';
  id: FactionId;
  name: string;
  blurb: string;
  sheet: FactionSheet;
  /** Its colour, and that of what is drawn on it where white would not do. */
  colours: [tint: string, onTint?: string];
  /** A path on a grid of 24. Each has an outline of its own, so that no faction is told by colour alone. */
  emblem: string;
}

export interface ModulePack extends Pack {
  kind: 'module';
  id: ModuleId;
  name: string;
  blurb: string;
  isAdvanced?: true;
  /** With it, the worlds of the seated factions are places. */
  opensWorlds?: true;
}

/** A part is not chosen by its id. It is in a game because another pack needs it, or because of an option. */
export interface PartPack extends Pack {
  kind: 'part';
  id: string;
  /** A game that gives any of these has it. */
  options?: readonly (keyof Options)[];
}

export type Manifest = FactionPack | ModulePack | PartPack;
