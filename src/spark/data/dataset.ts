/** What an RDD is underneath: partitions, and a way to compute each one from others. */
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { sumOf } from '../../kernel/totals';
import { fetchRecords } from '../variables/task-variables';
import { pack, unpack } from './packed';
import type { Packed } from './packed';
import type { Meter, Operation, Work } from './work';

const MAX_STAGE_TASKS = 100_000;

/** The records that a batch takes from one partition of a topic: from one offset up to, but not with, another. */
export interface OffsetRange {
  topic: string;
  partition: number;
  fromOffset: number;
  untilOffset: number;
}

/** The seam between two stages, as the scheduler sees it. */
export interface Shuffle {
  /** What is being shuffled. Null once all of it is written, after which jobs skip its stage. */
  input: Dataset | null;
  write(writer: number, items: unknown[]): void;
}

export interface Dataset {
  readonly partitions: number;
  /** Whether each pair lies in the partition that its key hashes to, so that grouping needs no shuffle. */
  readonly keyed: boolean;
  /** The operations since the last shuffle. They name the stage that computes it. */
  readonly operations: string[];
  /** What it is computed from within the same task. */
  parents: Dataset[];
  /** What must have been written before it can be computed. */
  readonly shuffle?: Shuffle;
  /** Whether reading it again costs no more than reading a cache. */
  readonly stored?: boolean;
  /** Only on what a direct stream read. */
  readonly offsetRanges?: OffsetRange[];
  /** The caller may keep and change the array. */
  compute(partition: number, meter: Meter): Work<unknown[]>;
}

/** Records that exist already: blocks, offset ranges or a fixed list. */
export function source(name: string, partitions: number, read: (partition: number) => unknown[]): Dataset {
  return {
    partitions,
    keyed: false,
    operations: [name],
    parents: [],
    stored: true,
    *compute(partition, meter) {
      const items = fetchRecords(() => read(partition));
      meter.read(items.length);
      if (meter.overdrawn) yield;
      return items;
    },
  };
}

/** A list, cut as Spark's `parallelize` cuts it. */
export function sliced(name: string, items: unknown[], partitions: number): Dataset {
  const edge = (at: number): number => Math.floor((at * items.length) / partitions);
  return source(name, partitions, (partition) => items.slice(edge(partition), edge(partition + 1)));
}

/** Each partition made from the same partition of `parent`. */
export function derived(
  parent: Dataset,
  name: string,
  keyed: boolean,
  transform: (items: unknown[], meter: Meter, partition: number) => Work<unknown[]>,
): Dataset {
  return {
    partitions: parent.partitions,
    keyed,
    operations: [...parent.operations, name],
    parents: [parent],
    *compute(partition, meter) {
      return yield* transform(yield* parent.compute(partition, meter), meter, partition);
    },
  };
}

/** `dataset`, with each partition replaced by a function of it that is not the program's. */
export function rewritten(
  dataset: Dataset,
  rewrite: (items: unknown[]) => unknown[],
  names: string[] = [],
): Dataset {
  return {
    partitions: dataset.partitions,
    keyed: false,
    operations: [...dataset.operations, ...names],
    parents: [dataset],
    *compute(partition, meter) {
      return rewrite(yield* dataset.compute(partition, meter));
    },
  };
}

/** Partitions add up, unless all the parts are keyed alike: then each takes in its counterparts. */
export function union(parts: Dataset[], operation: Operation): Dataset {
  const parents = parts.filter((part) => part.partitions > 0);
  const operations = [...new Set(parts.flatMap((part) => part.operations)).add(operation.name)];
  const keyed =
    parents.length > 0 && parents.every((part) => part.keyed && part.partitions === parents[0].partitions);
  const partitions = keyed ? parents[0].partitions : sumOf(parents, (part) => part.partitions);
  if (partitions > MAX_STAGE_TASKS) {
    const message = msg('{operation} passes the limit of {limit, number} partitions.', {
      operation: operation.name,
      limit: MAX_STAGE_TASKS,
    });
    throw new ProgramError(message, operation.location);
  }
  function* merged(partition: number, meter: Meter): Work<unknown[]> {
    const items: unknown[] = [];
    for (const parent of parents)
      for (const item of yield* parent.compute(partition, meter)) items.push(item);
    return items;
  }
  function located(partition: number, meter: Meter): Work<unknown[]> {
    let part = 0;
    while (partition >= parents[part].partitions) partition -= parents[part++].partitions;
    return parents[part].compute(partition, meter);
  }
  return { partitions, keyed, operations, parents, compute: keyed ? merged : located };
}

/**
 * Has each partition computed once, and kept serialised, so that no reader can change it for the next. As in Spark, it
 * changes the dataset itself, so whatever was made from that earlier reads the cache too.
 */
export function cached(
  dataset: Dataset,
  operation: Operation,
  onKept?: (partition: number, packed: Packed) => void,
): Dataset {
  if (dataset.stored) return dataset;
  const uncached = Object.assign(Object.create(Object.getPrototypeOf(dataset)), dataset);
  const kept = new Map<number, Packed>();
  function* compute(partition: number, meter: Meter): Work<unknown[]> {
    const known = kept.get(partition);
    if (known) return unpack(known, meter);
    const items = yield* dataset.parents[0].compute(partition, meter);
    const packed = pack(items, operation);
    kept.set(partition, packed);
    onKept?.(partition, packed);
    // Forgetting the lineage stands for a checkpoint: without it, state would hold on to every earlier batch.
    if (kept.size === dataset.partitions) dataset.parents = [];
    return items;
  }
  return Object.assign(dataset, { stored: true, parents: [uncached], shuffle: undefined, compute });
}

/** Operations as they are shown: one that follows itself is named once. */
export function withoutRepeats(operations: string[]): string[] {
  return operations.filter((name, index) => name !== operations[index - 1]);
}
