import type { Anchor } from '../../acking/anchor';
import type { HeldReport } from '../../feed';

/** The record of a tuple that `execute` returned from without an ack or a fail. */
export class Held<Tuple> {
  older: Held<Tuple> | null = null;
  newer: Held<Tuple> | null = null;
  isListed = false;
  tuple: Tuple | null = null;
  fate: HeldReport['fate'] = 'unseen';
  wasMissed = false;

  constructor(
    readonly anchors: Anchor | null,
    readonly task: number,
    readonly sinceMs: number,
  ) {}
}
