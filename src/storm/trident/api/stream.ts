import { checkName, checkNumber } from '../../../kernel/arguments';
import { javaOrder } from '../../../kernel/java-order';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import { checkCustomGrouping } from '../../api/custom-grouping';
import type { CustomStreamGrouping } from '../../api/custom-grouping';
import type { Value } from '../../api/tuple';
import { aggregate, aggregatorOf, persist, persistentAggregate } from '../plan/aggregation';
import type { Aggregator as Link, Scope } from '../plan/aggregation';
import type { End, Flow } from '../plan/flow';
import { BATCH_GLOBAL, GLOBAL, IDENTITY } from '../plan/partitioning';
import type { Partitioning } from '../plan/partitioning';
import { Each, Keep, Peek, Replace } from '../processors/each-tuple';
import type { Processor } from '../processors/processor';
import { Query } from '../processors/states';
import type { StateFactory } from '../state/state';
import { checkOperation, checkOutputs, checkSelection, hasMethod, nameOf, parseCall } from './arguments';
import type {
  Aggregator,
  CombinerAggregator,
  Consumer,
  Filter,
  FlatMapFunction,
  Function,
  MapFunction,
  QueryFunction,
  ReducerAggregator,
  StateUpdater,
  TridentCollector,
} from './operations';
import { First } from './ranking';
import type { Comparator } from './ranking';
import { Projection } from './trident-tuple';
import type { TridentTuple } from './trident-tuple';

type Inputs = string[] | null;
type AnyAggregator = CombinerAggregator | ReducerAggregator | Aggregator;
type AnyFunction = Function | ((tuple: TridentTuple, collector: TridentCollector) => MaybeAsync);
type AnyFactory = StateFactory | StateFactory['makeState'];

/** Several operations under one name. */
export interface Assembly {
  apply(input: Stream): Stream;
}

/** What a stream and a grouped stream can both do. */
abstract class Aggregatable {
  /** @internal */
  constructor(
    /** @internal */ readonly flow: Flow,
    /** @internal */ readonly end: End,
    /** @internal */ readonly key: string[] | null = null,
  ) {}

  getOutputFields(): string[] {
    return [...this.end.node.fields];
  }

  /** One result for each batch or, after `groupBy`, for each key in it. Only the key and `outputFields` remain. */
  aggregate(inputFields: Inputs, aggregator: AnyAggregator, outputFields: string[]): Stream;
  aggregate(aggregator: AnyAggregator, outputFields: string[]): Stream;
  aggregate(...given: unknown[]): Stream {
    return this.chainedAgg().add('aggregate', given).chainEnd();
  }

  /** Lets several aggregators see the same tuples, and puts their results side by side. End it with `chainEnd()`. */
  chainedAgg(): ChainedAggregatorDeclarer {
    return new ChainedAggregatorDeclarer(this.flow, this.end, this.key);
  }

  /** Folds every batch into a state: a value for each key after `groupBy`, and otherwise a single one. */
  persistentAggregate(
    state: AnyFactory,
    inputFields: Inputs,
    aggregator: CombinerAggregator | ReducerAggregator,
    outputFields: string[],
  ): TridentState;
  persistentAggregate(
    state: AnyFactory,
    aggregator: CombinerAggregator | ReducerAggregator,
    outputFields: string[],
  ): TridentState;
  persistentAggregate(state: AnyFactory, ...given: unknown[]): TridentState {
    const { flow, end, key } = this;
    const call = 'persistentAggregate';
    const factory = checkOperation(call, state, ['makeState']) as StateFactory;
    const aggregator = aggregatorOf(call, parseCall(call, given, end.node.fields));
    const detail = [nameOf(state), nameOf(aggregator.operation)].filter(Boolean).join(', ');
    return new TridentState(
      flow,
      flow.write(call, detail, [end], () => persistentAggregate(flow, end, key, factory, aggregator)),
    );
  }

