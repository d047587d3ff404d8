import { msg } from '../../kernel/message';
import { checkNumber } from '../../kernel/arguments';
import { ProgramError } from '../../kernel/source';
import { DEFAULT_STREAM } from '../graph';
import type { GroupingName } from '../graph';
import type { Counter } from '../metrics/counter';
import type { Histogram } from '../metrics/histogram';
import type { Meter } from '../metrics/meter';
import { MetricRegistry } from '../metrics/registry';
import type { Gauge } from '../metrics/registry';
import type { Timer } from '../metrics/timer';
import type { ComponentPlan } from '../plan/plan';
import type { Config } from './config';
import { hasHookMethod } from './hooks';
import type {
  BoltAckInfo,
  BoltExecuteInfo,
  BoltFailInfo,
  EmitInfo,
  SpoutAckInfo,
  SpoutFailInfo,
} from './hooks';
import type { TaskStatus } from './status';
import { globalStreamId, Stream, TICKS } from './stream';
import type { GlobalStreamId } from './stream';
import { Tuple } from './tuple';
import type { Value } from './tuple';
import { WorkerTopologyContext } from './worker-context';
import type { WorkerSurroundings } from './worker-context';
import type { ZooKeeperClient } from './zookeeper-client';
import { ZOOKEEPER } from './zookeeper-client';

/** @internal */
export interface TaskSurroundings {
  id: number;
  component: ComponentPlan;
  taskData: Map<string, unknown>;
  executorData: Map<string, unknown>;
  addHook(hook: ITaskHook): void;
  every(periodMs: number, callback: () => unknown): void;
  publishStatus(read: () => TaskStatus): void;
  wake(): void;
  startLater?(): () => void;
  treeOf(emit: () => void, always: boolean): number | null;
  runTimeMs(): number;
  epochMs: number;
}

/** The topology, as one of its tasks sees it. */
export class TopologyContext extends WorkerTopologyContext {
  private metrics: MetricRegistry | null = null;
  /** By source task. */
  private readonly streams: Map<string, Stream>[] = [];

  /** @internal */
  constructor(
    worker: WorkerSurroundings,
    /** @internal */ readonly task: TaskSurroundings,
  ) {
    super(worker);
  }

  /** This task's id, which is unique in the topology. */
  getThisTaskId(): number {
    return this.task.id;
  }

  /** This task's place among its component's, from 0. */
  getThisTaskIndex(): number {
    return this.task.id - this.task.component.tasks[0];
  }

  getThisComponentId(): string {
    return this.task.component.id;
  }

  /** The streams that this component declared. */
  getThisStreams(): Set<string> {
    return new Set(this.task.component.streams.map(({ id }) => id));
  }

  getThisOutputFields(streamId: string = DEFAULT_STREAM): string[] {
    return this.getComponentOutputFields(this.getThisComponentId(), streamId);
  }

  /** The streams that this component subscribes to, each with its grouping. */
  getThisSources(): Map<GlobalStreamId, GroupingName> {
    const { inputs } = this.task.component;
    return new Map(inputs.map(({ from, stream, grouping }) => [globalStreamId(from, stream), grouping]));
  }

  /** For each of this component's streams that has subscribers: each one's grouping, by component. */
  getThisTargets(): Map<string, Map<string, GroupingName>> {
    const subscribed = this.task.component.streams.filter(({ subscribers }) => subscribers.length > 0);
    return new Map(
      subscribed.map(({ id, subscribers }) => [
        id,
        new Map(subscribers.map(({ to, grouping }) => [to, grouping])),
      ]),
    );
  }

  getTaskData(name: string): Value {
    return this.task.taskData.get(name);
  }

  setTaskData(name: string, data: unknown): void {
    this.task.taskData.set(name, data);
  }

  /** Data shared by the tasks of this executor. */
  getExecutorData(name: string): Value {
    return this.task.executorData.get(name);
  }

  setExecutorData(name: string, data: unknown): void {
    this.task.executorData.set(name, data);
  }

  /** A number that you raise and lower. Like the other metrics, it is this task's own, and shows on its component's page. */
  registerCounter(name: string): Counter {
    return this.registry().counter(name);
  }

  /** A value that `gauge` is asked for once a second. */
  registerGauge<T>(name: string, gauge: (() => T) | Gauge<T>): Gauge<T> {
    return this.registry().gauge(name, gauge);
  }

