import { debugging } from '../../../kernel/debugging';
import { bucketOf, HISTOGRAM_BUCKETS } from '../../../kernel/histogram';
import { MB } from '../../../kernel/limits';
import { callbackName, STATUS_CALLBACK } from '../../../kernel/thread-status';
import { Scale } from '../../../kernel/scale';
import { callerLocation } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import { asTraced } from '../../acking/ids';
import type { RotatingMap } from '../../acking/rotating-map';
import { BaseRichSpout } from '../../api/components';
import type { IRichSpout } from '../../api/components';
import { Config } from '../../api/config';
import type { Tuple, Value } from '../../api/tuple';
import type { ExecutorReport, SpoutReport, SpoutState } from '../../feed';
import type { Targets } from '../../groupings/grouper';
import type { AwaitedCall } from '../call-loop';
import type { Executor } from '../executor';
import type { IdleWait } from '../idle-wait';
import type { PendingRoot } from '../pending-root';
import type { Route } from '../route';
import type { Task } from '../task';
import { ExecutorObserver } from './executor-observer';
import { LeftRunning } from './left-running';
import { OldestTree } from './oldest-tree';
import { ReplayWatch } from './replay-watch';

const SLOW_CALL_MS = 1000;
const LOOP_CALLBACKS = ['nextTuple', 'ack', 'fail'];
/** At max spout pending, it asks where its trees are once they have been open for this long. */
const OVERDUE_MS = 1500;
/** Storm keeps no values with an open tree. Teacup does, to recognise a replay, but only up to this size. */
const MOST_FOLLOWED_BYTES = 32 * MB;

interface WatchedSpout extends Executor<IRichSpout> {
  readonly pending: RotatingMap<PendingRoot>;
  readonly maxPending: number;
  readonly idle: IdleWait;
  readonly active: boolean;
}

function defines(spout: IRichSpout | undefined, callback: 'ack' | 'fail'): boolean {
  return spout?.[callback] !== undefined && spout[callback] !== BaseRichSpout.prototype[callback];
}

export class SpoutObserver extends ExecutorObserver<WatchedSpout> {
  private readonly replays = new ReplayWatch();
  private readonly leftRunning = new LeftRunning();
  private readonly oldestTree = new OldestTree(this.executor.pending);
  private readonly traces = this.worker.tracer.allowanceFor('spout');
  private readonly latencies = new Float64Array(HISTOGRAM_BUCKETS);
  /** This many open trees are well past the limit. Emitting a few tuples a call is not. */
  private readonly overshootAt = Math.max(2 * this.executor.maxPending, this.executor.maxPending + 3);
  private overshoot: SpoutReport['overshoot'] = null;
  private slowCall: SpoutReport['slowCall'] = null;
  private rotatingSinceMs = 0;
  /** The trace of the emit that is under way, or 0. */
  private span = 0;

  get openTrees(): number {
    return this.executor.pending.size;
  }

  override started(): void {
    super.started();
    this.rotatingSinceMs = this.host.nowMs;
    this.replays.followsValues = defines(this.executor.tasks[0].instance, 'fail');
  }

  nextTupleEnded(task: Task): void {
    if (task.unfinishedCall !== null || this.leftRunning.callsInRow > 0)
      this.leftRunning.afterNextTuple(task);
  }

  emitting(
    task: Task,
    route: Route,
    values: Value[],
    targets: Targets,
    messageId: unknown,
    root: PendingRoot | null,
  ): void {
    this.heap.emitted(values, targets, messageId);
    task.tuples++;
    const mayTrace = this.host.nowMs >= this.traces.emptyUntilMs && this.worker.tracer.mayBegin(this.traces);
    this.span = mayTrace ? this.beginTrace(task, values, targets, messageId, root) : 0;
    if (root !== null) this.rooted(root, values);
    else if (messageId === undefined || messageId === null) route.countUntracked();
  }

  sending(tuple: Tuple, route: Route): void {
    if (this.span !== 0) this.traceSent(tuple, route);
  }

  ackedAtOnce(task: Task, messageId: unknown): void {
    if (task.hooks !== null) task.tell('spoutAck', { messageId, spoutTaskId: task.id, completeLatencyMs: 0 });
  }

  acking({ route, messageId, span }: PendingRoot, latencyMs: number): void {
    route.acked++;
    route.completeMs += latencyMs;
    this.latencies[bucketOf(latencyMs)]++;
    if (this.replays.streaks.size > 0) this.replays.acked(messageId);
    if (span === 0) return;
    this.worker.tracer.ended(span, 'acked');
    this.mutations.close();
  }

  /** In `ack`, a spout may tidy up a record whose tree has ended, so what changed there is not held against it. */
  acked({ task, messageId, span }: PendingRoot, completeLatencyMs: number): void {
    if (span !== 0) this.mutations.open();
    if (task.hooks !== null) task.tell('spoutAck', { messageId, spoutTaskId: task.id, completeLatencyMs });
  }

  rotated(timedOut: PendingRoot[]): void {
    this.worker.treeSearch.ask('timed-out', timedOut);
  }

  failing(root: PendingRoot, byTask: number | null): void {
    const { route, messageId, span, values } = root;
    route.failed++;
    if (byTask === null) {
      route.timedOut++;
      debugging.listener?.happened({ kind: 'timeout', component: this.component.id, messageId });
    }
    if (span !== 0) this.worker.tracer.ended(span, byTask === null ? 'timed-out' : 'failed');
    else if (byTask !== null) this.worker.treeSearch.treeFailed(root, byTask);
    this.mutations.forget();
    this.replays.failing(messageId, values, byTask, this.host.nowMs);
  }

