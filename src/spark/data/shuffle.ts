import type { Dataset, Shuffle } from './dataset';
import { pack, unpack } from './packed';
import type { Packed } from './packed';
import type { Meter, Operation, Work } from './work';

/** The reader that an item goes to, given its place in the partition that wrote it. */
type Route = (item: unknown, index: number, writer: number) => number;

/** Each task of one stage writes a serialised bucket for each task of the next. */
class Buckets implements Shuffle {
  /** By writer, then by reader. An empty bucket is a hole. */
  private readonly buckets: (Packed | undefined)[][] = [];

  constructor(
    public input: Dataset | null,
    private readonly operation: Operation,
    private readonly route: Route,
  ) {}

  /** Keeps one task's output. It is all or nothing, so that a retry never doubles records. */
  write(writer: number, items: unknown[]): void {
    const routed: unknown[][] = [];
    items.forEach((item, index) => (routed[this.route(item, index, writer)] ??= []).push(item));
    this.buckets[writer] = routed.map((bucket) => pack(bucket, this.operation));
  }

  /** In the writers' order, whichever finished first. */
  *read(reader: number, meter: Meter): Work<unknown[]> {
    const items: unknown[] = [];
    for (const written of this.buckets) {
      const bucket = written[reader];
      if (bucket) for (const item of unpack(bucket, meter)) items.push(item);
      if (meter.overdrawn) yield;
    }
    return items;
  }
}

/** `input`, dealt out anew. A stage starts here, so it has no operations yet. */
export function shuffled(input: Dataset, partitions: number, operation: Operation, route: Route): Dataset {
  const shuffle = new Buckets(input, operation, route);
  return {
    partitions,
    keyed: false,
    operations: [],
    parents: [],
    shuffle,
    compute: (partition, meter) => shuffle.read(partition, meter),
  };
}

/** The shuffles that must be written before `dataset` can be computed, but not those that they in turn need. */
export function missingShuffles(dataset: Dataset): Shuffle[] {
  const missing = new Set<Shuffle>();
  const reached = new Set([dataset]);
  for (const { shuffle, parents } of reached) {
    if (shuffle?.input) missing.add(shuffle);
    for (const parent of parents) reached.add(parent);
  }
  return [...missing];
}