  /** Adds what a state says of each tuple. A task asks only its own part of the state, so group as the state is grouped. */
  stateQuery(state: TridentState, inputFields: Inputs, query: QueryFunction, outputFields: string[]): Stream;
  stateQuery(state: TridentState, query: QueryFunction, outputFields: string[]): Stream;
  stateQuery(state: TridentState, ...given: unknown[]): Stream {
    const { flow, end, key } = this;
    const { fields } = end.node;
    if (!(state instanceof TridentState) || state.flow !== flow) {
      throw new ProgramError(
        msg(
          "stateQuery takes what this topology's persistentAggregate, partitionPersist or newStaticState returned, not {given}.",
          {
            given: nameOf(state) || preview(state),
          },
        ),
      );
    }
    const { inputs, operation, outputs } = parseCall('stateQuery', given, fields);
    checkOperation('stateQuery', operation, ['batchRetrieve', 'execute']);
    const added = checkOutputs('stateQuery', outputs);
    const processor = new Query(new Projection(fields, inputs ?? []), [operation], added);
    const last = flow.write('stateQuery', nameOf(operation), [end], () => {
      const from = key ? flow.partition(end, { kind: 'fields', fields: key }) : end;
      return flow.add([from], [...fields, ...added], { processor, state: state.end.node });
    });
    last.written.reads = state.end.written.id;
    return new Stream(flow, last);
  }
}

/** A stream of batches. Each operation gives a new stream, and one stream may be gone on from any number of times. */
export class Stream extends Aggregatable {
  /** Names the operations that follow. Their bolts take the name. */
  name(name: string): Stream {
    return new Stream(this.flow, { ...this.end, name: checkName('name(name)', name) });
  }

  /** The tasks for the bolt that the operation before it is in. Right after a repartition it has no effect. */
  parallelismHint(hint: number): this {
    this.end.node.hint = checkNumber('parallelismHint', hint, { min: 1, whole: true });
    return this;
  }

  /** Runs a function, which sees only `inputFields`. Each of its emits gives the tuple with `outputFields` added. */
  each(inputFields: Inputs, operation: AnyFunction, outputFields: string[]): Stream;
  each(operation: AnyFunction, outputFields: string[]): Stream;
  each(inputFields: Inputs, filter: Filter | Filter['isKeep']): Stream;
  each(...given: unknown[]): Stream {
    const { fields } = this.end.node;
    const { inputs, operation, outputs } = parseCall('each', given, fields);
    const seen = new Projection(fields, inputs ?? []);
    if (!outputs && !hasMethod(operation, 'execute'))
      return this.step(
        'each',
        operation,
        fields,
        new Keep(seen, [checkOperation('each', operation, ['isKeep'])]),
      );
    const added = checkOutputs('each', outputs);
    const own = checkOperation('each', operation, ['execute']);
    if (own !== operation && operation.length === 0)
      throw new ProgramError(
        msg('each takes an instance, and copies it for each task. Leave out the () => before it.'),
      );
    return this.step('each', operation, [...fields, ...added], new Each(seen, [own], added));
  }

  /** Keeps the tuples that a filter passes. With no `inputFields`, it sees them all. */
  filter(inputFields: Inputs, filter: Filter | Filter['isKeep']): Stream;
  filter(filter: Filter | Filter['isKeep']): Stream;
  filter(...given: unknown[]): Stream {
    const { fields } = this.end.node;
    const { inputs, operation } = parseCall('filter', given, fields);
    const seen = new Projection(fields, inputs ?? fields);
    return this.step(
      'filter',
      operation,
      fields,
      new Keep(seen, [checkOperation('filter', operation, ['isKeep'])]),
    );
  }

  /** Replaces each tuple with another. It has the same fields, unless `outputFields` names new ones. */
  map(operation: MapFunction | MapFunction['execute'], outputFields?: string[]): Stream {
    return this.replace('map', operation, outputFields);
  }

  /** Replaces each tuple with any number of others. */
  flatMap(operation: FlatMapFunction | FlatMapFunction['execute'], outputFields?: string[]): Stream {
    return this.replace('flatMap', operation, outputFields);
  }

  /** Looks at each tuple, and changes nothing. */
  peek(consumer: Consumer | Consumer['accept']): Stream {
    const { fields } = this.end.node;
    const own = checkOperation('peek', consumer, ['accept']) as Consumer;
    return this.step('peek', consumer, fields, new Peek(new Projection(fields, fields), [own]));
  }

  /** Keeps only these fields. */
  project(fields: string[]): Stream {
    const kept = checkSelection('project', fields, this.end.node.fields);
    return this.write('project', kept.join(', '), () => this.flow.project(this.end, kept));
  }

  /** Has the aggregate or query that follows work key by key. Equal keys go to the same task. */
  groupBy(fields: string[]): GroupedStream {
    const key = checkSelection('groupBy', fields, this.end.node.fields);
    return new GroupedStream(this.flow, this.write('groupBy', key.join(', '), () => this.end).end, key);
  }

