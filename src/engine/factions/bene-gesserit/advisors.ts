// Which side Bene Gesserit forces show, and what follows from it.
import { fightersIn, flipped, sizeOf } from '../../board/groups.js';
import { isLocation, territoryOf } from '../../board/map.js';
import { forcesIn, groupIn, isPresent, occupies, territoriesHeld, transfer } from '../../board/presence.js';
import type { Place, TerritoryId } from '../../ids.js';
import { isMarked, mark } from '../../marks.js';
import type { Power } from '../../powers/power.js';
import { othersThan } from '../../seating.js';
import type { Arrival, State, Table } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';

export const BENE_GESSERIT = 'bene-gesserit';
const LOCKED = 'advisors-locked';

const words = defineWords('advisors', {
  alone: ['bene-gesserit.alone', 'Left alone in {territory}, the advisors of {seat} became fighters.'],
  locked: [
    'bene-gesserit.match',
    'Advisors that came free this turn cannot join fighters while another faction is in {territory}.',
  ],
});

export const hasAdvisorsIn = (table: Table, territory: TerritoryId): boolean =>
  (groupIn(table, BENE_GESSERIT, territory).advisor ?? 0) > 0;

export const hasCompanyIn = (table: Table, territory: TerritoryId): boolean =>
  othersThan(table, BENE_GESSERIT).some((other) => isPresent(table, other, territory));

export const isLocked = (table: Table, territory: Place): boolean => isMarked(table, LOCKED, territory);

const lockedOrigins = (table: Table, { from, alsoFrom }: Arrival): Place[] =>
  [from, ...(alsoFrom ? [alsoFrom] : [])].filter((origin) => isLocked(table, origin));

export function lock(state: State, territory: TerritoryId): void {
  mark(state, LOCKED, territory, 'turn');
}

export function flip(state: State, territory: TerritoryId, toAdvisors: boolean): void {
  for (const [location, group] of Object.entries(forcesIn(state, BENE_GESSERIT, territory))) {
    transfer(state, BENE_GESSERIT, { [location]: group }, location, flipped(group, toAdvisors));
  }
}

export const advisors: Power = {
  modifiers: {
    moveRange: (range, _, { group }) => (group.advisor ? 1 : range),
    arrivesAsAdvisors(asAdvisors, known, { seat, to, group }) {
      if (seat !== BENE_GESSERIT) return asAdvisors;
      const territory = territoryOf(to);
      return isPresent(known, seat, territory) ? hasAdvisorsIn(known, territory) : group.advisor === sizeOf(group);
    },
    entryRefusal(refusal, known, arrival) {
      const { seat, to, group } = arrival;
      if (refusal || !group.advisor || !isLocation(to) || lockedOrigins(known, arrival).length === 0) return refusal;
      const territory = territoryOf(to);
      const joinsFighters =
        occupies(known, seat, territory) || (fightersIn(group) > 0 && !hasAdvisorsIn(known, territory));
      return joinsFighters && hasCompanyIn(known, territory) ? words.refuse('locked', { territory }) : null;
    },
  },
  reactions: {
    arrived(state, arrival) {
      const { to, group } = arrival;
      if (group.advisor && lockedOrigins(state, arrival).length > 0 && isLocation(to)) lock(state, territoryOf(to));
    },
    forcesSettled(state) {
      for (const territory of territoriesHeld(state, BENE_GESSERIT)) {
        if (!hasAdvisorsIn(state, territory) || hasCompanyIn(state, territory)) continue;
        flip(state, territory, false);
        words.log(state, 'alone', { seat: BENE_GESSERIT, territory });
      }
    },
  },
};
