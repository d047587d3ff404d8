import { EventQueue } from '../../kernel/event-queue';
import type { Host, Runnable, Timer } from '../../kernel/host';
import { runJobs } from '../../kernel/promises/jobs';
import { CALLBACK, STATUS_EVENTS, STATUS_CALLBACK } from '../../kernel/thread-status';
import { checkSteps, noteClockSpin } from '../thread/long-calls';
import { macrotask } from '../thread/macrotask';
import type { Controls } from './controls';
import { readAhead } from './read-ahead';
import type { RunClock } from './run-clock';

/** It lets messages in this often. */
const SLICE_MS = 4;
const LONGEST_SLEEP_MS = 1000;
/** Lateness beyond this shows, since the thread is then not keeping up. */
const LONGEST_BACKDATING_MS = 2000;

// A turn's budget of calls grows while turns are shorter than the first, and shrinks when one passes the second.
// Short turns keep tuples in the processor's cache, but what a turn sends to another worker is cheaper in bulk.
const SHORT_TURN_MS = { alone: 0.03, withPeers: 0.1 };
const LONG_TURN_MS = 1;
const MOST_CALLS = 1024;
const CALLS_WORTH_A_TURN = 64;

/** A turn of many calls lasts a ms at most, so only a loop that waits for the clock reads it this often. */
const READS_IN_SPIN = 5000;

interface LiveTimer extends Timer {
  callback: ((given: unknown) => void) | null;
  given: unknown;
}

export interface LiveHostOptions {
  clock: RunClock;
  controls: Controls;
  threadStatus: Int32Array;
  epochMs: number;
  /** Takes in whatever other threads have sent. Returns whether there was any. */
  poll?(): boolean;
  /** It has stopped for now, since the clock has. */
  onHalt?(): void;
  /** A program is reading the clock, perhaps in a loop that waits for it. */
  onClockRead?(): void;
}

/** A real thread on the run clock. It goes round its ready loops, and sleeps on its doorbell when there are none. */
export class LiveHost implements Host {
  nowMs: number;
  readonly epochMs: number;
  readonly latenessMs = 250;
  readonly threadStatus: Int32Array;
  /** While set, a late timer sees the time it was due, so lateness does not add up. */
  backdatesTimers = false;
  /** Whether its loops can send to another worker. */
  hasPeers = false;
  /** When anything but a source last had a turn. */
  busyAtMs = 0;
  private clockReads = 0;
  private backdatedMs = 0;
  private readonly clock: RunClock;
  private readonly timers = new EventQueue<LiveTimer>();
  // The loops that are waiting for a turn.
  private readonly sources: Runnable[] = [];
  private readonly others: Runnable[] = [];
  private readonly urgent: Runnable[] = [];
  private sourcesDueMs = 0;
  /** The calls that sources have made since the other loops last had a round, and the loops that those have woken. */
  private readonly gathered = { calls: 0, loops: 0 };
  private rouse: (() => void) | null = null;

  constructor(private readonly options: LiveHostOptions) {
    this.clock = options.clock;
    this.epochMs = options.epochMs;
    this.threadStatus = options.threadStatus;
    this.nowMs = this.clock.read();
  }

  readClockMs(): number {
    this.options.onClockRead?.();
    if (++this.clockReads === READS_IN_SPIN) noteClockSpin();
    return this.clock.read() - this.backdatedMs;
  }

  at(timeMs: number, callback: (given?: unknown) => void, given?: unknown): Timer {
    const timer: LiveTimer = { callback, given, cancel: () => void (timer.callback = timer.given = null) };
    this.timers.push(timeMs, timer);
    this.rouse?.();
    return timer;
  }

  wake(runnable: Runnable, first = false): void {
    if (runnable.queued || runnable.suspended) return;
    runnable.queued = true;
    (first ? this.urgent : runnable.isSource ? this.sources : this.others).push(runnable);
    this.rouse?.();
  }

  /** Call on a message from another thread, before acting on it. */
  catchUp(): void {
    this.nowMs = this.clock.read();
  }

  /** Runs until its thread is ended. */
  async run(): Promise<never> {
    const { clock, options } = this;
    const { controls } = options;
    let sliceEndsMs = 0;
    let wasHalted = false;
    for (;;) {
      // Read before looking for work, so that a ring in between is not slept through.
      const { rings } = controls;
      this.catchUp();
      const halted = clock.halted || controls.held;
      if (halted && !wasHalted && !controls.held) options.onHalt?.();
      wasHalted = halted;
      const idle = halted || !this.round();
      this.threadStatus[STATUS_CALLBACK] = CALLBACK.none;
      if (this.nowMs >= sliceEndsMs) {
        sliceEndsMs = this.nowMs + SLICE_MS;
        if (!idle) await macrotask();
      }
      if (idle) await this.sleep(rings, halted ? LONGEST_SLEEP_MS : this.timers.firstTimeMs - this.nowMs);
    }
  }

