/** The bolt's loop: take a tuple, call `execute`, and stop while anything that it emitted is still undelivered. */
import { running } from '../../kernel/actor';
import { every } from '../../kernel/host';
import { CALLBACK } from '../../kernel/thread-status';
import { anchorTo, anchorToAll } from '../acking/anchor';
import type { Anchors } from '../api/collectors';
import type { IRichBolt } from '../api/components';
import { Config } from '../api/config';
import { boltOf } from '../api/instances';
import { Tuple } from '../api/tuple';
import type { Value } from '../api/tuple';
import type { Targets } from '../groupings/grouper';
import { Executor } from './executor';
import type { BoltObserver } from './observers/bolt-observer';
import type { Route } from './route';
import type { Task } from './task';
import { startTasks, stopTasks } from './task-life';
import { BoltTaskOutput } from './task-output';

type BoltTask = Task<IRichBolt>;

export class BoltExecutor extends Executor<IRichBolt> {
  declare observer: BoltObserver;

  protected loop(budget: number): number {
    const { inbox, outbox, observer, tasks, firstTask, onlyTask } = this;
    let calls = 0;
    for (; calls < budget && inbox.size > 0 && !outbox.blocked && !this.suspended; calls++) {
      const tuple = inbox.shift() as Tuple;
      const task = onlyTask ?? tasks[tuple.targetTask - firstTask];
      if (calls === 0 || running.actor !== task) this.enter(task, CALLBACK.execute);
      observer.executing(task, tuple);
      const result = task.instance.execute(tuple);
      if (!this.waitsFor(result, this.executeEnded)) observer.executed(task, tuple);
    }
    return calls;
  }

  private readonly executeEnded = (): void => this.observer.executedLater();

  protected canStep(): boolean {
    return this.inbox.depth > 0 && !this.outbox.blocked;
  }

  emit(task: BoltTask, route: Route, direct: number, anchors: Anchors, values: Value[]): Targets {
    const targets = route.targetsOf(values, task.id, direct);
    this.observer.emitting(task, route, values, targets, anchors);
    if (typeof targets === 'number') this.send(task, route, targets, anchors, values);
    else for (let i = 0; i < targets.length; i++) this.send(task, route, targets[i], anchors, values);
    this.observer.emitted(task, route, values, targets);
    return targets;
  }

  /** Each copy of an anchored tuple gets an edge id. That is XORed into its anchors, and the acker hears nothing yet. */
  private send(task: BoltTask, route: Route, target: number, anchors: Anchors, values: Value[]): void {
    const tuple = new Tuple(route.stream, values, task.id, target);
    if (anchors !== null && this.ackers > 0)
      tuple.anchors = Array.isArray(anchors) ? anchorToAll(anchors, this.ids) : anchorTo(anchors, this.ids);
    this.observer.sending(tuple, route);
    this.outbox.send(tuple);
  }

  /** An ack tells the acker the tuple's own edge id, XORed with those of all that was anchored to it. */
  ack(task: BoltTask, tuple: Tuple): void {
    this.tellAckers(task, 'ack', tuple);
    this.observer.acked(task, tuple);
  }

  /** A fail ends each of the tuple's trees at once. */
  fail(task: BoltTask, tuple: Tuple, thrown: unknown): void {
    this.tellAckers(task, 'fail', tuple);
    this.observer.failed(task, tuple, thrown);
  }

  resetTimeout(task: BoltTask, tuple: Tuple): void {
    this.tellAckers(task, 'reset', tuple);
    this.observer.timeoutReset(tuple);
  }

  /** One message for each tree that the tuple is in. With no ackers, or no message id, it is in none. */
  private tellAckers(task: BoltTask, kind: 'ack' | 'fail' | 'reset', tuple: Tuple): void {
    for (let anchor = tuple.anchors; anchor !== null; anchor = anchor.next)
      this.tellAcker(task, kind, anchor, tuple.span);
  }

  start(): void {
    startTasks(
      this,
      CALLBACK.prepare,
      (bolt, context, task) => boltOf(bolt, this.conf, context, new BoltTaskOutput(this, task)),
      () => this.startTicks(),
    );
  }

  /** Each task gets a tick. It waits in the inbox behind the data, but is never refused. */
  private startTicks(): void {
    const seconds = this.conf.get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS);
    if (seconds === null) return;
    every(this.host, seconds * 1000, () => {
      for (const task of this.tasks) this.inbox.put(this.observer.newTick(task, seconds));
    });
  }

  protected override cleanUp(): void {
    stopTasks(this, CALLBACK.cleanup, (bolt) => bolt.cleanup?.());
  }
}
