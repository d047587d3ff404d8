/** The classroom's pages. `route.svelte.ts` tells their addresses from the others. */
import type { Kept } from '../../classroom/library';
import type { Filed } from '../../classroom/marking/pile';

export const NEW_ASSIGNMENT_ADDRESS = '#assignment=new';
export const MARKING_ADDRESS = '#mark';

/** The key tells two copies apart. It changes with each edit, and the id then leads to the newest. */
export function assignmentAddress({ id, key }: Kept): string {
  return `#assignment=${id}.${key}`;
}

export function reviewAddress({ key }: Filed): string {
  return `${MARKING_ADDRESS}=${key}`;
}
