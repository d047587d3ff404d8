import { Actor } from '../../kernel/actor';
import type { Process } from '../../kernel/actor';
import type { Batch } from '../../kernel/codec/batch';
import { BatchReader } from '../../kernel/codec/batch-reader';
import { copyValue } from '../../kernel/codec/copy';
import { debugging } from '../../kernel/debugging';
import { after, every } from '../../kernel/host';
import type { Host } from '../../kernel/host';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { moduleVariables } from '../../kernel/module-variables';
import { CALLBACK, callbackName, STATUS_CALLBACK } from '../../kernel/thread-status';
import { deriveSeed, Random, topLevelRandom } from '../../kernel/random';
import { callerLocation, problemOf, ProgramError } from '../../kernel/source';
import type { Reporter } from '../../kernel/reporter';
import { preview } from '../../kernel/text';
import { sumOf } from '../../kernel/totals';
import { Config } from '../api/config';
import { WorkerTopologyContext } from '../api/context';
import type { WorkerSurroundings } from '../api/context';
import type { IWorkerHook } from '../api/hooks';
import type { ErrorReport, HeapFiller, WorkerReport } from '../feed';
import type { TaskRange } from '../graph';
import type { GrouperHome } from '../groupings/make-grouper';
import { Heap } from '../heap/heap';
import type { HeapUser, OutOfMemory } from '../heap/heap';
import { componentOfTask, tasksOf } from '../plan/plan';
import { AckerExecutor } from './acker-executor';
import { BoltExecutor } from './bolt-executor';
import { CallLoop } from './call-loop';
import type { Executor } from './executor';
import type { InboxLimits } from './inbox';
import type { Peer, WantedTree, WorkerSpec } from './launch';
import type { Wire } from './link';
import { Memory } from './observers/memory';
import type { Message } from './message';
import type { Follower } from './observers/follower';
import { Narrator } from './observers/narrator';
import { NoticeBoard } from './notice-board';
import { Tracer } from './observers/tracer';
import { Search, TreeSearch } from './observers/tree-search';
import { Peers } from './peers';
import { SpoutExecutor } from './spout-executor';
import { Streams } from './streams';
import { Task } from './task';
import { readMessage } from './wire-format';
import type { WorkerProgram } from './worker-program';

const UNBOUNDED = 2 ** 30 - 1;
const EXECUTORS = { spout: SpoutExecutor, bolt: BoltExecutor, acker: AckerExecutor };

/** What a host gives a worker. */
export interface WorkerEnvironment {
  host: Host;
  reporter: Reporter;
  seed: number;
  compute(ms: number): number;
  /** Evaluates the program afresh, with this actor as its top level. */
  evaluate(topLevel: Actor): WorkerProgram;
  wireTo(launch: number): Wire;
  /** Tells the other workers that a hold has been lifted. */
  announceRoom(): void;
  /** Has every worker, this one too, call `lookFor`. */
  askAllWorkers(trees: WantedTree[]): void;
  /** Only where every tuple is being followed. */
  follower?: Follower;
  /** The worker has ended. `cause` is null after a shutdown. */
  exit(cause: Text | null): void;
}

function powerOfTwoFrom(size: number): number {
  return size <= 1 ? 1 : Math.min((1 << (31 - Math.clz32(size - 1))) * 2, UNBOUNDED);
}

/** One launch of a worker process: its executors, its links to the others, and its end. */
export class Worker implements Process, GrouperHome {
  readonly host: Host;
  readonly reporter: Reporter;
  random: Random;
  /** The engine's own draws, apart from the program's. */
  readonly ids: Random;
  readonly config: Config;
  readonly streams: Streams;
  readonly peers: Peers;
  readonly tracer: Tracer;
  readonly treeSearch: TreeSearch;
  readonly heap: Heap;
  readonly memory: Memory;
  readonly surroundings: WorkerSurroundings;
  readonly context: WorkerTopologyContext;
  readonly backpressure: boolean;
  readonly inboxLimits: InboxLimits;
  readonly firstAcker: number;
  readonly ackers: number;
  readonly follower: Follower | undefined;
  narrator: Narrator | null = null;
  /** Set once it has evaluated the program. */
  program!: WorkerProgram;

  private readonly topLevel = new Actor(this, null, null);
  private readonly main: CallLoop;
  private readonly board: NoticeBoard;
  private readonly executors: Executor[];
  private hooks: IWorkerHook[] = [];
  private errors: ErrorReport[] = [];
  private stage: 'new' | 'evaluating' | 'waiting' | 'running' | 'stopping' | 'ended' = 'new';
  private active = false;
  /** The exception that it is shutting down for. */
  private cause: Text | null = null;

