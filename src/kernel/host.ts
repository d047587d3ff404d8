/**
 * All that an engine may ask of the machine under it. Engines touch no browser API, so the same code runs
 * on real threads and time (Live) and in one thread on virtual time (Simulated).
 *
 * There is one Host per process: the coordinator, or one launch of a worker. Its timers end with it. After each
 * event, it calls `runJobs`, so that a program's promises go as far as they can.
 */

/** What one call into a program costs on the simulated clock, and the shortest wait on either. */
export const CALL_MS = 0.01;

export interface Timer {
  cancel(): void;
}

/** A clock that stands still during a call, and says afterwards when that call would have ended. */
export interface CallClock {
  readonly nowMs: number;
  endOfCall(): number;
}

/** A message in a queue. */
export interface Waiting {
  readonly next: object | null;
}

/** A cooperative loop, such as an executor. The host decides when it runs and how much it may do. */
export abstract class Runnable {
  /** Whether its last call returned a promise that has not settled. It gets no turn until then. */
  suspended = false;

  /** Whether it makes work for others, which a host may then let catch up first. */
  readonly isSource: boolean = false;

  // The host's own bookkeeping, kept here to spare a lookup on each turn.
  queued = false;
  freeAtMs = 0;
  budget = 1;

  constructor(readonly host: Host) {}

  /** Makes at most `budget` calls and returns how many it made. */
  abstract turn(budget: number): number;

  /** Whether another turn would find something to do. */
  abstract hasWork(): boolean;

  /** Tells it how long the calls of its last turn took. */
  abstract spent(elapsedMs: number, calls: number): void;

  /** The front of its queue, if it has one. */
  firstWaiting(): Waiting | null {
    return null;
  }

  /** A turn of one call, which has its effects at once and then keeps it busy. Returns whether it wants another. */
  step(clock: CallClock): boolean {
    if (this.turn(1) > 0) {
      const endMs = clock.endOfCall();
      this.freeAtMs = endMs;
      this.spent(endMs - clock.nowMs, 1);
    }
    if (this.suspended) return false;
    return this.hasWork();
  }
}

export interface Host {
  /** The run clock in ms since the submit. It is free to read, and stands still within a turn. */
  readonly nowMs: number;
  /** The run clock as a program's `Date` and `performance` see it: a loop that spins on this one ends. An observer's read must not count. */
  readClockMs(counts?: boolean): number;
  /** What a program's `Date` adds to the run clock. */
  readonly epochMs: number;
  /** How late a timer may fire through no fault of the program. */
  readonly latenessMs: number;
  /** Calls back once, in an event of its own. Equal times fire in the order in which they were set. */
  at(timeMs: number, callback: () => void): Timer;
  /** The same, with a value for the callback, which spares a closure on a busy path. */
  at<Given>(timeMs: number, callback: (given: Given) => void, given: Given): Timer;
  /** Gives a loop a turn soon, or before the other waiting ones if `first`. */
  wake(runnable: Runnable, first?: boolean): void;
  /** Shared with a watchdog outside the thread: see `thread-status.ts`. */
  readonly threadStatus: Int32Array;
}

export function after(host: Host, delayMs: number, callback: () => void): Timer {
  return host.at(host.nowMs + delayMs, callback);
}

/**
 * Calls back once a period, first one period from now, without drift. Periods that pass while the process is
 * frozen are dropped, unless `catchUp` asks for a call for each.
 */
export function every(host: Host, periodMs: number, callback: () => void, catchUp = false): Timer {
  let dueMs = host.nowMs + periodMs;
  const fire = (): void => {
    dueMs += periodMs;
    if (dueMs <= host.nowMs && !catchUp) dueMs = host.nowMs + periodMs;
    timer = host.at(dueMs, fire);
    callback();
  };
  let timer = host.at(dueMs, fire);
  return { cancel: () => timer.cancel() };
}
