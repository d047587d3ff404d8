import type { Anchor } from '../../acking/anchor';

/** The record of a tuple that `execute` returned from without an ack or a fail. */
export interface Held<Tuple> {
  readonly anchors: Anchor | null;
  /** Where and when its `execute` began. */
  readonly task: number;
  readonly sinceMs: number;
  older: Held<Tuple> | null;
  newer: Held<Tuple> | null;
  tuple: Tuple | null;
}