  /** Sends equal values of these fields to the same task. */
  partitionBy(fields: string[]): Stream {
    const key = checkSelection('partitionBy', fields, this.end.node.fields);
    return this.repartition('partitionBy', { kind: 'fields', fields: key }, key.join(', '));
  }

  /** Spreads the tuples evenly over the next bolt's tasks. */
  shuffle(): Stream {
    return this.repartition('shuffle', { kind: 'shuffle' });
  }

  /** The same, but among the tasks in the sender's worker if there are any. */
  localOrShuffle(): Stream {
    return this.repartition('localOrShuffle', { kind: 'localOrShuffle' });
  }

  /** Sends every tuple to every task. */
  broadcast(): Stream {
    return this.repartition('broadcast', { kind: 'all' });
  }

  /** Sends every tuple to the first task. */
  global(): Stream {
    return this.repartition('global', GLOBAL);
  }

  /** Sends all of a batch to one task, and the next batch to the next. */
  batchGlobal(): Stream {
    return this.repartition('batchGlobal', BATCH_GLOBAL);
  }

  /** Starts a new bolt, in which each task takes the tuples of one task before it. */
  identityPartition(): Stream {
    return this.repartition('identityPartition', IDENTITY);
  }

  /** Lets a grouping of your own choose the tasks. The first of the values that it is given is the batch's id. */
  partition(grouping: CustomStreamGrouping): Stream {
    return this.repartition(
      'partition',
      { kind: 'custom', grouping: checkCustomGrouping(grouping) },
      nameOf(grouping),
    );
  }

  /** One result for each task's share of each batch, even an empty one. Only `outputFields` remain. */
  partitionAggregate(inputFields: Inputs, aggregator: AnyAggregator, outputFields: string[]): Stream;
  partitionAggregate(aggregator: AnyAggregator, outputFields: string[]): Stream;
  partitionAggregate(...given: unknown[]): Stream {
    return this.chainedAgg().add('partitionAggregate', given).chainEnd();
  }

  /** Has an updater write each task's share of each batch to that task's state, in the commit. */
  partitionPersist(
    state: AnyFactory,
    inputFields: Inputs,
    updater: StateUpdater | StateUpdater['updateState'],
    outputFields?: string[],
  ): TridentState;
  partitionPersist(
    state: AnyFactory,
    updater: StateUpdater | StateUpdater['updateState'],
    outputFields?: string[],
  ): TridentState;
  partitionPersist(state: AnyFactory, ...given: unknown[]): TridentState {
    const { flow, end } = this;
    const call = 'partitionPersist';
    const factory = checkOperation(call, state, ['makeState']) as StateFactory;
    const parsed = parseCall(call, given, end.node.fields);
    const operation = checkOperation(call, parsed.operation, ['updateState']);
    const detail = [nameOf(state), nameOf(operation)].filter(Boolean).join(', ');
    return new TridentState(
      flow,
      flow.write(call, detail, [end], () => persist(flow, end, factory, { ...parsed, operation })),
    );
  }

  /** Keeps the tuple with the least value of a field, in each task's share of each batch. */
  minBy(field: string, comparator: Comparator = javaOrder): Stream {
    return this.first('minBy', field, comparator);
  }

  /** Keeps the tuple with the greatest value of a field, in each task's share of each batch. */
  maxBy(field: string, comparator: Comparator = javaOrder): Stream {
    return this.first('maxBy', field, comparator);
  }

  /** As `minBy`, with a comparison of whole tuples. */
  min(comparator: Comparator<TridentTuple>): Stream {
    return this.first('min', null, comparator);
  }

  /** As `maxBy`, with a comparison of whole tuples. */
  max(comparator: Comparator<TridentTuple>): Stream {
    return this.first('max', null, comparator);
  }

  applyAssembly(assembly: Assembly | Assembly['apply']): Stream {
    return (checkOperation('applyAssembly', assembly, ['apply']) as Assembly).apply(this);
  }

  private write(call: string, detail: string, addSteps: () => End): Stream {
    return new Stream(this.flow, this.flow.write(call, detail, [this.end], addSteps));
  }

  private step(call: string, operation: unknown, fields: string[], processor: Processor): Stream {
    return this.write(call, nameOf(operation), () => this.flow.add([this.end], fields, { processor }));
  }

  private repartition(call: string, partitioning: Partitioning, detail = ''): Stream {
    return this.write(call, detail, () => this.flow.partition(this.end, partitioning));
  }

