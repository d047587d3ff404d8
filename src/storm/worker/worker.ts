import { Actor } from '../../kernel/actor';
import type { Batch } from '../../kernel/codec/batch';
import { BatchReader } from '../../kernel/codec/batch-reader';
import { after, every } from '../../kernel/host';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { moduleVariables } from '../../kernel/module-variables';
import { deriveSeed, Random } from '../../kernel/random';
import { problemOf, ProgramError } from '../../kernel/source';
import { CALLBACK, callbackName, STATUS_CALLBACK } from '../../kernel/thread-status';
import { sumOf } from '../../kernel/totals';
import { Config } from '../api/config';
import type { IWorkerHook } from '../api/hooks';
import type { WorkerReport } from '../feed';
import type { TaskRange } from '../graph';
import type { OutOfMemory } from '../heap/heap';
import { componentOfTask, tasksOf } from '../plan/plan';
import { CallLoop } from './call-loop';
import type { Peer, WantedTree, WorkerSpec } from './launch';
import type { Message } from './message';
import { observedExecutor } from './observed-executor';
import type { ObservedExecutor } from './observed-executor';
import type { Follower } from './observers/follower';
import { Narrator } from './observers/narrator';
import { Search } from './observers/tree-search';
import { readMessage } from './wire-format';
import { powerOfTwoFrom, WorkerState } from './worker-state';
import type { WorkerEnvironment } from './worker-state';

/** One launch of a worker process: its executors, its links to the others, and its end. */
export class Worker extends WorkerState {
  private readonly topLevel = new Actor(this, null, null);
  private readonly main = new CallLoop(this.host, (error, actor) => this.crash(error, actor));
  private readonly executors: ObservedExecutor[];
  /** Only where every tuple is being followed. */
  private readonly follower: Follower | undefined;
  private hooks: IWorkerHook[] = [];
  private stage: 'new' | 'evaluating' | 'waiting' | 'running' | 'stopping' | 'ended' = 'new';
  private active = false;
  /** The exception that it is shutting down for. */
  private cause: Text | null = null;

  constructor(spec: WorkerSpec, environment: WorkerEnvironment & { follower?: Follower }) {
    super(spec, environment, environment.follower !== undefined);
    this.follower = environment.follower;
    this.executors = spec.executors.map((range) => this.makeExecutor(range));
  }

  setPeers(peers: Peer[]): void {
    this.peers.update(peers);
    if (this.stage === 'stopping') this.peers.close();
    if (this.stage !== 'new') return;
    this.stage = 'evaluating';
    this.main.queueCall(this.topLevel, CALLBACK.topLevel, () => this.evaluate());
  }

  setActive(active: boolean): void {
    if (active === this.active) return;
    this.active = active;
    if (this.stage === 'waiting') return this.startExecutors();
    if (this.stage !== 'running') return;
    for (const executor of this.executors) executor.setActive(active);
  }

  /** Takes a batch from another worker, and returns how many messages it held. */
  receive(batch: Batch, bytes: number, originals?: Message[]): number {
    const reader = new BatchReader(batch);
    const { inboxes } = this.peers;
    let messages = 0;
    for (; !reader.done; messages++) {
      const message = readMessage(reader, this.streams);
      if (originals) this.follower?.crossed(originals[messages], message);
      inboxes[message.targetTask]?.arrive(message);
    }
    this.heap.received(messages, bytes);
    return messages;
  }

  lookFor(trees: WantedTree[]): void {
    const search = new Search(trees);
    for (const { observer } of this.executors) observer.lookFor(search);
    this.treeSearch.found(search);
  }

  /** Call when a wire has drained some, or another worker has announced room. */
  retryLinks(): void {
    for (const link of this.peers.links) link.wakeSenders();
  }

  /** Has its tasks call `close` and `cleanup`, and exits when they have, or when their time is up. */
  shutdown(): void {
    if (this.stage === 'stopping' || this.stage === 'ended') return;
    this.stage = 'stopping';
    this.peers.close();
    this.main.abandon();
    after(this.host, this.config.get(Config.SUPERVISOR_WORKER_SHUTDOWN_SLEEP_SECS) * 1000, () => this.exit());
    let remaining = this.executors.length;
    const stopped = (): void => {
      if (--remaining > 0) return;
      for (const hook of this.hooks)
        this.main.queueCall(this.topLevel, CALLBACK.cleanup, () => hook.shutdown?.());
      this.main.queueCall(this.topLevel, CALLBACK.none, () => this.exit());
    };
    for (const executor of this.executors) executor.shutdown(stopped);
  }

