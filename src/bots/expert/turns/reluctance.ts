// What a step must gain, beyond nothing, before a sound player takes it. The odds are rough, and a search that trusts them
// to the last point picks the very fights and flights in which they err.
import { type Camp, fightersOn, type Ground } from '../forecast/board.js';
import type { Step } from './steps.js';

/** In points: to start a battle against so many times the forces. */
const TO_HARASS = 1.5;
const OUTNUMBERED = 3;
/** In points: to leave a stronghold to nobody, and for each force that would leave it to half as many invaders or fewer. */
const TO_ABANDON = 1;
const TO_FLEE = 0.9;

const foesOn = (ground: Ground, { side }: Camp): number =>
  ground.forces.reduce((total, count, at) => (fightersOn(ground) & ~side & (1 << at) ? total + count : total), 0);

function toFight({ from: { camp }, to: { ground }, count }: Step): number {
  const isAttack = ground.present !== 0 && !(ground.present & camp.bit) && !ground.isPeaceful;
  return isAttack && foesOn(ground, camp) >= count * OUTNUMBERED ? TO_HARASS : 0;
}

function toLeave({ from, to, count }: Step): number {
  const { ground, camp, exposure } = from;
  const isHeld = (ground.present & camp.side) === camp.bit && fightersOn(ground) & camp.bit;
  // A token garrison that is left behind gives the place up as surely.
  if (!ground.isGoal || !isHeld || exposure > 0 || from.count - count > count / 4) return 0;
  const foes = foesOn(ground, camp);
  if (foes > 0) return foes * 2 <= from.count ? count * TO_FLEE : 0;
  return to.ground.isGoal || count < from.count ? 0 : TO_ABANDON + (count * TO_FLEE) / 2;
}

/** In points. */
export const reluctanceAt = (step: Step): number => toFight(step) + toLeave(step);
