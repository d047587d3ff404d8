import { msg } from '../../../kernel/message';
import type { Steps } from '../../../kernel/promises/async-function';
import { ProgramError } from '../../../kernel/source';
import { BY_GROUPING } from '../../api/collectors';
import type { IRichSpout, MaybeAsync } from '../../api/components';
import { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import { spoutOf } from '../../api/instances';
import type { TridentCollector } from '../api/operations';
import type { TransactionAttempt } from '../batches/batch-id';
import type { BatchLimit } from '../events';
import { awaited, promptly } from '../../api/waiting';
import type { BatchEmitter } from './spout';

/** Makes batches of a plain spout by polling it. Nothing makes a replay the same, so no state can be exact with it. */
export class PlainEmitter implements BatchEmitter {
  reachedLimit: BatchLimit | null = null;
  private collector: TridentCollector | null = null;
  private emits = 0;
  /** The message ids of each batch that has not committed, and those of the latest. */
  private readonly pending = new Map<number, unknown[]>();
  private ids: unknown[] = [];

  constructor(
    private readonly spout: IRichSpout,
    private readonly conf: Config,
    private readonly context: TopologyContext,
  ) {}

  emitBatch(tx: TransactionAttempt, _meta: unknown, collector: TridentCollector): MaybeAsync {
    return promptly(this.poll(tx.getTransactionId(), collector));
  }

  success(tx: TransactionAttempt): MaybeAsync {
    return promptly(this.answer('ack', (txid) => txid <= tx.getTransactionId()));
  }

  close(): MaybeAsync {
    return this.spout.close?.();
  }

  private *poll(txid: number, collector: TridentCollector): Steps<void> {
    yield* this.answer('fail', (other) => other === txid);
    const isFirst = this.collector === null;
    this.collector = collector;
    this.pending.set(txid, (this.ids = []));
    if (isFirst) yield* awaited(this.open());
    const name = Config.TOPOLOGY_SPOUT_MAX_BATCH_SIZE;
    const [tuples, before] = [this.conf.get(name), this.emits];
    // As in Storm, the emits of earlier batches count here too, so a quiet spout is still polled many times.
    for (let polls = 0; polls < tuples && this.emits >= polls - 1; polls++)
      yield* awaited(this.spout.nextTuple());
    this.reachedLimit = this.emits - before >= tuples ? { name, tuples } : null;
  }

  private *answer(callback: 'ack' | 'fail', isMeant: (txid: number) => boolean): Steps<void> {
    for (const [txid, ids] of [...this.pending].filter(([one]) => isMeant(one))) {
      this.pending.delete(txid);
      for (const id of ids) yield* awaited(this.spout[callback]?.(id));
    }
  }

  private open(): MaybeAsync {
    return spoutOf(this.spout, this.conf, this.context, {
      emit: (task, _stream, values, id) => {
        if (task !== BY_GROUPING) throw new ProgramError(msg('Trident does not support direct streams.'));
        if (id !== undefined && id !== null) this.ids.push(id);
        this.emits++;
        this.collector?.emit(values);
        return [];
      },
      pendingCount: () => this.pending.size,
      reportError: (error) => this.collector?.reportError(error),
    }).start();
  }
}
