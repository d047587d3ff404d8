/**
 * The spout's loop. It does one thing at a time: it calls `ack` or `fail` if it has heard of a tree, and
 * otherwise `nextTuple`, unless it is deactivated, held up by a full queue, or at max spout pending.
 */
import { isThenable } from '../../kernel/actor';
import { CALLBACK } from '../../kernel/thread-status';
import { RotatingMap } from '../acking/rotating-map';
import type { IRichSpout } from '../api/components';
import { Config } from '../api/config';
import { spoutOf } from '../api/instances';
import { Tuple } from '../api/tuple';
import type { Value } from '../api/tuple';
import type { Targets } from '../groupings/grouper';
import { Executor } from './executor';
import { IdleWait } from './idle-wait';
import { Verdict } from './message';
import type { Message } from './message';
import type { SpoutObserver } from './observers/spout-observer';
import { RootMaker } from './pending-root';
import type { PendingRoot } from './pending-root';
import type { Route } from './route';
import type { Task } from './task';
import { startTasks, stopTasks } from './task-life';
import { SpoutTaskOutput } from './task-output';
import { readTreesAhead } from './trees-ahead';

type SpoutTask = Task<IRichSpout>;

export class SpoutExecutor extends Executor<IRichSpout> {
  override readonly isSource = true;
  /** Its open trees. It is the spout that times them out, and not the acker, which may be dead. */
  readonly pending = new RotatingMap<PendingRoot>(2);
  /** Storm's limit is for the executor: the setting times its tasks. */
  readonly maxPending: number =
    (this.conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING) ?? Infinity) * this.tasks.length;
  readonly idle = new IdleWait(this, this.tasks);
  declare observer: SpoutObserver;
  active = false;
  private readonly roots = new RootMaker(this.host, this.ids, this.firstTask);
  private timedOut: PendingRoot[] = [];
  /** A round calls each task's `nextTuple` once. */
  private placeInRound = 0;
  private emitsInRound = 0;

  protected loop(budget: number): number {
    const { inbox } = this;
    readTreesAhead(this.pending, inbox, budget);
    let calls = 0;
    for (; calls < budget && !this.suspended; calls++) {
      const inRound = this.placeInRound > 0;
      if (!inRound && this.timedOut.length > 0) this.fail(this.timedOut.pop() as PendingRoot, null);
      else if (!inRound && inbox.size > 0) this.receive(inbox.shift());
      else if (inRound || this.mayBeginRound()) this.nextTuple();
      else break;
    }
    return calls;
  }

  protected canStep(): boolean {
    return this.placeInRound > 0 || this.timedOut.length > 0 || this.inbox.depth > 0 || this.mayBeginRound();
  }

  /** Max spout pending is tested only here, so a round that emits many tuples overshoots it. */
  private mayBeginRound(): boolean {
    return this.active && !this.idle.sleeping && !this.outbox.blocked && this.pending.size < this.maxPending;
  }

  private nextTuple(): void {
    const task = this.onlyTask ?? this.tasks[this.placeInRound];
    this.enter(task, CALLBACK.nextTuple);
    if (!this.waitsFor(task.instance.nextTuple(), this.nextTupleEndedLater)) this.nextTupleEnded();
  }

  private readonly nextTupleEndedLater = (): void => this.nextTupleEnded();

  private nextTupleEnded(): void {
    this.observer.nextTupleEnded(this.onlyTask ?? this.tasks[this.placeInRound]);
    if (this.onlyTask === null && ++this.placeInRound < this.tasks.length) return;
    if (this.emitsInRound === 0) this.idle.sleep();
    else this.idle.emptyRounds = 0;
    this.placeInRound = this.emitsInRound = 0;
  }

  /** An emit with a message id starts a tree. The tuples go first, and then the acker hears the XOR of their edge ids. */
  emit(task: SpoutTask, route: Route, direct: number, values: Value[], messageId: unknown): Targets {
    const { observer } = this;
    const targets = route.targetsOf(values, task.id, direct);
    const hasId = messageId !== undefined && messageId !== null;
    const root = hasId && this.ackers > 0 ? this.roots.make(task, route, messageId) : null;
    this.emitsInRound++;
    observer.emitting(task, route, values, targets, messageId, root);
    if (typeof targets === 'number') this.send(task, route, targets, values, root);
    else for (const target of targets) this.send(task, route, target, values, root);
    observer.emitted(task, route, values, targets);
    if (root !== null) this.tellAcker(task, 'init', this.pending.add(root), root.span);
    else if (hasId) this.ackAtOnce(task, messageId);
    return targets;
  }

  private send(
    task: SpoutTask,
    route: Route,
    target: number,
    values: Value[],
    root: PendingRoot | null,
  ): void {
    const tuple = new Tuple(route.stream, values, task.id, target);
    if (root !== null) tuple.anchors = root.drawEdge(this.ids);
    this.observer.sending(tuple, route);
    this.outbox.send(tuple);
  }

  /** With no ackers there is nothing to wait for, and Storm calls `ack` from inside `emit`. */
  private ackAtOnce(task: SpoutTask, messageId: unknown): void {
    const result = task.instance.ack?.(messageId);
    if (isThenable(result)) result.then(undefined, (error) => this.worker.crash(error, task));
    this.observer.ackedAtOnce(task, messageId);
  }

  private receive(message: Message): void {
    this.idle.sleeping = false;
    if (!(message instanceof Verdict)) return this.timeOutOldest();
    // A tree that has timed out is no longer here, and a late verdict on it is ignored.
    const root = this.pending.get(message.rootHigh, message.rootLow);
    if (root === null) return;
    if (message.kind === 'reset') return this.pending.renew(root);
    this.pending.remove(root);
    if (message.kind === 'ack') this.ack(root, message.latencyMs);
    else this.fail(root, message.failedBy);
  }

  /** Anything else in a spout's inbox is its tick, which comes once a message timeout. */
  private timeOutOldest(): void {
    this.timedOut = this.pending.rotate().sort((one, other) => other.emittedMs - one.emittedMs);
    this.observer.rotated(this.timedOut);
  }

  private ack(root: PendingRoot, latencyMs: number): void {
    this.enter(root.task, CALLBACK.ack);
    this.observer.acking(root, latencyMs);
    this.waitsFor(root.task.instance.ack?.(root.messageId));
    this.observer.acked(root, latencyMs);
  }

  /** `byTask` is null after a timeout. Storm replays nothing: that is up to the spout's own `fail`. */
  private fail(root: PendingRoot, byTask: number | null): void {
    this.enter(root.task, CALLBACK.fail);
    this.observer.failing(root, byTask);
    this.waitsFor(root.task.instance.fail?.(root.messageId));
    this.observer.failed(root);
  }

  start(): void {
    startTasks(
      this,
      CALLBACK.open,
      (spout, context, task) => spoutOf(spout, this.conf, context, new SpoutTaskOutput(this, task)),
      () => this.tickEveryTimeout(),
    );
    this.setActive(true);
  }

  override setActive(active: boolean): void {
    const callback = active ? 'activate' : 'deactivate';
    for (const task of this.tasks) {
      this.queueCall(task, CALLBACK[callback], () => {
        this.active = active;
        return task.instance[callback]?.();
      });
    }
  }

  override stopIdling(): void {
    this.idle.sleeping = false;
    this.host.wake(this);
  }

  protected override cleanUp(): void {
    stopTasks(this, CALLBACK.close, (spout) => spout.close?.());
  }
}
