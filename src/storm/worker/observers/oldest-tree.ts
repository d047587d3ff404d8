import { wasDrawnBefore } from '../../acking/ids';
import type { RootTable } from '../../acking/root-table';
import type { PendingRoot } from '../pending-root';

const REMEMBERED = 64;

function isOlder(root: PendingRoot, other: PendingRoot): boolean {
  if (root.emittedMs !== other.emittedMs) return root.emittedMs < other.emittedMs;
  return wasDrawnBefore(root.rootHigh, other.rootHigh);
}

/** Finds a spout's oldest open tree. That takes a look at every one, so the runners-up are remembered too. */
export class OldestTree {
  /** Oldest first. Some may have ended since. */
  private elders: PendingRoot[] = [];

  constructor(private readonly pending: Pick<RootTable<PendingRoot>, 'get' | 'forEach'>) {}

  find(): PendingRoot | undefined {
    this.elders = this.elders.filter((root) => this.pending.get(root.rootHigh, root.rootLow) === root);
    if (this.elders.length === 0) this.pending.forEach((root) => this.consider(root));
    return this.elders[0];
  }

  private consider(root: PendingRoot): void {
    const { elders } = this;
    let place = elders.length;
    while (place > 0 && isOlder(root, elders[place - 1])) place--;
    if (place === REMEMBERED) return;
    if (elders.length === REMEMBERED) elders.pop();
    elders.splice(place, 0, root);
  }
}
