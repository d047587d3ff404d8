/** What stands behind one task's collector. It says which task is speaking, and finds the route of the stream. */
import type { Anchors, BoltOutput, SpoutOutput } from '../api/collectors';
import type { IRichBolt, IRichSpout } from '../api/components';
import type { Tuple, Value } from '../api/tuple';
import { DEFAULT_STREAM } from '../graph';
import type { Targets } from '../groupings/grouper';
import type { Executor } from './executor';
import type { Route } from './route';
import type { Task } from './task';

interface SpoutSide extends Executor<IRichSpout> {
  readonly pending: { size: number };
  emit(task: Task, route: Route, direct: number, values: Value[], messageId: unknown): Targets;
}

interface BoltSide extends Executor<IRichBolt> {
  emit(task: Task, route: Route, direct: number, anchors: Anchors, values: Value[]): Targets;
  ack(task: Task, tuple: Tuple): void;
  fail(task: Task, tuple: Tuple, thrown: unknown): void;
  resetTimeout(task: Task, tuple: Tuple): void;
}

class TaskOutput<Owner extends Executor<Instance>, Instance> {
  private readonly byDefault: Route | null;

  constructor(
    protected readonly executor: Owner,
    protected readonly task: Task<Instance>,
  ) {
    this.byDefault = executor.routes.declared.get(DEFAULT_STREAM) ?? null;
  }

  reportError(error: unknown): void {
    this.executor.observer.reportError(this.task, error);
  }

  protected routeOf(stream: string): Route {
    return stream === DEFAULT_STREAM && this.byDefault !== null
      ? this.byDefault
      : this.executor.routes.of(stream);
  }
}

export class SpoutTaskOutput extends TaskOutput<SpoutSide, IRichSpout> implements SpoutOutput {
  emit(direct: number, stream: string, values: Value[], messageId: unknown): Targets {
    return this.executor.emit(this.task, this.routeOf(stream), direct, values, messageId);
  }

  pendingCount(): number {
    return this.executor.pending.size;
  }
}

export class BoltTaskOutput extends TaskOutput<BoltSide, IRichBolt> implements BoltOutput {
  emit(direct: number, stream: string, anchors: Anchors, values: Value[]): Targets {
    return this.executor.emit(this.task, this.routeOf(stream), direct, anchors, values);
  }

  ack(tuple: Tuple): void {
    this.executor.ack(this.task, tuple);
  }

  fail(tuple: Tuple, thrown?: unknown): void {
    this.executor.fail(this.task, tuple, thrown);
  }

  resetTimeout(tuple: Tuple): void {
    this.executor.resetTimeout(this.task, tuple);
  }
}
