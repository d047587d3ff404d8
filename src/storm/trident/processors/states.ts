/** The steps that write and read a state. Each gathers its share of a batch, so that the state gets one call for all of it. */
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import type { Value } from '../../api/tuple';
import { checkOperation, hasMethod } from '../api/arguments';
import type { QueryFunction, ReducerAggregator, StateUpdater, TridentCollector } from '../api/operations';
import type { Projection, Row, TridentTuple } from '../api/trident-tuple';
import { tell } from '../events';
import { GroupMap } from '../keys';
import type { MapState, Snapshottable, ValueUpdater } from '../state/state';
import { andThen, awaited } from '../../api/waiting';
import { Combining } from './aggregate';
import { collectorOf, extended, joined } from './processor';
import type { BatchWork, Processor, Surroundings } from './processor';

/** Its bolt finishes a batch only when told to commit it, and batches commit in order. */
export class Persist implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [StateUpdater],
    private readonly outputs: string[],
  ) {}

  start(around: Surroundings): BatchWork {
    const { batch, state, operation, pass } = around;
    const [updater] = this.operations;
    const tuples: TridentTuple[] = [];
    const collector = collectorOf(around, (values) => pass(extended([batch.id], values, this.outputs)));
    return {
      execute: (row) => void tuples.push(this.inputs.tupleOf(row)),
      *finish() {
        if (tuples.length === 0) return;
        tell(batch, { kind: 'update', operation, tuples: tuples.length });
        yield* awaited(state.beginCommit?.(batch.txid));
        yield* awaited(updater.updateState(state, tuples, collector));
        yield* around.passedOn();
        yield* awaited(state.commit?.(batch.txid));
      },
    };
  }
}

/** The updater behind `persistentAggregate`. It folds each key's tuples into the value that is stored for the key. */
export class Folding implements StateUpdater {
  /** With no `key`, the state has one value. */
  constructor(
    private readonly key: Projection | null,
    private readonly inputs: Projection,
    private readonly reducer: ReducerAggregator,
  ) {}

  updateState(
    state: MapState & Snapshottable,
    tuples: TridentTuple[],
    collector: TridentCollector,
  ): MaybeAsync {
    const groups = new GroupMap<TridentTuple[]>();
    for (const tuple of tuples) {
      const row = joined([null], tuple.getValues());
      const key = this.key?.valuesOf(row) ?? [];
      const input = this.inputs.tupleOf(row);
      if (!groups.get(key)?.push(input)) groups.set(key, [input]);
    }
    const entries = groups.inOrder();
    const keys = entries.map(([key]) => key);
    const updaters = entries.map(([, group]): ValueUpdater => ({
      update: (stored) => this.fold(stored, group),
    }));
    if (!this.key && hasMethod(state, 'update'))
      return andThen(state.update(updaters[0]), (value) => collector.emit([value]));
    if (!this.key) {
      throw new ProgramError(
        msg(
          "Without groupBy, the state has a single value. Write new SnapshottableMap(yourMap, [''total'']).",
        ),
      );
    }
    return andThen(
      checkOperation('persistentAggregate', state, ['multiUpdate']).multiUpdate(keys, updaters),
      (values) => keys.forEach((key, place) => collector.emit(joined(key, [values[place]]))),
    );
  }

  private fold(stored: Value, tuples: TridentTuple[]): Value {
    const { reducer } = this;
    const first = stored ?? (reducer instanceof Combining ? null : reducer.init());
    return tuples.reduce((sum, tuple) => andThen(sum, (value) => reducer.reduce(value, tuple)), first);
  }
}

export class Query implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [QueryFunction],
    private readonly outputs: string[],
  ) {}

  start(around: Surroundings): BatchWork {
    const { inputs, outputs } = this;
    const [query] = this.operations;
    const rows: Row[] = [];
    let current: Row;
    const collector = collectorOf(around, (values) => around.pass(extended(current, values, outputs)));
    return {
      execute: (row) => void rows.push(row),
      *finish() {
        if (rows.length === 0) return;
        const tuples = rows.map((row) => inputs.tupleOf(row));
        const results = yield* awaited(query.batchRetrieve(around.state, [...tuples]));
        if (results?.length !== rows.length) {
          throw new ProgramError(
            msg(
              'batchRetrieve must return one result for each of its {count, plural, one {# tuple} other {# tuples}}, not {given}.',
              {
                count: rows.length,
                given: preview(results),
              },
            ),
          );
        }
        for (const [place, row] of rows.entries()) {
          current = row;
          yield* awaited(query.execute(tuples[place], results[place], collector));
        }
      },
    };
  }
}
