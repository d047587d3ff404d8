import { running } from '../../kernel/actor';
import { every } from '../../kernel/host';
import { floorMod } from '../../kernel/java-hash';
import type { Random } from '../../kernel/random';
import { CALLBACK, STATUS_CALLBACK, STATUS_TASK } from '../../kernel/thread-status';
import { Config } from '../api/config';
import { TICKS } from '../api/stream';
import { Tuple } from '../api/tuple';
import type { AckerMessageKind } from '../feed';
import type { TaskRange } from '../graph';
import { tasksOf } from '../plan/plan';
import type { ComponentPlan } from '../plan/plan';
import { CallLoop } from './call-loop';
import type { AwaitedCall } from './call-loop';
import { Inbox } from './inbox';
import { AckMessage } from './message';
import type { Message, RootAndXor, Verdict } from './message';
import { Outbox } from './outbox';
import type { Route } from './route';
import { Routes } from './routes';
import { Task } from './task';
import type { WorkerState } from './worker-state';

/** Is told what an executor does, and does all the counting, tracing and looking for mistakes. */
export interface Observer {
  /** Its tasks have been opened or prepared. */
  started(): void;
  turnBegan(): void;
  turnEnded(elapsedMs: number, calls: number): void;
  /** It is in no call, and can make none. */
  paused(): void;
  resumed(call: AwaitedCall, waitedMs: number): void;
  sentAckMessage(task: Task, route: Route, message: AckMessage | Verdict): void;
  reportError(task: Task, error: unknown): void;
}

/** What spouts, bolts and ackers have in common: some tasks of one component, an inbox, and an outbox. */
export abstract class Executor<Instance = unknown> extends CallLoop {
  abstract readonly observer: Observer;
  readonly tasks: Task<Instance>[];
  /** The topology's settings, with the component's own over them. */
  readonly conf: Config;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly routes: Routes;
  /** Whether it has been started, and not yet shut down. */
  serving = false;
  // The path of a tuple is quicker with these at hand.
  readonly firstTask: number;
  protected readonly onlyTask: Task<Instance> | null;
  protected readonly ackers: number;
  protected readonly ids: Random;
  private readonly firstAcker: number;
  private readonly threadStatus = this.host.threadStatus;

  constructor(
    readonly worker: WorkerState,
    readonly component: ComponentPlan,
    readonly range: TaskRange,
  ) {
    super(worker.host, (error, actor) => worker.crash(error, actor));
    this.firstTask = range[0];
    ({ ackers: this.ackers, firstAcker: this.firstAcker, ids: this.ids } = worker);
    this.tasks = tasksOf(range).map((id) => new Task(worker, component.id, id, this));
    this.onlyTask = this.tasks.length === 1 ? this.tasks[0] : null;
    this.conf = new Config([...worker.config, ...Object.entries(component.config)]);
    this.inbox = new Inbox(this, worker.inboxLimits, (hold) => worker.holdRemoteSenders(range, hold));
    this.outbox = new Outbox(this, worker.peers.destinations);
    this.routes = new Routes(worker.streams, component);
  }

  /** Queues `open` or `prepare`, and whatever follows them. */
  abstract start(): void;

  /** Whether the loop has something to do, and may do it. */
  protected abstract canStep(): boolean;

  /** Makes at most `budget` calls, and returns how many. */
  protected abstract loop(budget: number): number;

  override firstWaiting(): Message | null {
    return this.inbox.first;
  }

  setActive(_active: boolean): void {}

  stopIdling(): void {}

  /** Drops what it was doing, has its tasks clean up if all of them had started, and calls `done`. */
  shutdown(done: () => void): void {
    this.abandon();
    if (this.serving) this.cleanUp();
    this.serving = false;
    this.queueCall(this.tasks[0], CALLBACK.none, done);
  }

  protected override canWork(): boolean {
    return this.outbox.mayRetry || (this.serving && this.canStep());
  }

  protected override turnEnded(elapsedMs: number, calls: number): void {
    this.observer.turnEnded(elapsedMs, calls);
  }

  protected cleanUp(): void {}

  protected override work(budget: number): number {
    this.observer.turnBegan();
    let calls = 0;
    // Retrying is a turn of its own, so that senders waiting for one inbox take turns at it.
    if (this.outbox.mayRetry) {
      this.outbox.retry();
    } else {
      if (this.serving) calls = this.loop(budget);
      this.inbox.shareRoom();
    }
    if (calls === 0) this.observer.paused();
    return calls;
  }

  protected override resumed(call: AwaitedCall, waitedMs: number): void {
    this.observer.resumed(call, waitedMs);
  }

  /** Says whose code is about to run, for `console`, `sleep` and stores. */
  protected enter(task: Task, callback: number): void {
    const { threadStatus } = this;
    if (running.actor !== task) running.actor = task;
    threadStatus[STATUS_TASK] = task.id;
    threadStatus[STATUS_CALLBACK] = callback;
  }

  /** Spouts and ackers get a tick once a message timeout, by which they age their trees. */
  protected tickEveryTimeout(): void {
    const { config } = this.worker;
    if (!config.get(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS)) return;
    const seconds = config.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS);
    every(this.host, seconds * 1000, () => this.inbox.put(new Tuple(TICKS, [seconds], -1, this.firstTask)));
  }

  /** A root id picks its acker, so that every message about a tree reaches the same one. */
  protected tellAcker(task: Task, kind: AckerMessageKind, about: RootAndXor, span: number): void {
    const { firstAcker, ackers } = this;
    const acker = ackers === 1 ? firstAcker : firstAcker + floorMod(about.rootLow, ackers);
    const route = this.routes.acking(kind);
    const hasXor = kind === 'init' || kind === 'ack';
    const message = new AckMessage(
      kind,
      route.stream,
      task.id,
      acker,
      about.rootHigh,
      about.rootLow,
      hasXor ? about.xorHigh : 0,
      hasXor ? about.xorLow : 0,
      span,
    );
    this.outbox.send(message);
    this.observer.sentAckMessage(task, route, message);
  }
}