  private replace(call: 'map' | 'flatMap', operation: Value, outputFields?: string[]): Stream {
    const { fields } = this.end.node;
    const own = checkOperation(call, operation, ['execute']);
    const outputs = parseCall(call, [own, outputFields], fields).outputs ?? fields;
    return this.step(
      call,
      operation,
      outputs,
      new Replace(new Projection(fields, fields), [own], outputs, call === 'flatMap'),
    );
  }

  private first(call: string, field: string | null, comparator: Comparator): Stream {
    const { fields } = this.end.node;
    if (field !== null) checkSelection(call, [field], fields);
    const operation = new First(
      1,
      field,
      checkOperation<Value>(call, comparator, ['compare']),
      call.startsWith('max'),
      'later',
    );
    const link: Link = { kind: 'general', operation, inputs: fields, outputs: fields };
    return this.write(call, field ?? '', () => aggregate(this.flow, this.end, null, 'partition', [link]));
  }
}

/** A stream after `groupBy`. */
export class GroupedStream extends Aggregatable {
  /** Names the operations that follow. Their bolts take the name. */
  name(name: string): GroupedStream {
    return new GroupedStream(this.flow, this.toStream().name(name).end, this.key);
  }

  /** As on a stream. The result is still grouped. */
  each(inputFields: Inputs, operation: AnyFunction, outputFields: string[]): GroupedStream {
    return new GroupedStream(
      this.flow,
      this.toStream().each(inputFields, operation, outputFields).end,
      this.key,
    );
  }

  /** One result for each key in each task's share of a batch, with no repartition. The result is still grouped. */
  partitionAggregate(inputFields: Inputs, aggregator: AnyAggregator, outputFields: string[]): GroupedStream {
    const { end } = this.chainedAgg().partitionAggregate(inputFields, aggregator, outputFields).chainEnd();
    return new GroupedStream(this.flow, end, this.key);
  }

  getGroupFields(): string[] {
    return [...(this.key ?? [])];
  }

  /** The stream as it was before `groupBy`. */
  toStream(): Stream {
    return new Stream(this.flow, this.end);
  }
}

export class ChainedAggregatorDeclarer {
  private readonly links: Link[] = [];
  private call = 'aggregate';

  /** @internal */
  constructor(
    private readonly flow: Flow,
    private readonly end: End,
    private readonly key: string[] | null,
  ) {}

  aggregate(inputFields: Inputs, aggregator: AnyAggregator, outputFields: string[]): this;
  aggregate(aggregator: AnyAggregator, outputFields: string[]): this;
  aggregate(...given: unknown[]): this {
    return this.add('aggregate', given);
  }

  partitionAggregate(inputFields: Inputs, aggregator: AnyAggregator, outputFields: string[]): this;
  partitionAggregate(aggregator: AnyAggregator, outputFields: string[]): this;
  partitionAggregate(...given: unknown[]): this {
    return this.add('partitionAggregate', given);
  }

  chainEnd(): Stream {
    const { flow, end, key, links, call } = this;
    const scope: Scope = call === 'aggregate' ? 'batch' : 'partition';
    const detail = links
      .map(({ operation }) => nameOf(operation))
      .filter(Boolean)
      .join(', ');
    return new Stream(
      flow,
      flow.write(call, detail, [end], () => aggregate(flow, end, key, scope, links)),
    );
  }

  /** @internal */
  add(call: string, given: unknown[]): this {
    if (this.links.length > 0 && call !== this.call)
      throw new ProgramError(msg('A chain has either aggregate or partitionAggregate, and not both.'));
    this.call = call;
    this.links.push(aggregatorOf(call, parseCall(call, given, this.end.node.fields)));
    return this;
  }
}

/** A state that streams can query. */
export class TridentState {
  /** @internal */
  constructor(
    /** @internal */ readonly flow: Flow,
    /** @internal */ readonly end: End,
  ) {}

  /** What each commit changed: the keys that it touched with their new values, or whatever an updater emitted. */
  newValuesStream(): Stream {
    if (this.end.node.processor) return new Stream(this.flow, this.end);
    throw new ProgramError(msg('Nothing writes to a static state, so it has no new values.'));
  }

  /** The tasks that the state is split among. */
  parallelismHint(hint: number): this {
    new Stream(this.flow, this.end).parallelismHint(hint);
    return this;
  }
}