  failed({ task, messageId, emittedMs }: PendingRoot): void {
    this.replays.failEnded();
    if (task.hooks !== null)
      task.tell('spoutFail', { messageId, spoutTaskId: task.id, failLatencyMs: this.host.nowMs - emittedMs });
  }

  override turnEnded(elapsedMs: number, calls: number): void {
    super.turnEnded(elapsedMs, calls);
    if (elapsedMs > SLOW_CALL_MS) this.timeCall(this.host.threadStatus[STATUS_CALLBACK], elapsedMs);
  }

  override resumed(call: AwaitedCall, waitedMs: number): void {
    super.resumed(call, waitedMs);
    this.timeCall(call.callback, this.host.nowMs - call.sinceMs);
  }

  override eachSecond(): void {
    super.eachSecond();
    const { pending, maxPending } = this.executor;
    const { nowMs } = this.host;
    this.replays.forgetStale(nowMs);
    // A source replays a record under its own number.
    if (this.statuses.some(({ kind }) => kind === 'source')) this.replays.followsValues = false;
    if (pending.size < maxPending - this.executor.tasks.length) return;
    const overdue: PendingRoot[] = [];
    pending.forEach((root) => nowMs - root.emittedMs >= OVERDUE_MS && overdue.push(root));
    if (2 * overdue.length >= pending.size) this.worker.treeSearch.ask('open', overdue);
  }

  weighTrees(scale: Scale): void {
    const followed = new Scale();
    this.executor.pending.forEach(({ messageId, values }) => {
      scale.add(messageId);
      if (values) followed.add(values);
    });
    scale.steps += followed.steps;
    if (followed.bytes > MOST_FOLLOWED_BYTES) this.replays.followsValues = false;
  }

  weighTasks(scale: Scale): void {
    for (const { instance } of this.executor.tasks) scale.add(instance);
  }

  override report(): ExecutorReport {
    const { pending, maxPending, awaited, tasks } = this.executor;
    const { nowMs } = this.host;
    const stuck = awaited && this.slowCallOf(awaited.callback, nowMs - awaited.sinceMs, null);
    const spout: SpoutReport = {
      state: this.state(),
      pending: pending.size,
      maxPending: maxPending === Infinity ? null : maxPending,
      oldest: this.oldest(),
      latencies: Array.from(this.latencies),
      expectsCallbacks: defines(tasks[0].instance, 'ack') || defines(tasks[0].instance, 'fail'),
      overshoot: this.overshoot && { ...this.overshoot },
      slowCall: stuck ?? this.slowCall,
      replayedTimeouts: this.replays.replayedTimeouts,
      repeatedFailures: this.replays.report(nowMs),
    };
    return { ...super.report(), spout };
  }

  private traceSent(tuple: Tuple, route: Route): void {
    this.worker.tracer.sent(tuple, route, [this.span], true);
  }

  private beginTrace(
    task: Task,
    values: Value[],
    targets: Targets,
    messageId: unknown,
    root: PendingRoot | null,
  ): number {
    if (root !== null) root.rootHigh = asTraced(root.rootHigh);
    const span = this.worker.tracer.rooted(task.id, root, messageId);
    this.mutations.emitted(values, targets);
    return span;
  }

  private rooted(root: PendingRoot, values: Value[]): void {
    const { replays } = this;
    root.span = this.span;
    if (replays.followsValues) root.values = values;
    if (replays.streaks.size > 0) replays.emitted(root.messageId, values);
    if (this.executor.pending.size + 1 >= this.overshootAt) this.overshot(this.executor.pending.size + 1);
  }

  private overshot(pending: number): void {
    const callback = callbackName(this.host.threadStatus[STATUS_CALLBACK]);
    const overshoot = (this.overshoot ??= {
      lastMs: 0,
      mostPending: 0,
      callback,
      location: callerLocation(),
    });
    overshoot.lastMs = this.host.nowMs;
    overshoot.mostPending = Math.max(overshoot.mostPending, pending);
  }

  private timeCall(callback: number, tookMs: number): void {
    this.slowCall = this.slowCallOf(callback, tookMs, this.host.nowMs) ?? this.slowCall;
  }

  private slowCallOf(callback: number, tookMs: number, endedMs: number | null): SpoutReport['slowCall'] {
    const isSlow =
      tookMs > SLOW_CALL_MS + this.host.latenessMs && LOOP_CALLBACKS.includes(callbackName(callback));
    return isSlow ? { callback: callbackName(callback), tookMs, endedMs } : null;
  }

  private oldest(): SpoutReport['oldest'] {
    const { pending, worker } = this.executor;
    const oldest = this.oldestTree.find();
    if (!oldest) return null;
    const timeoutMs = worker.config.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS) * 1000;
    const timesOutMs = worker.config.get(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS)
      ? this.rotatingSinceMs + (oldest.generation + pending.generations) * timeoutMs
      : null;
    return { messageId: preview(oldest.messageId), emittedMs: oldest.emittedMs, timesOutMs };
  }

  private state(): SpoutState {
    const { suspended, active, outbox, pending, maxPending, idle } = this.executor;
    if (suspended) return 'in-call';
    if (!active) return 'deactivated';
    if (outbox.blocked) return 'backpressure';
    if (pending.size >= maxPending) return 'max-pending';
    return idle.emptyRounds > 0 ? 'idle' : 'emitting';
  }
}
