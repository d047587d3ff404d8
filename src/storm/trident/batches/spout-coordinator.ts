import type { Steps } from '../../../kernel/promises/async-function';
import type { BasicOutputCollector } from '../../api/collectors';
import { BaseBasicBolt } from '../../api/basic-bolt';
import type { MaybeAsync, OutputFieldsDeclarer } from '../../api/components';
import { Config } from '../../api/config';
import type { Tuple } from '../../api/tuple';
import type { BatchCoordinator, BatchSource } from '../spouts/spout';
import { awaited, promptly } from '../../api/waiting';
import { BATCH } from './streams';
import { TxidLog, zooKeeperPath } from './txid-log';

/** Decides once what all of a spout's tasks must agree on for a batch, such as which partitions there are. */
export class SpoutCoordinator extends BaseBasicBolt {
  private coordinator!: BatchCoordinator;
  private log!: TxidLog;

  constructor(
    private readonly name: string,
    private readonly spout: BatchSource,
  ) {
    super();
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declareStream(BATCH, ['tx', 'metadata']);
  }

  override getComponentConfiguration(): Record<string, unknown> {
    return { [Config.TOPOLOGY_MAX_TASK_PARALLELISM]: 1 };
  }

  override prepare(conf: Config): MaybeAsync {
    return promptly(this.open(conf));
  }

  execute(tuple: Tuple, collector: BasicOutputCollector): MaybeAsync {
    const id = tuple.getValue(0);
    if (tuple.isTick()) return;
    return promptly(
      tuple.getSourceStreamId() === BATCH ? this.begin(id, collector) : this.end(Number.parseInt(id)),
    );
  }

  override cleanup(): MaybeAsync {
    return this.coordinator.close?.();
  }

  private *open(conf: Config): Steps<void> {
    this.coordinator = yield* awaited(this.spout.getCoordinator(this.name, conf, this.context));
    this.log = yield* TxidLog.open(this.context.zooKeeper, zooKeeperPath(this.name, 'coordinator/meta'));
  }

  private *begin(id: string, collector: BasicOutputCollector): Steps<void> {
    const { coordinator, log } = this;
    const txid = Number.parseInt(id);
    const metadata =
      (yield* awaited(coordinator.initializeTransaction?.(txid, log.before(txid), log.get(txid)))) ?? null;
    yield log.set(txid, metadata);
    collector.emit(BATCH, [id, metadata]);
  }

  private *end(txid: number): Steps<void> {
    yield* this.log.cleanUpTo(txid);
    yield* awaited(this.coordinator.success?.(txid));
  }
}
