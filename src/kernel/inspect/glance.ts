/** A task's largest collection, with its largest entries. Cards ask all the time, so the cost is bounded. */
import { Leaders } from '../leaders';
import { behindProxy } from '../proxies';
import { cut } from '../strings';
import { holderOf, isEngines } from './holder';
import type { Holder } from './holder';
import { labelOf } from './line';
import { byWeight } from './shown';
import type { NamedValues } from './shown';
import type { Glance } from './state-request';

const MOST_RANKED = 5000;
const ENTRIES = 4;
const LABEL_CHARACTERS = 14;

/** Counting an object's keys means listing them. */
const uncountable = new WeakSet<object>();

function largestIn({ kind, size, each }: Holder): Glance['largest'] {
  if (kind === 'list' || kind === 'set' || size > MOST_RANKED) return [];
  const leaders = new Leaders<{ key: unknown; weight: number }>(ENTRIES, byWeight);
  let numbers = 0;
  each((key, weight) => {
    if (typeof weight !== 'number' || Number.isNaN(weight)) return true;
    numbers++;
    leaders.add({ key, weight });
  });
  return numbers < size
    ? []
    : leaders
        .inOrder()
        .map(({ key, weight }) => ({ label: cut(labelOf(key, true), LABEL_CHARACTERS), weight }));
}

/** Null if it keeps no collection. */
export function glanceAt(fields: NamedValues, withEngines: boolean): Glance | null {
  let best: { field: string; holder: Holder } | null = null;
  for (const [field, given] of fields) {
    const value = behindProxy(given);
    if (uncountable.has(value as object)) return { field, size: null, largest: [] };
    const holder = typeof value === 'object' && (withEngines || !isEngines(value)) ? holderOf(value) : null;
    if (holder?.kind === 'object' && holder.size > MOST_RANKED) uncountable.add(value as object);
    if (holder && (!best || holder.size > best.holder.size)) best = { field, holder };
  }
  return best && { field: best.field, size: best.holder.size, largest: largestIn(best.holder) };
}
