import { enter, handOver, isThenable, running } from '../../kernel/actor';
import type { Actor, Watch } from '../../kernel/actor';
import type { Host } from '../../kernel/host';
import { whenSettled } from '../../kernel/promises/async-function';
import { Job } from '../../kernel/promises/jobs';
import { Runnable } from '../../kernel/host';
import type { MaybeAsync } from '../api/components';

/** A call outside the flow of messages, such as `prepare` or a window's timer. */
interface QueuedCall {
  actor: Actor;
  callback: number;
  run(): MaybeAsync;
}

/** An async callback that has yet to end. */
export class AwaitedCall extends Job {
  /** Its time up to here is already counted as part of a turn. */
  countedToMs: number;

  constructor(
    private readonly loop: CallLoop,
    readonly sinceMs: number,
    readonly ended: (() => void) | undefined,
  ) {
    super();
    this.countedToMs = sinceMs;
  }

  run(): void {
    this.loop.resume(this);
  }
}

/** What a thread is to Storm: it makes one call at a time, and while one is awaited it makes no other. */
export class CallLoop extends Runnable {
  awaited: AwaitedCall | null = null;
  watch: Watch | null = null;
  private readonly calls: QueuedCall[] = [];

  constructor(
    host: Host,
    private readonly onCrash: (error: unknown, actor: Actor) => void,
  ) {
    super(host);
  }

  queueCall(actor: Actor, callback: number, run: () => MaybeAsync): void {
    this.calls.push({ actor, callback, run });
    this.host.wake(this);
  }

  /** Drops the call that it is waiting for, and those to come. */
  abandon(): void {
    this.awaited = null;
    this.suspended = false;
    this.calls.length = 0;
  }

  hasWork(): boolean {
    return this.calls.length > 0 || this.canWork();
  }

  turn(budget: number): number {
    handOver(this.watch);
    try {
      if (this.calls.length > 0) return this.makeQueuedCall();
      return this.work(budget);
    } catch (error) {
      this.onCrash(error, running.actor);
      return 0;
    }
  }

  spent(elapsedMs: number, calls: number): void {
    if (this.awaited !== null) this.awaited.countedToMs = this.host.nowMs;
    this.turnEnded(elapsedMs, calls);
  }

  /** The promise of an async call has settled. */
  resume(call: AwaitedCall): void {
    if (call.failed) return this.onCrash(call.outcome, call.actor);
    if (this.awaited !== call) return;
    const waitedMs = this.host.nowMs - call.countedToMs;
    this.awaited = null;
    this.suspended = false;
    this.freeAtMs += waitedMs;
    this.resumed(call, waitedMs);
    call.ended?.();
    if (this.hasWork()) this.host.wake(this);
  }

  /** Whether `work` would find something to do. */
  protected canWork(): boolean {
    return false;
  }

  /** A turn's work when no call is queued. */
  protected work(_budget: number): number {
    return 0;
  }

  protected turnEnded(_elapsedMs: number, _calls: number): void {}

  /** An async call has ended. */
  protected resumed(_call: AwaitedCall, _waitedMs: number): void {}

  /** If the running call returned a promise, this stops the loop until that has settled, and then calls `ended`. */
  protected waitsFor(result: MaybeAsync, ended?: () => void): boolean {
    if (result === undefined || !isThenable(result)) return false;
    this.suspend(result, ended);
    return true;
  }

  private suspend(promise: PromiseLike<unknown>, ended: (() => void) | undefined): void {
    this.awaited = new AwaitedCall(this, this.host.nowMs, ended);
    this.suspended = true;
    whenSettled(promise, this.awaited);
  }

  private makeQueuedCall(): number {
    const { actor, callback, run } = this.calls.shift() as QueuedCall;
    enter(actor, callback);
    this.waitsFor(run());
    return 1;
  }
}
