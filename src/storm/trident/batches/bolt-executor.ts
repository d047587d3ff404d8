/**
 * How a task knows that it has all of a batch. Each task upstream tells it how many tuples it sent, even if none.
 * When all have told, and the numbers add up, it finishes the batch and tells those downstream in its turn.
 * A task that writes a state also waits for `$commit`.
 */
import { showAs } from '../../../kernel/inspect/holder';
import { byName } from '../../../kernel/inspect/shown';
import type { Steps } from '../../../kernel/promises/async-function';
import { sumOf } from '../../../kernel/totals';
import { BaseRichBolt } from '../../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../../api/components';
import { Config } from '../../api/config';
import type { GlobalStreamId } from '../../api/stream';
import type { Tuple } from '../../api/tuple';
import { tell } from '../events';
import { promptly } from '../../api/waiting';
import { parseBatchId } from './batch-id';
import { BatchOutput, downstreamTasks } from './batch-output';
import { COMMIT, coordStream } from './streams';
import type { BatchRun, Subtopology } from './subtopology';

/** A bolt's part in one group of streams. */
export interface Role {
  group: string;
  /** The streams of data that it takes. */
  streams: string[];
  /** The components that they come from. Of a DRPC spout, only one task has each request. */
  sources: { id: string; isSingle: boolean }[];
  /** The master coordinator, if the bolt writes a state. */
  master: string | null;
}

interface Duty extends Role {
  upstreamTasks: number;
  downstream: number[];
  /** By txid, so only a batch's latest attempt is kept. */
  batches: Map<number | string, Tracked>;
  latest: Tracked | null;
}

interface Tracked {
  output: BatchOutput;
  run: BatchRun;
  startedMs: number;
  reports: number;
  expectedTuples: number;
  receivedTuples: number;
  mayFinish: boolean;
  failed: boolean;
  /** One tuple is left unacked until the batch is finished, which keeps its tree open. */
  held: Tuple | null;
}

export class TridentBoltExecutor extends BaseRichBolt {
  readonly #roles: Role[];
  readonly #duties = new Map<GlobalStreamId, Duty>();

  static {
    showAs<TridentBoltExecutor>(this, ({ operations }) => byName(operations.held()));
  }

  constructor(
    private readonly operations: Subtopology,
    roles: Role[],
  ) {
    super();
    this.#roles = roles;
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    this.operations.declareOutputFields(declarer);
    for (const { group } of this.#roles) declarer.declareStream(coordStream(group), true, ['id', 'count']);
  }

  override prepare(conf: Config): MaybeAsync {
    const { context } = this;
    for (const role of this.#roles) {
      const { group, streams, sources, master } = role;
      const upstreamTasks = sumOf(sources, ({ id, isSingle }) =>
        isSingle ? 1 : context.getComponentTasks(id).length,
      );
      const downstream = downstreamTasks(context, group);
      const duty = { ...role, upstreamTasks, downstream, batches: new Map(), latest: null };
      for (const input of context.getThisSources().keys()) {
        if (input.componentId === master || [...streams, coordStream(group)].includes(input.streamId))
          this.#duties.set(input, duty);
      }
    }
    const timeoutMs = 1000 * conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS);
    context.every(timeoutMs, () => this.forgetBefore(context.runTimeMs() - 2 * timeoutMs));
    return promptly(this.operations.prepare(conf, context, this.collector));
  }

  execute(tuple: Tuple): MaybeAsync {
    const duty = this.#duties.get(tuple.getSourceGlobalStreamId());
    const tracked = duty && this.track(duty, tuple.getValue(0));
    if (!tracked) return;
    const stream = tuple.getSourceStreamId();
    if (stream[0] === '$') return promptly(this.coordinate(duty, tracked, tuple));
    tracked.receivedTuples++;
    try {
      tracked.run.receive(stream, tuple.getValues());
    } catch (error) {
      this.fail(tracked, error);
    }
    return this.operations.calls.areWaiting
      ? promptly(this.ackLater(tracked, tuple))
      : this.collector.ack(tuple);
  }

  override cleanup(): MaybeAsync {
    return promptly(this.operations.cleanup());
  }

  /** Null for an attempt that a later one has replaced. */
  private track(duty: Duty, id: string): Tracked | null {
    if (duty.latest?.output.batch.id === id) return duty.latest;
    const batch = parseBatchId(id, duty.group);
    const known = duty.batches.get(batch.txid ?? id);
    if (known && known.output.batch.attempt > batch.attempt) return null;
    if (known?.output.batch.id === id) return (duty.latest = known);
    const output = new BatchOutput(batch, this.collector, duty.downstream);
    duty.latest = {
      output,
      run: this.operations.start(output),
      startedMs: this.context.runTimeMs(),
      reports: 0,
      expectedTuples: 0,
      receivedTuples: 0,
      mayFinish: duty.master === null,
      failed: false,
      held: null,
    };
    duty.batches.set(batch.txid ?? id, duty.latest);
    return duty.latest;
  }

  private *ackLater(tracked: Tracked, tuple: Tuple): Steps<void> {
    try {
      yield* this.operations.calls.finish();
    } catch (error) {
      this.fail(tracked, error);
    }
    this.collector.ack(tuple);
  }

  private *coordinate(duty: Duty, tracked: Tracked, tuple: Tuple): Steps<void> {
    const isCommit = tuple.getSourceStreamId() === COMMIT;
    if (tracked.failed) return this.collector.fail(tuple);
    if (isCommit) {
      tracked.mayFinish = true;
    } else {
      tracked.reports++;
      tracked.expectedTuples += tuple.getInteger(1);
    }
    // A task with a state lets the first tree end, since only that brings the commit.
    const holds = tracked.held === null && (isCommit || duty.master === null);
    if (holds) tracked.held = tuple;
    if (tracked.mayFinish && tracked.reports === duty.upstreamTasks) yield* this.finish(duty, tracked, tuple);
    if (!holds) this.collector[tracked.failed ? 'fail' : 'ack'](tuple);
  }

  private *finish(duty: Duty, tracked: Tracked, anchor: Tuple): Steps<void> {
    const { output, run, held } = tracked;
    duty.batches.delete(output.batch.txid ?? output.batch.id);
    duty.latest = null;
    if (tracked.receivedTuples !== tracked.expectedTuples) {
      tell(output.batch, { kind: 'refused', problem: null });
      return this.giveUp(tracked);
    }
    try {
      yield* run.finish();
    } catch (error) {
      return this.fail(tracked, error);
    }
    output.sendCounts(anchor);
    if (held) this.collector.ack(held);
  }

  private fail(tracked: Tracked, error: unknown): void {
    tracked.output.excuse(error);
    this.giveUp(tracked);
  }

  /** If it holds no tuple yet, the next count or commit to come is the one that it fails. */
  private giveUp(tracked: Tracked): void {
    if (tracked.held) this.collector.fail(tracked.held);
    tracked.held = null;
    tracked.failed = true;
  }

  private forgetBefore(timeMs: number): void {
    for (const duty of this.#duties.values()) {
      duty.latest = null;
      for (const [key, { startedMs }] of duty.batches) if (startedMs < timeMs) duty.batches.delete(key);
    }
  }
}
