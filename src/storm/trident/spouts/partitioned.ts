/**
 * Transactional and opaque spouts differ in when they note what a batch took from each partition. A transactional
 * one does so at once, and is held to it in every replay. An opaque one does so only in the commit, so a replay is
 * free to read afresh from where the batch before ended.
 */
import { dequal } from 'dequal';
import { msg } from '../../../kernel/message';
import type { Steps } from '../../../kernel/promises/async-function';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import type { TopologyContext } from '../../api/context';
import type { Value } from '../../api/tuple';
import { checkOperation, hasMethod } from '../api/arguments';
import type { TridentCollector } from '../api/operations';
import type { TransactionAttempt } from '../batches/batch-id';
import { TxidLog, zooKeeperPath } from '../batches/txid-log';
import type { BatchLimit } from '../events';
import { andThen, awaited, promptly } from '../../api/waiting';
import type { BatchEmitter, IPartitionedTridentSpout, BatchSource, TransactionalEmitter } from './spout';

/** In older versions of Storm an emitter had methods for one partition at a time, and most books show those. */
type Emitter = TransactionalEmitter &
  Record<'emitPartitionBatch' | 'emitPartitionBatchNew', (...given: Value[]) => Value>;

interface Share {
  partition: Value;
  id: string;
  log: TxidLog;
}

function idOf(partition: Value): string {
  if (hasMethod(partition, 'getId')) return String(partition.getId());
  if (typeof partition !== 'object') return String(partition);
  throw new ProgramError(
    msg('A partition is a number, a string, or an object with a getId method, not {given}.', {
      given: preview(partition),
    }),
  );
}

abstract class PartitionedEmitter implements BatchEmitter {
  protected shares: Share[] = [];
  private known: { partitions: Value } | null = null;

  constructor(
    protected readonly emitter: Emitter,
    private readonly stream: string,
    private readonly context: TopologyContext,
  ) {}

  get reachedLimit(): BatchLimit | null {
    return this.emitter.reachedLimit ?? null;
  }

  protected abstract emit(tx: TransactionAttempt, collector: TridentCollector): Steps<void>;

  emitBatch(tx: TransactionAttempt, partitions: Value, collector: TridentCollector): MaybeAsync {
    return andThen(promptly(this.takeShares(partitions)), () => promptly(this.emit(tx, collector)));
  }

  success(tx: TransactionAttempt): MaybeAsync {
    return promptly(this.forgetBefore(tx.getTransactionId()));
  }

  close(): MaybeAsync {
    return this.emitter.close?.();
  }

  /** Gives what it took from each of these. */
  protected *emitNew(
    tx: TransactionAttempt,
    collector: TridentCollector,
    last: Map<Value, Value>,
  ): Steps<Map<Value, Value>> {
    const { emitter } = this;
    let taken = new Map<Value, Value>();
    if (hasMethod(emitter, 'emitBatchNew')) {
      taken = yield* awaited(emitter.emitBatchNew(tx, collector, new Set(last.keys()), last));
    } else {
      const emitOne = emitter.emitPartitionBatchNew ?? emitter.emitPartitionBatch;
      for (const [partition, meta] of last)
        taken.set(partition, yield* awaited(emitOne.call(emitter, tx, collector, partition, meta)));
    }
    if (taken instanceof Map) return taken;
    throw new ProgramError(
      msg('emitBatchNew must return a Map that says what it took from each partition, not {given}.', {
        given: preview(taken),
      }),
    );
  }

  private *takeShares(partitions: Value): Steps<void> {
    if (this.known && dequal(this.known.partitions, partitions)) return;
    const { emitter, context } = this;
    const [index, tasks] = [
      context.getThisTaskIndex(),
      context.getComponentTasks(context.getThisComponentId()).length,
    ];
    const all = yield* awaited(emitter.getOrderedPartitions(partitions));
    const own =
      emitter.getPartitionsForTask?.(index, tasks, all) ?? all.filter((_, place) => place % tasks === index);
    this.shares = [];
    for (const partition of own) {
      const id = idOf(partition);
      const log = yield* TxidLog.open(
        context.zooKeeper,
        zooKeeperPath(this.stream, `user/${encodeURIComponent(id)}`),
      );
      this.shares.push({ partition, id, log });
    }
    yield* awaited(emitter.refreshPartitions?.(own));
    this.known = { partitions };
  }