  constructor(
    readonly spec: WorkerSpec,
    private readonly environment: WorkerEnvironment,
  ) {
    const { plan, launch } = spec;
    const host = (this.host = environment.host);
    this.reporter = environment.reporter;
    this.follower = environment.follower;
    this.random = topLevelRandom(environment.seed);
    this.ids = new Random(deriveSeed(environment.seed, `ids ${launch}`));
    const settings = Object.entries(plan.config).map(([key, value]) => [key, copyValue(value)] as const);
    const config = (this.config = new Config(settings));
    this.backpressure = config.get(Config.TEACUP_BACKPRESSURE);
    const queueSize = (key: string): number | null =>
      this.backpressure ? powerOfTwoFrom(config.get(key)) : null;
    this.inboxLimits = {
      capacity: queueSize(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE) ?? UNBOUNDED,
      overflow: config.get(Config.TOPOLOGY_EXECUTOR_OVERFLOW_LIMIT) || UNBOUNDED,
    };
    const [firstAcker, lastAcker] = plan.components.find(({ kind }) => kind === 'acker')?.tasks ?? [1, 0];
    this.firstAcker = firstAcker;
    this.ackers = lastAcker - firstAcker + 1;
    this.streams = new Streams(plan);
    this.board = new NoticeBoard(spec.board);
    this.peers = new Peers(
      spec,
      host,
      queueSize(Config.TOPOLOGY_TRANSFER_BUFFER_SIZE),
      environment.wireTo,
      Boolean(this.follower),
    );
    this.tracer = new Tracer(host, spec, (task) => this.peers.inboxes[task] === null);
    this.treeSearch = new TreeSearch(host, this.tracer, environment.askAllWorkers);
    this.surroundings = { plan, host: spec.host, port: spec.port, tasks: spec.executors.flatMap(tasksOf) };
    this.context = new WorkerTopologyContext(this.surroundings);
    this.main = new CallLoop(host, (error, actor) => this.crash(error, actor));
    const heapUsers: HeapUser[] = [];
    this.memory = new Memory(this, launch, () => this.executors.flatMap(({ tasks }) => tasks));
    this.heap = new Heap({
      process: this,
      plan,
      limitBytes: spec.heapLimitBytes,
      executors: heapUsers,
      peers: this.peers,
      board: this.board,
      exhausted: (why) => this.runOutOfMemory(why),
    });
    this.executors = spec.executors.map((range) => this.makeExecutor(range));
    heapUsers.push(...this.executors.map(({ observer }) => observer));
  }

  get neighbourhood(): Peers {
    return this.peers;
  }

  compute(ms: number): number {
    return this.environment.compute(ms);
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

  holdRemoteSenders(tasks: TaskRange, hold: boolean): void {
    this.board.setHold(tasks, hold);
    if (!hold) this.environment.announceRoom();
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

  /** Returns its message. */
  recordError(error: unknown, actor: Actor, fatal: boolean, heapFilledBy: HeapFiller | null = null): Text {
    const { component, task } = actor;
    const { message, location } = problemOf(error);
    const input = actor instanceof Task ? actor.input.value : null;
    if (fatal && input?.span) this.tracer.mark('threw', input);
    const classLocation = task === null ? null : componentOfTask(this.spec.plan, task).location;
    const line = location ?? callerLocation() ?? classLocation;
    debugging.listener?.happened({ kind: 'exception', component, message, location: line, isFatal: fatal });
    this.errors.push({
      timeMs: this.host.nowMs,
      component,
      task,
      callback: callbackName(this.host.threadStatus[STATUS_CALLBACK]),
      message,
      location: line,
      tuple: input && preview(input.values),
      fatal,
      heapFilledBy,
    });
    return message;
  }

  narrate(listener: ((story: Text) => void) | null): void {
    const tasks = this.executors.flatMap((executor) => executor.tasks);
    const before = this.narrator;
    const explain = (stream: string): Text | null => this.program.explainStream(stream);
    const narrator = (this.narrator = listener && new Narrator(this.host, this.spec.plan, explain, listener));
    if (before) for (const task of tasks) task.removeHook(before);
    if (narrator) for (const task of tasks) task.addHook(narrator);
  }

  report(): WorkerReport {
    const executors = this.executors.map((executor) => executor.observer.report());
    const { errors } = this;
    this.errors = [];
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
      errors,
      symptoms: this.reporter.drainSymptoms(),
    };
  }

  private makeExecutor(range: TaskRange): Executor {
    const component = componentOfTask(this.spec.plan, range[0]);
    const executor = new EXECUTORS[component.kind](this, component, range);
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
  private runOutOfMemory({ message, filler, blamed }: OutOfMemory): void {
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