  /** An exception that nobody caught ends the whole worker, not only its executor. */
  crash(error: unknown, actor: Actor): void {
    if (this.stage === 'ended') return;
    if (this.stage === 'stopping') return this.failWhileStopping(error, actor);
    this.cause = this.recordError(error, actor, true);
    if (this.stage === 'evaluating') this.exit();
    else this.shutdown();
  }

  narrate(listener: ((story: Text) => void) | null): void {
    const { tasks, narrator: before } = this;
    const explain = (stream: string): Text | null => this.program.explainStream(stream);
    const narrator = (this.narrator = listener && new Narrator(this.host, this.spec.plan, explain, listener));
    if (before) for (const task of tasks) task.removeHook(before);
    if (narrator) for (const task of tasks) task.addHook(narrator);
  }

  report(): WorkerReport {
    const executors = this.executors.map((executor) => executor.observer.report());
    return {
      launch: this.spec.launch,
      startedMs: this.spec.startedMs,
      timeMs: this.host.nowMs,
      executors,
      links: this.peers.links.map((link) => link.report()),
      heapBytes: this.heap.usedBytes(),
      sentTuples: sumOf(executors, ({ edges }) => sumOf(edges, ({ sent }) => sent)),
      tracedTuples: this.tracer.tracedTuples,
      traces: this.tracer.drain(),
      ...this.treeSearch.drain(),
      beginnings: this.memory.drainBeginnings(),
      errors: this.errors.splice(0),
      symptoms: this.reporter.drainSymptoms(),
    };
  }

  private makeExecutor(range: TaskRange): ObservedExecutor {
    const component = componentOfTask(this.spec.plan, range[0]);
    const executor = observedExecutor(this, component, range, this.follower);
    this.tasks.push(...executor.tasks);
    this.heapUsers.push(executor.observer);
    const capacity = powerOfTwoFrom(this.config.get(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE));
    this.peers.addLocal(tasksOf(range), executor.inbox, () => Math.min(executor.inbox.depth / capacity, 1));
    return executor;
  }

  private evaluate(): void {
    this.reporter.muted = true;
    try {
      this.program = this.environment.evaluate(this.topLevel).extendedAs(this.spec.plan);
    } finally {
      this.reporter.muted = false;
    }
    this.random = new Random(deriveSeed(this.environment.seed, `program ${this.spec.launch}`));
    this.heap.noteConstantsOf(moduleVariables(this));
    every(this.host, 1000, () => this.heap.refresh());
    this.hooks = this.program.workerHooks();
    for (const hook of this.hooks) {
      this.main.queueCall(this.topLevel, CALLBACK.prepare, () => hook.start?.(this.config, this.context));
    }
    this.main.queueCall(this.topLevel, CALLBACK.none, () => {
      if (this.stage !== 'evaluating') return;
      this.stage = 'waiting';
      this.memory.began(null);
      if (this.active) this.startExecutors();
    });
  }

  private startExecutors(): void {
    this.stage = 'running';
    for (const executor of this.executors) executor.start();
    every(this.host, 1000, () => {
      for (const executor of this.executors) {
        executor.routes.refreshLoad();
        executor.observer.eachSecond();
      }
    });
    every(this.host, 5000, () => this.peers.postLoads(this.board));
  }

  /** An exception in `close` or `cleanup` cuts the shutdown short. One from a call that was given up no longer matters. */
  private failWhileStopping(error: unknown, actor: Actor): void {
    const callback = callbackName(this.host.threadStatus[STATUS_CALLBACK]);
    if (callback !== 'close' && callback !== 'cleanup') return;
    if (this.cause === null) {
      this.cause = this.recordError(error, actor, true);
    } else {
      // It goes only to the log, so that it does not hide the exception that began the shutdown.
      const line = msg('{callback} threw as well: {error}', { callback, error: problemOf(error).message });
      this.reporter.log(actor.component, actor.task, line);
    }
    this.exit();
  }

  /** With no memory left, nothing is cleaned up. */
  protected runOutOfMemory({ message, filler, blamed }: OutOfMemory): void {
    if (this.stage === 'ended') return;
    this.host.threadStatus[STATUS_CALLBACK] = CALLBACK.none;
    const actor = blamed ? new Actor(this, blamed.component.id, blamed.range[0]) : this.topLevel;
    this.cause = this.recordError(new ProgramError(message, blamed?.component.location), actor, true, filler);
    this.exit();
  }

  private exit(): void {
    if (this.stage === 'ended') return;
    this.stage = 'ended';
    this.environment.exit(this.cause);
  }
}
