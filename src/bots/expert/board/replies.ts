// A quick guess at another player's shipment and move.
import { best } from '../../tactic.js';
import { fewSizes, sizesAmong, type Turn, valueAfter } from './search.js';
import { type Camp, prospectsOf, type Site, type Sketch } from './sketch.js';
import { make, type Step, type Steps } from './steps.js';

/** A player who is yet to move, with its taste for each prize and the places where it can land to walk on. */
export interface Rival {
  camp: Camp;
  whims: Map<Site, number>;
  landings: Site[];
}

/** How many strongholds are tried as the first of two to be taken at once. */
const OPENINGS = 3;

const everything = sizesAmong((most) => [most]);
const detachments = sizesAmong((most) => [1, most >> 1, most - 1]);

const occupies = ({ stacks }: Site, { at, ally }: Camp): boolean =>
  stacks[at]!.count > 0 || (ally !== null && stacks[ally.at]!.count > 0);

/** The best turn that begins with this shipment. */
function turnWith(sketch: Sketch, { camp, whims }: Rival, shipment: Step | null, moves: () => Step[]): Turn {
  const undo = shipment && make(shipment);
  const whimFor = (step: Step | null): number => (step && whims.get(step.to.site)) ?? 0;
  const turn: Turn = { shipment, move: null, value: prospectsOf(sketch, camp) };
  for (const move of moves()) {
    const value = valueAfter(sketch, camp, move) + whimFor(move);
    if (value > turn.value) [turn.move, turn.value] = [move, value];
  }
  undo?.();
  turn.value += whimFor(shipment);
  return turn;
}

/** Lands all reserves and walks them on, by one way to each prize. */
function marches(sketch: Sketch, steps: Steps, rival: Rival, prizes: Site[]): Turn[] {
  const reached = new Set<Site>();
  return steps.shipments(rival.camp, rival.landings, everything).flatMap((shipment) => {
    const targets = prizes.filter(
      (site) => !reached.has(site) && steps.distance(shipment.to.site, site) <= rival.camp.range,
    );
    for (const site of targets) reached.add(site);
    const moves = (): Step[] => steps.moves(rival.camp, targets, fewSizes).filter(({ from }) => from === shipment.to);
    return targets.length > 0 ? [turnWith(sketch, rival, shipment, moves)] : [];
  });
}

/** Bids for the game with two strongholds at once, though neither would be worth the attack alone. */
function lunges(sketch: Sketch, steps: Steps, rival: Rival, ranked: Step[]): Turn[] {
  const { camp } = rival;
  const strongholds = sketch.sites.filter((site) => site.isStronghold);
  const wanted = strongholds.filter((site) => !occupies(site, camp));
  const short = camp.needed - (strongholds.length - wanted.length);
  if (short < 1 || short > 2) return [];
  const targets = [...new Set(ranked.map(({ to }) => to.site))].filter((site) => wanted.includes(site));
  return targets.slice(0, OPENINGS).flatMap((site) => {
    const there = ranked.filter(({ to }) => to.site === site);
    const moves = (): Step[] =>
      steps.moves(camp, short === 1 ? [site] : wanted.filter((each) => each !== site), detachments);
    return [...new Set([there[0]!, best(there, ({ count }) => count)!])].map((shipment) =>
      turnWith(sketch, rival, shipment, moves),
    );
  });
}

export function replyOf(sketch: Sketch, steps: Steps, rival: Rival): Turn {
  const { camp, whims } = rival;
  const prizes = [...whims.keys()];
  const shipments = steps
    .shipments(camp, prizes, fewSizes)
    .map((step) => ({ step, value: valueAfter(sketch, camp, step) + whims.get(step.to.site)! }))
    .sort((a, b) => b.value - a.value);
  const first = shipments[0] && shipments[0].value > prospectsOf(sketch, camp) ? shipments[0].step : null;
  const turns = [
    turnWith(sketch, rival, first, () => steps.moves(camp, prizes, fewSizes)),
    ...marches(sketch, steps, rival, prizes),
    ...lunges(
      sketch,
      steps,
      rival,
      shipments.map(({ step }) => step),
    ),
  ];
  return best(turns, ({ value }) => value)!;
}
