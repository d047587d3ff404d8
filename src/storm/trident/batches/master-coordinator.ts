/**
 * The only real spout of a group of streams. It emits no data, only the ids of batches, and Storm's ordinary acking
 * tells it how each went. A batch is two trees. `$batch` has it processed, which several batches may be at once.
 * `$commit` has it written, which happens strictly in order. If either fails, the whole batch is tried again.
 */
import type { Steps } from '../../../kernel/promises/async-function';
import type { Problem } from '../../../kernel/source';
import { BaseRichSpout } from '../../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../../api/components';
import { Config } from '../../api/config';
import { tell } from '../events';
import type { Phase } from '../events';
import type { BatchCoordinator, BatchSource } from '../spouts/spout';
import { awaited, promptly } from '../../api/waiting';
import { parseBatchId } from './batch-id';
import { BATCH, COMMIT, SUCCESS } from './streams';
import { zooKeeperPath } from './txid-log';

export class MasterBatchCoordinator extends BaseRichSpout {
  /** The oldest batch that has not committed. */
  private currentTxid = 1;
  /** The latest attempt at each batch from there on. */
  private attempts = new Map<number, number>();
  private readonly inFlight = new Map<number, Phase>();
  private readonly coordinators: BatchCoordinator[] = [];
  private mostInFlight = 1;
  private intervalMs = 0;
  private nextStartMs = 0;
  private active = true;

  /** `spouts` are by the names of their streams. */
  constructor(
    private readonly group: string,
    private readonly spouts: Map<string, BatchSource>,
    readonly warningsAtSubmit: () => Problem[],
  ) {
    super();
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    for (const stream of [BATCH, COMMIT, SUCCESS]) declarer.declareStream(stream, ['tx']);
  }

  override getComponentConfiguration(): Record<string, unknown> {
    return { [Config.TOPOLOGY_MAX_TASK_PARALLELISM]: 1 };
  }

  override open(conf: Config): MaybeAsync {
    this.mostInFlight = conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING) ?? 1;
    this.intervalMs = conf.get(Config.TOPOLOGY_TRIDENT_BATCH_EMIT_INTERVAL_MILLIS);
    return promptly(this.resume(conf));
  }

  nextTuple(): MaybeAsync {
    return promptly(this.goOn());
  }

  idleUntilMs(): number | null {
    const nowMs = this.context.runTimeMs();
    if (this.inFlight.size === this.mostInFlight) return nowMs + 1000;
    return nowMs < this.nextStartMs ? this.nextStartMs : null;
  }

  override ack(id: string): MaybeAsync {
    const txid = this.txidInFlight(id);
    if (txid === null) return;
    if (this.inFlight.get(txid) === 'committing') return promptly(this.succeed(txid));
    this.setPhase(txid, 'processed');
    return promptly(this.goOn());
  }

  /** Later batches may have been built on this one's tuples, so they all start over too. */
  override fail(id: string): MaybeAsync {
    const failed = this.txidInFlight(id);
    if (failed === null) return;
    for (const txid of [...this.inFlight.keys()].filter((other) => other >= failed)) {
      this.setPhase(txid, txid === failed ? 'failed' : 'abandoned');
      this.inFlight.delete(txid);
    }
    return promptly(this.goOn());
  }

  override activate(): void {
    this.active = true;
  }

  override deactivate(): void {
    this.active = false;
  }

  private *resume(conf: Config): Steps<void> {
    for (const [stream, spout] of this.spouts) {
      const saved = yield* awaited(this.context.zooKeeper.getChildren(zooKeeperPath(stream, 'coordinator')));
      this.currentTxid = Math.max(this.currentTxid, saved.get('currtx') ?? 1);
      for (const [txid, attempt] of Object.entries<number>(saved.get('currattempts') ?? {}))
        if (attempt > (this.attempts.get(Number(txid)) ?? -1)) this.attempts.set(Number(txid), attempt);
      this.coordinators.push(yield* awaited(spout.getCoordinator(stream, conf, this.context)));
    }
    this.attempts = new Map([...this.attempts].filter(([txid]) => txid >= this.currentTxid));
  }

  /** Commits the oldest batch if it is ready for that, and starts another if there is room. */
  private *goOn(): Steps<void> {
    if (this.inFlight.get(this.currentTxid) === 'processed')
      this.send(COMMIT, this.currentTxid, 'committing');
    const txid = this.currentTxid + this.inFlight.size;
    const nowMs = this.context.runTimeMs();
    if (!this.active || this.inFlight.size === this.mostInFlight || nowMs < this.nextStartMs) return;
    if (!(yield* this.isReady(txid))) return;
    this.nextStartMs = nowMs + this.intervalMs;
    this.attempts.set(txid, (this.attempts.get(txid) ?? -1) + 1);
    yield* this.save('currattempts', Object.fromEntries(this.attempts));
    this.send(BATCH, txid, 'processing');
  }

  private *succeed(txid: number): Steps<void> {
    const id = this.idOf(txid);
    this.setPhase(txid, 'committed');
    this.inFlight.delete(txid);
    this.attempts.delete(txid);
    yield* this.save('currtx', (this.currentTxid = txid + 1));
    this.collector.emit(SUCCESS, [id]);
    yield* this.goOn();
  }

  private *isReady(txid: number): Steps<boolean> {
    for (const coordinator of this.coordinators)
      if (yield* awaited(coordinator.isReady?.(txid) ?? true)) return true;
    return false;
  }

  private *save(name: string, data: unknown): Steps<void> {
    for (const stream of this.spouts.keys())
      yield this.context.zooKeeper.setData(zooKeeperPath(stream, `coordinator/${name}`), data);
  }

  private send(stream: string, txid: number, phase: Phase): void {
    this.setPhase(txid, phase);
    this.collector.emit(stream, [this.idOf(txid)], this.idOf(txid));
  }

  private setPhase(txid: number, phase: Phase): void {
    this.inFlight.set(txid, phase);
    tell(parseBatchId(this.idOf(txid), this.group), { kind: 'phase', phase });
  }

  private idOf(txid: number): string {
    return `${txid}:${this.attempts.get(txid)}`;
  }

  /** Null for an attempt that has been given up. */
  private txidInFlight(id: string): number | null {
    const txid = Number.parseInt(id);
    return this.inFlight.has(txid) && this.idOf(txid) === id ? txid : null;
  }
}
