import { search } from '../../../kernel/contents';
import { debugging } from '../../../kernel/debugging';
import type { Scale } from '../../../kernel/scale';
import { locate } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { Anchors } from '../../api/collectors';
import { Config } from '../../api/config';
import { Stream, TICKS } from '../../api/stream';
import type { Tuple, Value } from '../../api/tuple';
import type { ExecutorReport } from '../../feed';
import type { Targets } from '../../groupings/grouper';
import type { AwaitedCall } from '../call-loop';
import type { Route } from '../route';
import type { Task } from '../task';
import { ExecutorObserver } from './executor-observer';
import { HeldTuples } from './held-tuples';
import { InputCounter } from './input-counters';
import { LeftRunning } from './left-running';
import { TickTuple } from './tick-tuple';
import type { Search } from './tree-search';

/** Behind this many tuples, a traced one may be a long time coming, and the bolt begins traces of its own. */
const BACKLOG = 8;
const UNTRACED_FOR_MS = 200;
const NO_STREAM = new Stream(-1, '', '', []);

export class BoltObserver extends ExecutorObserver {
  readonly openTrees = 0;
  private readonly held = new HeldTuples(1000 * this.worker.config.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS));
  private readonly leftRunning = new LeftRunning();
  private readonly adoptions = this.worker.tracer.allowanceFor('bolt');
  /** With no ackers, Storm's `ack` and `fail` do nothing at all, and count nothing. */
  private readonly countsAcks = this.worker.ackers > 0;
  /** Of the input that is being executed. */
  private counter = new InputCounter(NO_STREAM);
  /** Until then, it begins no trace of its own. */
  private adoptFromMs = UNTRACED_FOR_MS;
  private turnStartMs = 0;
  /** Read only for hooks, which are told each call's own time. */
  private callStartMs = 0;
  // Of the async call that ended last.
  private lastTask: Task | null = null;
  private lastWaitedMs = 0;
  /** The waits that were open when it was last between calls. Any of them may have a tuple in a closure. */
  private backgroundWaits = 0;
  /** Traces a tuple of the emit that is under way, if a traced one is behind it. */
  private tracing: ((tuple: Tuple, route: Route) => void) | null = null;

  override turnBegan(): void {
    super.turnBegan();
    const { inbox, serving } = this.executor;
    const nowMs = (this.turnStartMs = this.host.nowMs);
    if (inbox.size <= BACKLOG || nowMs < this.adoptFromMs || !serving) return;
    this.worker.tracer.mayAdopt(inbox.first as Tuple, this.adoptions);
    this.adoptFromMs = Math.max(nowMs, this.adoptions.emptyUntilMs);
  }

  newTick(task: Task, seconds: number): Tuple {
    const tick = new TickTuple(TICKS, [seconds], -1, task.id);
    this.worker.tracer.sent(tick, null, [], false);
    return tick;
  }

  executing(task: Task, tuple: Tuple): void {
    task.input.value = tuple;
    if (this.counter.stream !== tuple.stream) this.counter = this.inputs.of(tuple.stream);
    this.counter.untimedCalls++;
    if (tuple.span !== 0 || task.hooks !== null) this.tellOfStart(task, tuple);
  }

  executed(task: Task, tuple: Tuple): void {
    this.counter.executed++;
    if (tuple.sourceTask !== -1) task.tuples++;
    if (tuple.answer === null || tuple.span !== 0 || task.hooks !== null || task.unfinishedCall !== null)
      this.tellOfEnd(task, tuple);
    task.input.clear();
  }

  override resumed(call: AwaitedCall, waitedMs: number): void {
    super.resumed(call, waitedMs);
    this.lastTask = call.actor as Task;
    this.lastWaitedMs = waitedMs;
    this.backgroundWaits = this.openWaits();
  }

  /** An async `execute` has ended. */
  executedLater(): void {
    const task = this.lastTask!;
    const tuple = task.input.value as Tuple;
    this.counter.executeMs += this.lastWaitedMs;
    this.executed(task, tuple);
  }

  emitting(task: Task, route: Route, values: Value[], targets: Targets, anchors: Anchors): void {
    this.heap.emitted(values, targets, null);
    this.tracing = null;
    const isOrdinary =
      anchors !== null &&
      !Array.isArray(anchors) &&
      anchors.span === 0 &&
      (!this.countsAcks || (anchors.anchors !== null && anchors.answer === null));
    if (!isOrdinary) this.lookAtEmit(task, route, values, targets, anchors);
  }

  sending(tuple: Tuple, route: Route): void {
    if (this.tracing !== null) this.tracing(tuple, route);
  }

  acked(task: Task, tuple: Tuple): void {
    if (this.countsAcks) this.countAck(task, tuple);
    if (tuple.answer === null && tuple.held === null) tuple.answer = 'ack';
    else this.answered('ack', tuple);
  }

  /** `thrown` is the exception by which a basic bolt failed it. */
  failed(task: Task, tuple: Tuple, thrown: unknown): void {
    const { reporter, tracer, treeSearch } = this.worker;
    const { id } = this.component;
    const counter = this.inputs.of(tuple.stream);
    if (!tuple.stream.isTick) {
      if (tuple.anchors === null) counter.failedUntracked++;
      const wantsLine = thrown !== undefined && reporter.lacksLocation('failed', id);
      reporter.note('failed', id, () => preview(tuple.values), wantsLine ? locate(thrown) : undefined);
      debugging.listener?.happened({ kind: 'failure', component: id, values: tuple.values, thrown });
    }
    if (this.countsAcks) {
      counter.failed++;
      if (tuple.span !== 0) tracer.mark('failed', tuple);
      else treeSearch.tupleFailed(tuple);
      const failLatencyMs = this.host.nowMs - (tuple.held?.sinceMs ?? this.turnStartMs);
      task.tell('boltFail', { tuple, failingTaskId: task.id, failLatencyMs });
    }
    this.answered('fail', tuple);
  }

  timeoutReset(_tuple: Tuple): void {
    this.held.lastResetMs = this.host.nowMs;
  }

  override eachSecond(): void {
    super.eachSecond();
    const { tasks, awaited } = this.executor;
    if (!awaited) this.backgroundWaits = this.openWaits();
    this.held.eachSecond(this.host.nowMs, (tuple) => {
      if (this.statuses.some(({ kind }) => kind === 'window')) return 'found';
      const found = search(tasks[tuple.targetTask - this.range[0]].belongings(), tuple);
      // A call that is under way may have taken a batch out of its field, to write it.
      const mayBeInHand =
        this.backgroundWaits > 0 || this.host.nowMs - (awaited?.sinceMs ?? Infinity) >= 1000;
      return found === 'absent' && mayBeInHand ? 'unknown' : found;
    });
  }

  override lookFor(search: Search): void {
    super.lookFor(search);
    for (const task of this.executor.tasks) {
      const input = task.input.value;
      if (input?.answer === null) search.at('executing', input.anchors, input, task.id, this.turnStartMs);
    }
    this.held.forEach(({ anchors, tuple, task, sinceMs }) =>
      search.at('held', anchors, tuple, task, sinceMs),
    );
  }

  /** No one can look into the callback of a timer or a promise, so each open wait is taken to hold one unanswered tuple. */
  weighTasks(scale: Scale): void {
    for (const { instance } of this.executor.tasks) scale.add(instance);
    const waiting = Math.min(this.held.unanswered, this.openWaits());
    if (waiting === 0) return;
    const before = scale.bytes;
    scale.add(this.held.latest);
    scale.bytes += (scale.bytes - before) * (waiting - 1);
  }

  override report(): ExecutorReport {
    return { ...super.report(), held: this.held.report() };
  }

  private countAck(task: Task, tuple: Tuple): void {
    const counter = this.counter.stream === tuple.stream ? this.counter : this.inputs.of(tuple.stream);
    const latencyMs = this.host.nowMs - (tuple.held === null ? this.turnStartMs : tuple.held.sinceMs);
    counter.acked++;
    counter.processMs += latencyMs;
    if (counter.untimedCalls > 0) counter.untimedAcks++;
    if (tuple.span !== 0 || task.hooks !== null) this.tellOfAck(task, tuple, latencyMs);
  }

  private tellOfAck(task: Task, tuple: Tuple, processLatencyMs: number): void {
    if (tuple.span !== 0) this.worker.tracer.mark('acked', tuple);
    task.tell('boltAck', { tuple, ackingTaskId: task.id, processLatencyMs });
  }

  /** Whatever follows a fail changes nothing: the tree has already failed. */
  private answered(answer: 'ack' | 'fail', tuple: Tuple): void {
    if (tuple.answer === null) {
      tuple.answer = answer;
      if (tuple.held !== null) this.held.remove(tuple.held);
    } else if (tuple.answer === 'ack' && tuple.anchors !== null) {
      this.note(answer === 'ack' ? 'acked-again' : 'failed-after-ack', tuple);
    }
  }

  private lookAtEmit(task: Task, route: Route, values: Value[], targets: Targets, anchors: Anchors): void {
    if (this.countsAcks) this.checkAnchors(route, anchors);
    // An unanchored tuple is traced with the input that it was emitted for, though no tree waits for it.
    const cause = anchors ?? task.input.value;
    if (Array.isArray(cause) || cause?.span) this.trace(cause, anchors !== null, values, targets);
  }

  private checkAnchors(route: Route, anchors: Anchors): void {
    const parents = anchors === null ? [] : Array.isArray(anchors) ? anchors : [anchors];
    if (parents.every(({ stream }) => stream.isTick)) return route.countUntracked();
    const acked = parents.find(({ answer, anchors }) => answer === 'ack' && anchors !== null);
    if (acked && route.subscriptions.length > 0) this.note('anchored-to-acked', acked);
  }

  private note(symptom: 'acked-again' | 'failed-after-ack' | 'anchored-to-acked', { values }: Tuple): void {
    this.worker.reporter.note(symptom, this.component.id, () => preview(values));
  }

  private trace(cause: Tuple | Tuple[], anchored: boolean, values: Value[], targets: Targets): void {
    const parents = [cause].flat().flatMap(({ span }) => span || []);
    if (parents.length === 0) return;
    this.tracing = (tuple, route) => this.worker.tracer.sent(tuple, route, parents, anchored);
    if (this.worker.tracer.hasRoom()) this.mutations.emitted(values, targets);
  }

  private tellOfStart(task: Task, tuple: Tuple): void {
    if (tuple.span !== 0) {
      this.adoptFromMs = this.host.nowMs + UNTRACED_FOR_MS;
      this.worker.tracer.mark('started', tuple);
      this.mutations.received(tuple.values);
    }
    if (task.hooks === null) return;
    this.callStartMs = this.host.readClockMs(false);
    task.tell('taking', tuple);
  }

  private tellOfEnd(task: Task, tuple: Tuple): void {
    if (tuple.answer === null && tuple.sourceTask !== -1) this.held.add(tuple, this.turnStartMs);
    if (task.unfinishedCall !== null) this.leftRunning.afterExecute(task, tuple, this.held.unanswered);
    if (tuple.span !== 0) this.worker.tracer.mark('finished', tuple);
    if (task.hooks === null) return;
    const executeLatencyMs = this.host.readClockMs(false) - this.callStartMs;
    task.tell('boltExecute', { tuple, executingTaskId: task.id, executeLatencyMs });
  }
}