  /** Fires the timers that are due, and gives each ready loop a turn. Returns whether there was anything to do. */
  private round(): boolean {
    const { timers, threadStatus } = this;
    const startMs = this.nowMs;
    let worked = false;
    for (let due = timers.size; due > 0 && timers.firstTimeMs <= startMs; due--) {
      worked = true;
      this.beginEvent();
      const firedMs = this.nowMs;
      if (this.backdatesTimers)
        this.backdatedMs = Math.min(firedMs - timers.firstTimeMs, LONGEST_BACKDATING_MS);
      this.nowMs -= this.backdatedMs;
      const { callback, given } = timers.pop();
      callback?.(given);
      runJobs();
      this.backdatedMs = 0;
      this.nowMs = Math.max(this.nowMs, firedMs);
      if (threadStatus[STATUS_CALLBACK] !== CALLBACK.none) this.timeCalls(1);
    }
    worked = this.options.poll?.() || worked;
    const round = this.takeRound();
    if (worked) this.catchUp();
    for (let place = 0; place < round.length || this.urgent.length > 0;) {
      worked = true;
      readAhead(round, place);
      const runnable = this.urgent.pop() ?? round[place++];
      const waiting = this.others.length;
      this.beginEvent();
      this.endTurn(runnable, this.giveTurn(runnable));
      if (runnable.isSource) this.gathered.loops += this.others.length - waiting;
    }
    return worked;
  }

  /** An async call that waits for nothing ends with its promises, and then the turn can go on. Returns the calls made. */
  private giveTurn(runnable: Runnable): number {
    for (let calls = 0; ;) {
      calls += runnable.turn(runnable.budget - calls);
      const wasSuspended = runnable.suspended;
      runJobs();
      if (!wasSuspended || runnable.suspended || calls >= runnable.budget || !runnable.hasWork())
        return calls;
    }
  }

  /**
   * What is in flight goes before what would add to it, so that queues stay short enough for the processor's cache
   * while the bolts keep up. Sources still get a turn each slice, which is enough to fill the inbox of one that does not.
   */
  private takeRound(): Runnable[] {
    const { sources, others, nowMs } = this;
    if (sources.length > 0 && this.isGathering()) return sources.splice(0);
    this.gathered.calls = this.gathered.loops = 0;
    if (others.length > 0 && nowMs < this.sourcesDueMs) return others.splice(0);
    this.sourcesDueMs = nowMs + SLICE_MS;
    return sources.splice(0).concat(others.splice(0));
  }

  /** A turn costs as much as ten tuples, so sources that spread theirs over many loops may go on a little first. */
  private isGathering(): boolean {
    const { calls, loops } = this.gathered;
    return calls > 0 && calls < loops * CALLS_WORTH_A_TURN && this.nowMs < this.sourcesDueMs;
  }

  private beginEvent(): void {
    this.threadStatus[STATUS_EVENTS]++;
    this.threadStatus[STATUS_CALLBACK] = CALLBACK.none;
    this.clockReads = 0;
  }

  /** Reads the clock after an event, and returns how long that took. */
  private timeCalls(calls: number): number {
    const startMs = this.nowMs;
    this.catchUp();
    const elapsedMs = this.nowMs - startMs;
    checkSteps(Math.max(calls, 1));
    return elapsedMs;
  }

  private endTurn(runnable: Runnable, calls: number): void {
    const elapsedMs = this.timeCalls(calls);
    if (calls > 0) {
      const shortMs = this.hasPeers ? SHORT_TURN_MS.withPeers : SHORT_TURN_MS.alone;
      runnable.spent(elapsedMs, calls);
      if (elapsedMs > LONG_TURN_MS) runnable.budget = Math.ceil((calls * LONG_TURN_MS) / elapsedMs / 2);
      else if (elapsedMs < shortMs && calls >= runnable.budget)
        runnable.budget = Math.min(2 * calls, MOST_CALLS);
    }
    if (runnable.isSource) this.gathered.calls += calls;
    else this.busyAtMs = this.nowMs;
    runnable.queued = false;
    if (!runnable.suspended && runnable.hasWork()) this.wake(runnable);
  }

  private sleep(rings: number, forMs: number): Promise<void> {
    return new Promise((resolve) => {
      const rouse = (this.rouse = (): void => {
        if (this.rouse === rouse) this.rouse = null;
        resolve();
      });
      this.options.controls.listen(rings, Math.min(forMs, LONGEST_SLEEP_MS), rouse);
    });
  }
}
