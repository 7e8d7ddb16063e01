// What a pack adds to the page. The core asks the game's packs at each of these places, and imports none of them.
import { type CSSResult, nothing } from 'lit';
import type { BattleReport } from '../../engine/battle/battle.js';
import type { CardId, FactionId, Place } from '../../engine/ids.js';
import { packsOf } from '../../engine/packs/box.js';
import { faceWith } from '../../engine/packs/faces.js';
import type { Field } from '../../engine/prompts/fields.js';
import type { Table } from '../../engine/state.js';
import { addPictures } from '../art/cards.js';
import type { Picking } from '../board/lights.js';
import type { Form } from '../forms/asking.js';
import { addStyles } from '../look/later.js';
import type { Scene, Subject } from '../scene.js';

export interface CloseLook {
  content: unknown;
  /** How the ids of its rules begin. */
  rules?: string[];
}

/** The face of a pack that the elements need. */
export interface Pieces {
  styles?: CSSResult[];
  /** By card, on a grid of 24. */
  pictures?: Record<CardId, string>;
  /** By kind of prompt. One for a classic kind takes its place. */
  forms?: Record<string, Form>;
  /** How an option of a choice is drawn, where its name is not enough. */
  option?(scene: Scene, field: Extract<Field, { type: 'choice' }>, value: string): unknown;
  /** What is going on around a question, such as an auction. `isTold` if the question's notes already say it. */
  stage?(scene: Scene, isTold: boolean): unknown;
  /** A finished battle. */
  report?(scene: Scene, report: BattleReport): unknown;
  /** SVG in the map's own units, for what only the rules can work out. The rest is in the face `map`. */
  onBoard?(scene: Scene, picking: Picking | null): unknown;
  besideBoard?(scene: Scene, picking: Picking | null): unknown;
  /** Plays what has changed on the board since the view before. */
  animate?(layers: { storm: Element; effects: Element }, before: Table, scene: Scene): void;
  /** More rows for the board's twin in words. */
  places?(scene: Scene): { place: Place; contents: string[] }[];
  /** Behind the seat's own shield, and in its row among the players. */
  atSeat?(scene: Scene, seat: FactionId): unknown;
  atPlayer?(scene: Scene, seat: FactionId): unknown;
  /** It follows whatever the classic game shows of the subject. */
  closeLook?(scene: Scene, subject: Subject): CloseLook | undefined;
}

declare module '../../engine/packs/manifest.js' {
  interface Faces {
    ui: Pieces;
  }
}

export function adoptPieces({ styles = [], pictures = {} }: Pieces): void {
  styles.forEach(addStyles);
  addPictures(pictures);
}

export const piecesOf = ({ options }: Pick<Table, 'options'>): Pieces[] =>
  packsOf(options).flatMap(({ id }) => faceWith(id, 'ui') ?? []);

/** The last pack that has something to show around the question shows it. */
export const stageIn = (scene: Scene, isTold = false): unknown =>
  piecesOf(scene.view)
    .map(({ stage }) => stage?.(scene, isTold) ?? nothing)
    .findLast((stage) => stage !== nothing) ?? nothing;
