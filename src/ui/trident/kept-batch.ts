import type { BatchView } from '../../insight/trident/frame';

export function isSame(one: BatchView, other: BatchView): boolean {
  return one.txid === other.txid && one.group === other.group;
}

export function hasCommitted({ attempts }: BatchView): boolean {
  return attempts.at(-1)?.phase === 'committed';
}

/** A run soon forgets a batch. What was last seen of it then stays true only if it had committed. */
export function latestOf(kept: BatchView, batches: BatchView[]): BatchView | null {
  return batches.find((one) => isSame(one, kept)) ?? (hasCommitted(kept) ? kept : null);
}