  /** Counts the events that you `mark`, and tells their rate. */
  registerMeter(name: string): Meter {
    return this.registry().meter(name);
  }

  /** Tells how the numbers that you give to `update` are spread. */
  registerHistogram(name: string): Histogram {
    return this.registry().histogram(name);
  }

  /** Tells how long something takes, and how often it happens. */
  registerTimer(name: string): Timer {
    return this.registry().timer(name);
  }

  /** Teacup's own: a tuple as if that task had sent it here. It is in no tree. */
  newTuple(sourceTask: number, streamId: string, values: Value[]): Tuple {
    if (sourceTask === -1) return new Tuple(TICKS, values, sourceTask, this.task.id);
    const known = (this.streams[sourceTask] ??= new Map());
    let stream = known.get(streamId);
    if (!stream) {
      const source = this.getComponentId(sourceTask) ?? '';
      stream = new Stream(0, source, streamId, this.getComponentOutputFields(source, streamId));
      known.set(streamId, stream);
    }
    return new Tuple(stream, values, sourceTask, this.task.id);
  }

  /** Teacup's own: calls back once a period. Unlike with `setInterval`, that never happens during another call of this task. */
  every(periodMs: number, callback: () => unknown): void {
    this.task.every(checkNumber('every(periodMs)', periodMs, { min: 1 }), callback);
  }

  /** Teacup's own: small values that outlive the worker. While ZooKeeper is down, its calls wait. */
  get zooKeeper(): ZooKeeperClient {
    return ZOOKEEPER;
  }

  /** Teacup's own: has an idle spout's `nextTuple` called without more delay, whatever its `idleUntilMs` said. */
  wake(): void {
    this.task.wake();
  }

  /** Teacup's own: calls `emit`, and gives the id of the tree that it began. Only a sample of trees have one, unless `always`. */
  treeOf(emit: () => void, always = false): number | null {
    return this.task.treeOf(emit, always);
  }

  /** Teacup's own: says that the task's fields are filled after `prepare`. Call the result then, and a crash is judged from there. */
  startLater(): () => void {
    return this.task.startLater?.() ?? (() => {});
  }

  /** Teacup's own: ms since the submit. It is cheaper than `performance.now()`, and stands still during a call. */
  runTimeMs(): number {
    return this.task.runTimeMs();
  }

  /** Teacup's own: the same moment as `Date.now()` would give it. */
  currentTimeMillis(): number {
    return Math.floor(this.task.epochMs + this.task.runTimeMs());
  }

  /** Teacup's own: `read` is called once a second, and tells the findings how far a source, a window or a state has got. */
  publishStatus(read: () => TaskStatus): void {
    this.task.publishStatus(read);
  }

  addTaskHook(hook: ITaskHook): void {
    if (!hasHookMethod(hook, BaseTaskHook)) {
      throw new ProgramError(
        msg(
          'addTaskHook takes a hook, with a method such as emit or boltAck. Write context.addTaskHook(new MyHook()).',
        ),
      );
    }
    this.task.addHook(hook);
  }

  private registry(): MetricRegistry {
    if (this.metrics) return this.metrics;
    const task = this.getThisTaskId();
    const place = [this.getStormId(), this.getThisWorkerHost(), this.getThisComponentId()];
    const parts = [...place.map((part) => part.replaceAll('.', '_')), task, this.getThisWorkerPort()];
    const registry = new MetricRegistry(
      () => this.runTimeMs(),
      (name) => `storm.topology.${parts.join('.')}-${name}`,
    );
    this.publishStatus(() => ({ kind: 'metrics', task, metrics: registry.read() }));
    return (this.metrics = registry);
  }
}

/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */

/** Hears all that one task does. Add it with `context.addTaskHook`, or to every task by `topology.auto.task.hooks`. */
export class BaseTaskHook {
  prepare(conf: Config, context: TopologyContext): void {}
  /** For every emit, those on the acker's streams too. */
  emit(info: EmitInfo): void {}
  spoutAck(info: SpoutAckInfo): void {}
  spoutFail(info: SpoutFailInfo): void {}
  boltExecute(info: BoltExecuteInfo): void {}
  boltAck(info: BoltAckInfo): void {}
  boltFail(info: BoltFailInfo): void {}
  cleanup(): void {}
}

export type ITaskHook = Partial<BaseTaskHook>;
