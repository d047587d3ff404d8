import { isThenable } from '../../kernel/actor';
import { msIn, NANOS_PER_MS } from '../api/time-unit';
import type { TimeUnit } from '../api/time-unit';
import { checkAmount } from './counter';
import { Histogram } from './histogram';
import type { Snapshot } from './histogram';
import { Meter } from './meter';

/** One timing that is under way. */
export interface TimerContext {
  /** Records the time since `time()` was called, and returns it in nanoseconds. */
  stop(): number;
  /** The same as `stop`. */
  close(): void;
}

/** A histogram of how long something takes, and a meter of how often it happens. */
export class Timer extends Meter {
  private readonly nanos: Histogram;

  /** @internal `exactMs` also moves during a call, and costs more than `nowMs`. */
  constructor(
    nowMs: () => number,
    private readonly exactMs: () => number,
  ) {
    super(nowMs);
    this.nanos = new Histogram(nowMs);
  }

  /** Starts a timing, which lasts until `stop` is called on the result. */
  time(): TimerContext;
  /** Times a function, which may be async, and gives its result. */
  time<Result>(timed: () => Result): Result;
  time(timed?: () => unknown): unknown {
    const startMs = this.exactMs();
    const stop = (): number => this.record(this.exactMs() - startMs);
    if (timed === undefined) return { stop, close: stop };
    let result: unknown;
    try {
      result = timed();
      return isThenable(result) ? (result as Promise<unknown>).finally(stop) : result;
    } finally {
      if (!isThenable(result)) stop();
    }
  }

  /** Records a time that you measured yourself. One below 0 is ignored. */
  update(duration: number, unit: TimeUnit): void {
    this.record(checkAmount('update(duration)', duration) * msIn(unit));
  }

  /** As in Java, its figures are in nanoseconds. */
  getSnapshot(): Snapshot {
    return this.nanos.getSnapshot();
  }

  private record(ms: number): number {
    const nanos = Math.round(ms * NANOS_PER_MS);
    if (nanos < 0) return nanos;
    this.nanos.update(nanos);
    this.mark();
    return nanos;
  }
}
