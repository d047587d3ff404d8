import { running } from './actor';
import type { Actor, WaitState } from './actor';
import { NO_EXECUTOR, ProgramPromise } from './promises/promise';
import { callerLocation } from './source';
import type { SourceLocation } from './source';
import { unawaitedIn } from './unawaited';

/** The promise that `sleep`, `work` and store calls return. It notices when nothing has waited for it. */
export class Wait<T> extends ProgramPromise<T> implements WaitState {
  readonly actor: Actor = running.actor;
  readonly caller = running.asyncCall;
  readonly beganMs = this.actor.process.host.nowMs;
  readonly location: SourceLocation | null = this.actor.linesWanted > 0 ? callerLocation() : null;

  /** Whether it is no mistake if nothing waits for it. */
  mayBeLeft = false;

  constructor(
    readonly call: string,
    readonly workMs = 0,
  ) {
    super(NO_EXECUTOR);
    const { actor } = this;
    actor.openWaits++;
    actor.newestWait = this;
    if (actor.linesWanted > 0) actor.linesWanted--;
    running.waitWatcher?.began(this);
  }

  static override get [Symbol.species](): unknown {
    return ProgramPromise;
  }

  override resolve(value?: T): void {
    this.end();
    super.resolve(value);
  }

  override reject(error: unknown): void {
    this.end();
    // If nothing handles it, the worker that made the call is the one to die.
    running.actor = this.actor;
    super.reject(error);
  }

  private end(): void {
    const { actor } = this;
    actor.openWaits--;
    actor.waitTotals?.add(this);
    running.waitWatcher?.ended(this);
    if (!this.handled && !this.mayBeLeft) unawaitedIn(actor).suspect('missing-await', this, this);
  }
}