  private *forgetBefore(txid: number): Steps<void> {
    for (const { partition, log } of this.shares) {
      yield* log.cleanUpTo(txid);
      if (log.get(txid) !== null) yield* awaited(this.emitter.success?.(partition, log.get(txid)));
    }
  }
}

class Transactional extends PartitionedEmitter {
  protected *emit(tx: TransactionAttempt, collector: TridentCollector): Steps<void> {
    const { emitter, shares } = this;
    const txid = tx.getTransactionId();
    const emitAgain = emitter.reEmitPartitionBatch ?? emitter.emitPartitionBatch;
    for (const { partition, log } of shares)
      if (log.get(txid) !== null)
        yield* awaited(emitAgain.call(emitter, tx, collector, partition, log.get(txid)));
    // If a later batch came first, that has the records, and this one stays empty.
    const fresh = shares.filter(({ log }) => !log.hasReached(txid));
    if (fresh.length === 0) return;
    const taken = yield* this.emitNew(
      tx,
      collector,
      new Map(fresh.map(({ partition, log }) => [partition, log.before(txid)])),
    );
    for (const { partition, log } of fresh) yield log.set(txid, taken.get(partition) ?? null);
  }
}

class Opaque extends PartitionedEmitter {
  /** What each batch that has yet to commit took, by the partitions' ids. */
  private readonly uncommitted = new Map<number, Map<string, Value>>();

  commit(tx: TransactionAttempt): MaybeAsync {
    return promptly(this.note(tx.getTransactionId()));
  }

  protected *emit(tx: TransactionAttempt, collector: TridentCollector): Steps<void> {
    const { shares, uncommitted } = this;
    const txid = tx.getTransactionId();
    for (const { log } of shares) yield* log.remove((other) => other === txid);
    const previous = uncommitted.get(txid - 1);
    const last = new Map(
      shares.map(({ partition, id, log }) => [partition, previous?.get(id) ?? log.before(txid)]),
    );
    const taken = yield* this.emitNew(tx, collector, last);
    uncommitted.set(
      txid,
      new Map(shares.map(({ partition, id }) => [id, taken.get(partition) ?? last.get(partition)])),
    );
  }

  private *note(txid: number): Steps<void> {
    const taken = this.uncommitted.get(txid);
    this.uncommitted.delete(txid);
    for (const { id, log } of this.shares) if (taken?.has(id)) yield log.set(txid, taken.get(id));
  }
}

export function partitionedSpout(spout: IPartitionedTridentSpout): BatchSource {
  return {
    getCoordinator: (_stream, conf, context) =>
      andThen(spout.getCoordinator(conf, context), (coordinator) => ({
        initializeTransaction: (_txid, _previous, current) => current ?? coordinator.getPartitionsForBatch(),
        isReady: (txid) => coordinator.isReady?.(txid) ?? true,
        close: () => coordinator.close?.(),
      })),
    getEmitter: (stream, conf, context) =>
      andThen(spout.getEmitter(conf, context), (emitter) => {
        const emits = hasMethod(emitter, 'emitPartitionBatch') ? 'emitPartitionBatch' : 'emitBatchNew';
        checkOperation('getEmitter', emitter, ['getOrderedPartitions', emits]);
        const replays =
          hasMethod(emitter, 'reEmitPartitionBatch') || hasMethod(emitter, 'emitPartitionBatchNew');
        return new (replays ? Transactional : Opaque)(emitter as Emitter, stream, context);
      }),
  };
}
