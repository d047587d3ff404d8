/** The kinds of spout that `newStream` takes, besides a plain one. Any method that a running task calls may be async. */
import type { MaybeAsync } from '../../api/components';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import type { Value } from '../../api/tuple';
import type { TridentCollector } from '../api/operations';
import type { TransactionAttempt } from '../batches/batch-id';
import type { BatchLimit } from '../events';
import type { Awaitable } from '../../api/waiting';

export interface ITridentDataSource {
  /** The names of the fields that it emits. */
  getOutputFields(): string[];
  getComponentConfiguration?(): Record<string, unknown> | Config | null;
}

/** The simplest kind. It is transactional if it always emits the same tuples for one txid. */
export interface IBatchSpout extends ITridentDataSource {
  open?(conf: Config, context: TopologyContext): MaybeAsync;
  /** Emits this task's share of a batch. A replay asks for the same txid again. */
  emitBatch(txid: number, collector: TridentCollector): MaybeAsync;
  /** The batch has committed, and will not be asked for again. */
  ack?(txid: number): MaybeAsync;
  close?(): MaybeAsync;
}

/** One part of a source. A number or a string will do as well. */
export interface ISpoutPartition {
  getId(): string;
}

export interface PartitionCoordinator<Partitions = Value> {
  /** Says which partitions there are, in any form that `getOrderedPartitions` can read. */
  getPartitionsForBatch(): Awaitable<Partitions>;
  /** Whether this batch may start yet. */
  isReady?(txid: number): Awaitable<boolean>;
  close?(): MaybeAsync;
}

/** Reads on from where the batch before ended. `Meta` says where, and Trident keeps it in ZooKeeper. */
export interface OpaqueEmitter<Partitions = Value, Partition = Value, Meta = Value> {
  /** Lists all partitions, in the same order in every task. */
  getOrderedPartitions(all: Partitions): Awaitable<Partition[]>;
  /** Picks this task's. By default they are dealt in turn. */
  getPartitionsForTask?(taskIndex: number, tasks: number, all: Partition[]): Partition[];
  /** Is told this task's partitions, whenever they change. */
  refreshPartitions?(own: Partition[]): MaybeAsync;
  /** Emits a batch, and says for each partition what it took. `last` has the same for the batch before, or null at first. */
  emitBatchNew(
    tx: TransactionAttempt,
    collector: TridentCollector,
    partitions: Set<Partition>,
    last: Map<Partition, Meta | null>,
  ): Awaitable<Map<Partition, Meta>>;
  /** Teacup's own: a batch that took this from the partition has committed. */
  success?(partition: Partition, meta: Meta): MaybeAsync;
  close?(): MaybeAsync;
  /** @internal */
  reachedLimit?: BatchLimit | null;
}

export interface TransactionalEmitter<
  Partitions = Value,
  Partition = Value,
  Meta = Value,
> extends OpaqueEmitter<Partitions, Partition, Meta> {
  /** Emits again exactly what `emitBatchNew` took from this partition. */
  reEmitPartitionBatch(
    tx: TransactionAttempt,
    collector: TridentCollector,
    partition: Partition,
    meta: Meta,
  ): MaybeAsync;
}

/** An opaque spout. Each record is in just one batch that commits, but a replay may have other records than the first attempt. */
export interface IOpaquePartitionedTridentSpout<
  Partitions = Value,
  Partition = Value,
  Meta = Value,
> extends ITridentDataSource {
  getCoordinator(conf: Config, context: TopologyContext): Awaitable<PartitionCoordinator<Partitions>>;
  getEmitter(conf: Config, context: TopologyContext): Awaitable<OpaqueEmitter<Partitions, Partition, Meta>>;
}

/** A transactional spout. A replay has exactly the records of the first attempt. */
export interface IPartitionedTridentSpout<
  Partitions = Value,
  Partition = Value,
  Meta = Value,
> extends IOpaquePartitionedTridentSpout<Partitions, Partition, Meta> {
  getEmitter(
    conf: Config,
    context: TopologyContext,
  ): Awaitable<TransactionalEmitter<Partitions, Partition, Meta>>;
}

export interface BatchCoordinator<Meta = Value> {
  /** Decides what a batch is. `current` is null unless this is a replay. The result is kept in ZooKeeper. */
  initializeTransaction?(txid: number, previous: Meta | null, current: Meta | null): Awaitable<Meta>;
  /** Whether this batch may start yet. */
  isReady?(txid: number): Awaitable<boolean>;
  success?(txid: number): MaybeAsync;
  close?(): MaybeAsync;
}

export interface BatchEmitter<Meta = Value> {
  emitBatch(tx: TransactionAttempt, meta: Meta, collector: TridentCollector): MaybeAsync;
  /** Called in the commit, and only in an `ICommitterTridentSpout`. */
  commit?(tx: TransactionAttempt): MaybeAsync;
  success?(tx: TransactionAttempt): MaybeAsync;
  close?(): MaybeAsync;
  /** @internal Set if the latest batch was as large as one may be. */
  readonly reachedLimit?: BatchLimit | null;
}

/** The most general kind, which all the others are turned into. Its class must say `implements ITridentSpout`. */
export interface ITridentSpout<Meta = Value> extends ITridentDataSource {
  getCoordinator(stream: string, conf: Config, context: TopologyContext): Awaitable<BatchCoordinator<Meta>>;
  getEmitter(stream: string, conf: Config, context: TopologyContext): Awaitable<BatchEmitter<Meta>>;
}

/** The same, with an emitter that takes part in the commit. */
export type ICommitterTridentSpout<Meta = Value> = ITridentSpout<Meta>;

/** @internal */
export type BatchSource = Omit<ITridentSpout, keyof ITridentDataSource>;
