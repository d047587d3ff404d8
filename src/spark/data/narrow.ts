/** Operations that keep partitions as they are, and so run within their parent's task. */
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { changedPartitions } from '../changes';
import { derived } from './dataset';
import type { Dataset } from './dataset';
import { pairOf } from './keys';
import type { Pair } from './keys';
import { repartition } from './wide';
import { checkSize } from './work';
import type { Callback, Meter, Work } from './work';

export type StepKind = 'map' | 'mapValues' | 'filter' | 'flatMap' | 'flatMapValues' | 'foreach';

interface Step {
  kind: StepKind;
  callback: Callback;
  /** The partitions that it has been run on. */
  done: Set<number>;
}

function itemsOf(result: unknown, { name, location }: Callback): Iterable<unknown> {
  // A string is iterable too, but nobody who returns one means its characters.
  if (typeof result === 'object' && result !== null && Symbol.iterator in result)
    return result as Iterable<unknown>;
  throw new ProgramError(
    msg('The function of {name} must return an array, not {given}.', { name, given: preview(result) }),
    location,
  );
}

/** As in Spark, a record passes through every step before the next record starts. */
function* pipe(
  items: Iterable<unknown>,
  steps: Step[],
  first: number,
  out: unknown[],
  meter: Meter,
): Work<void> {
  records: for (let item of items) {
    for (let index = first; index < steps.length; index++) {
      const { kind, callback } = steps[index];
      const onValue = kind === 'mapValues' || kind === 'flatMapValues';
      let result = meter.call(callback, onValue ? pairOf(item, callback)[1] : item);
      if (meter.mustPause(result)) result = yield result;
      if (kind === 'map') item = result;
      else if (kind === 'mapValues') item = [pairOf(item, callback)[0], result];
      else if (kind !== 'filter' || !result) {
        if (onValue) result = Array.from(itemsOf(result, callback), (value) => [(item as Pair)[0], value]);
        if (onValue || kind === 'flatMap')
          yield* pipe(itemsOf(result, callback), steps, index + 1, out, meter);
        continue records;
      }
    }
    checkSize(out.push(item), steps[steps.length - 1].callback);
  }
}

class Pipeline implements Dataset {
  readonly partitions: number;
  readonly keyed: boolean;
  readonly operations: string[];
  readonly stored?: boolean;
  parents: Dataset[];

  constructor(
    parent: Dataset,
    private readonly step: Step,
  ) {
    this.partitions = parent.partitions;
    this.keyed = parent.keyed && step.kind !== 'map' && step.kind !== 'flatMap';
    this.operations = [...parent.operations, step.callback.name];
    this.parents = [parent];
  }

  /** It runs the steps before it too, back to one that is cached by now. */
  *compute(partition: number, meter: Meter): Work<unknown[]> {
    const steps = [this.step];
    let [input] = this.parents;
    for (; input instanceof Pipeline && !input.stored; [input] = input.parents) steps.unshift(input.step);
    const out: unknown[] = [];
    for (const { callback, done } of steps) if (done.has(partition)) meter.repeated.add(callback);
    yield* pipe(yield* input.compute(partition, meter), steps, 0, out, meter);
    for (const { done } of steps) done.add(partition);
    return out;
  }
}

/** As if the program had called `repartition` first, where the run was told to. */
function dealtFor({ name, location }: Callback, parent: Dataset): Dataset {
  const partitions = changedPartitions({ name, location });
  return partitions ? repartition(parent, partitions, { name: 'repartition', location }) : parent;
}

export function eachRecord(parent: Dataset, kind: StepKind, callback: Callback): Dataset {
  return new Pipeline(dealtFor(callback, parent), { kind, callback, done: new Set() });
}

export function mapPartitions(parent: Dataset, callback: Callback): Dataset {
  const done = new Set<number>();
  return derived(dealtFor(callback, parent), callback.name, false, function* (items, meter, partition) {
    if (done.has(partition)) meter.repeated.add(callback);
    const out: unknown[] = [];
    for (const item of itemsOf(yield* meter.apply(callback, items), callback))
      checkSize(out.push(item), callback);
    done.add(partition);
    return out;
  });
}

export function foreachPartition(parent: Dataset, callback: Callback): Dataset {
  return derived(dealtFor(callback, parent), callback.name, false, function* (items, meter) {
    yield* meter.apply(callback, items);
    return [];
  });
}
