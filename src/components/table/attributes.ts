import { CLASSIC_FACTIONS, type FactionId } from '../../engine/ids.js';
import type { BotLevel, Setup } from '../../machines/table.js';

export type Attributes = Partial<Record<'factions' | 'seat' | 'rules' | 'modules' | 'bots' | 'seed', string | null>> & {
  openHands?: boolean;
};

const listOf = (text: Attributes['seat']): string[] =>
  String(text ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

/** What the attributes say, whether or not they name a game. The table checks it, and names what is wrong. */
export function wishesOf(attributes: Attributes): Partial<Setup> {
  const [[rules], [bots], [seed], modules] = [
    listOf(attributes.rules),
    listOf(attributes.bots),
    listOf(attributes.seed),
    listOf(attributes.modules),
  ];
  return {
    ...(rules && { rules: rules as Setup['rules'] }),
    ...(bots && { bots: bots as BotLevel }),
    ...(seed && { seed: (Number.isNaN(Number(seed)) ? seed : Number(seed)) as number }),
    ...(modules.length > 0 && { modules }),
  };
}

/** The game that the attributes ask for. Without `factions` or `seat` there is none, and the lobby opens. */
export function setupOf(attributes: Attributes): Setup | null {
  const [named, seats] = [listOf(attributes.factions), listOf(attributes.seat)];
  if (named.length === 0 && seats.length === 0) return null;
  const factions = (named.length > 0 ? named : [...CLASSIC_FACTIONS]) as FactionId[];
  const people =
    seats.length > 0
      ? seats.filter((seat) => seat !== 'none')
      : factions.slice(0, attributes.openHands ? undefined : 1);
  return { ...wishesOf(attributes), factions, people: people as FactionId[] };
}

/** The name under which an element without `game-id` finds its game again: the page's path, and its id or place. */
export function pageNameOf(element: HTMLElement): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const place = element.id ? `#${element.id}` : `:${[...root.querySelectorAll(element.localName)].indexOf(element)}`;
  return (root instanceof ShadowRoot ? pageNameOf(root.host as HTMLElement) : location.pathname) + place;
}
