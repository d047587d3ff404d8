/** Aggregates the tuples that one task gets in one batch, all together or by group. */
import { isThenable } from '../../../kernel/actor';
import type { MaybeAsync } from '../../api/components';
import type { Value } from '../../api/tuple';
import type {
  Aggregator,
  CombinerAggregator,
  Function,
  ReducerAggregator,
  TridentCollector,
} from '../api/operations';
import type { Projection, Row, TridentTuple } from '../api/trident-tuple';
import type { BatchId } from '../batches/batch-id';
import { GroupMap } from '../keys';
import { andThen, awaited } from '../../api/waiting';
import type { Awaitable } from '../../api/waiting';
import { checkValues, collectorOf, crossJoin, extended, joined } from './processor';
import type { BatchWork, Processor, Surroundings } from './processor';

interface Box {
  value: Value;
}

/** A reducer, in the form of a general aggregator. */
export class Reducing implements Aggregator<Box> {
  constructor(private readonly reducer: ReducerAggregator) {}

  init(): Awaitable<Box> {
    return andThen(this.reducer.init(), (value) => ({ value }));
  }

  aggregate(box: Box, tuple: TridentTuple): MaybeAsync {
    const result = this.reducer.reduce(box.value, tuple);
    if (isThenable(result)) return result.then((value) => void (box.value = value));
    box.value = result;
  }

  complete(box: Box, collector: TridentCollector): void {
    collector.emit([box.value]);
  }
}

/** A combiner's `init`, as a function that adds its result to the tuple. */
export class Initialising implements Function {
  constructor(private readonly combiner: CombinerAggregator) {}

  execute(tuple: TridentTuple, collector: TridentCollector): MaybeAsync {
    const value = this.combiner.init(tuple);
    return isThenable(value) ? value.then((later) => collector.emit([later])) : collector.emit([value]);
  }
}

/** A combiner, as a reducer of the values that its `init` has already made. */
export class Combining implements ReducerAggregator {
  constructor(private readonly combiner: CombinerAggregator) {}

  init(): Value {
    return this.combiner.zero();
  }

  reduce(current: Value, tuple: TridentTuple): Value {
    const value = tuple.getValue(0);
    return current === null || current === undefined ? value : this.combiner.combine(current, value);
  }
}

/** One aggregator. There are several only in a `chainedAgg`. */
export interface Link {
  inputs: Projection;
  aggregator: Aggregator;
  outputs: string[];
}

interface Group {
  /** The batch's id and the key, with which each result begins. */
  head: Row;
  /** What each aggregator keeps for it, and how many have made that so far. */
  states: Value[];
  begun: number;
  /** In a chain, what each has emitted. Every such tuple is joined with every one that the others emit. */
  emitted: Value[][][] | null;
}

export class Aggregate implements Processor {
  readonly operations: Aggregator[];

  /** `emptyAt` names the partition that gives a result even if it got no tuples. With null, they all do. */
  constructor(
    private readonly links: Link[],
    private readonly groupBy: Projection | null,
    private readonly emptyAt: ((batch: BatchId, partitions: number) => number) | null,
  ) {
    this.operations = links.map(({ aggregator }) => aggregator);
  }

  start(around: Surroundings): BatchWork {
    const { links, groupBy, emptyAt } = this;
    const { batch, partition, partitions, pass } = around;
    const isChain = links.length > 1;
    const groups = new GroupMap<Group>();
    let current: Group | undefined;
    const collectors = links.map(({ outputs }, place) =>
      collectorOf(around, (given) => {
        const { head, emitted } = current as Group;
        const values = checkValues(given, outputs, groupBy !== null || isChain);
        if (emitted) emitted[place].push([...values]);
        else pass(extended(head, values, outputs));
      }),
    );
    const newGroup = (key: Value[]): Group =>
      groups.set(key, {
        head: joined([batch.id], key),
        states: new Array(links.length),
        begun: 0,
        emitted: isChain ? links.map(() => []) : null,
      });

    /** Gives the current group a row or, with none, only makes its states. It goes on from `from` after a wait. */
    function add(row: Row | null, from = 0): MaybeAsync {
      const group = current as Group;
      const { states } = group;
      for (let place = from; place < links.length; place++) {
        const { aggregator, inputs } = links[place];
        if (place === group.begun) {
          const state = aggregator.init(batch.shown, collectors[place]);
          if (isThenable(state))
            return state.then((later) => ((states[group.begun++] = later), add(row, place)));
          states[group.begun++] = state;
        }
        const result = row && aggregator.aggregate(states[place], inputs.tupleOf(row), collectors[place]);
        if (isThenable(result)) return result.then(() => add(row, place + 1));
      }
    }

    return {
      execute(row) {
        const key = groupBy?.valuesOf(row);
        current = key ? (groups.get(key) ?? newGroup(key)) : (current ?? newGroup([]));
        return add(row);
      },
      *finish() {
        if (!groupBy && !current && (emptyAt?.(batch, partitions) ?? partition) === partition) {
          current = newGroup([]);
          yield* awaited(add(null));
        }
        for (const [, group] of groups.inOrder()) {
          current = group;
          for (let place = 0; place < links.length; place++) {
            const result = links[place].aggregator.complete(group.states[place], collectors[place]);
            if (isThenable(result)) yield result;
          }
          if (group.emitted) for (const values of crossJoin(group.emitted)) pass([...group.head, ...values]);
        }
      },
    };
  }
}
