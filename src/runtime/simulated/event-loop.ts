import { running } from '../../kernel/actor';
import { EventQueue } from '../../kernel/event-queue';
import { runJobs } from '../../kernel/promises/jobs';
import { CALLBACK, STATUS_EVENTS, STATUS_CALLBACK } from '../../kernel/thread-status';
import type { CallClock, Host, Runnable, Timer } from '../../kernel/host';
import { checkSteps } from '../thread/long-calls';
import { TimerLine } from './timer-line';
import { TurnLine } from './turn-line';

/** Reading the real clock costs more than an event, so it is read less often while events are quick. */
const MOST_EVENTS_BETWEEN_READS = 256;
const QUICK_MS = 1;
/** Hops, replies and short waits are due within this time. */
const SOON_MS = 1;

/** Where to stop. Whichever comes first counts. */
export interface Horizon {
  timeMs: number;
  events: number;
  /** On `performance.now()`. */
  realMs: number;
}

/** A process, as the loop sees it. */
export interface LoopHost extends Host, CallClock {
  readonly isRunning: boolean;
  postpone(event: SimulatedEvent): void;
}

export class SimulatedTimer implements Timer {
  // Its place among the loop's events.
  next: this | null = null;
  arrival = 0;

  constructor(
    public timeMs: number,
    readonly host: LoopHost,
    private callback: ((given: unknown) => void) | null,
    private given: unknown,
  ) {}

  fire(): void {
    if (this.host.isRunning) this.callback?.(this.given);
    else this.host.postpone(this);
  }

  cancel(): void {
    this.callback = this.given = null;
  }
}

export type SimulatedEvent = SimulatedTimer | Runnable;

function precedes(timeMs: number, arrival: number, otherMs: number, otherArrival: number): boolean {
  return timeMs < otherMs || (timeMs === otherMs && arrival < otherArrival);
}

/** Virtual time: one queue of events for all processes. Each turn of an executor is one event, and one call. */
export class EventLoop {
  nowMs = 0;
  /** Events so far. A run's state is a function of this. */
  events = 0;
  /** In the present event. */
  clockReads = 0;
  /** Whether it is to stop once the present event is over. */
  halted = false;
  // Turns are many and due soon. In a line of their own, they need not climb past all the timers.
  private readonly turns = new TurnLine();
  private readonly soon = new TimerLine<SimulatedTimer>();
  /** Later timers, and the few events that the lines did not take. */
  private readonly others = new EventQueue<SimulatedEvent>();
  private arrivals = 0;

  constructor(readonly threadStatus: Int32Array) {}

  scheduleTurn(runnable: Runnable): void {
    const timeMs = Math.max(runnable.freeAtMs, this.nowMs);
    const arrival = this.arrivals++;
    if (!this.turns.join(runnable, timeMs, arrival)) this.others.push(timeMs, runnable, arrival);
  }

  scheduleTimer(timer: SimulatedTimer): void {
    if (timer.timeMs < this.nowMs) timer.timeMs = this.nowMs;
    timer.arrival = this.arrivals++;
    if (timer.timeMs - this.nowMs < SOON_MS && this.soon.join(timer)) return;
    this.others.push(timer.timeMs, timer, timer.arrival);
  }

  halt(): void {
    this.halted = true;
  }

  /** Lets go of an ended process, which its timers would otherwise keep in memory until they fell due. */
  cancelTimersOf(host: LoopHost): void {
    for (const event of this.others.all())
      if (event instanceof SimulatedTimer && event.host === host) event.cancel();
  }

  /** Fires the events up to `horizon.timeMs`, or just short of it. Returns false if it was stopped sooner. */
  run({ timeMs, events, realMs }: Horizon, inclusive: boolean): boolean {
    let readMs = performance.now();
    for (let stretch = 1; ;) {
      if (this.fire(timeMs, inclusive, Math.min(events, this.events + stretch))) return true;
      const beforeMs = readMs;
      if (this.halted || this.events >= events || (readMs = performance.now()) >= realMs) return false;
      stretch = readMs - beforeMs < QUICK_MS ? Math.min(2 * stretch, MOST_EVENTS_BETWEEN_READS) : 1;
    }
  }

  /** Whatever a program's promises do after an event is part of that event. */
  endEvent(): void {
    runJobs();
    if (running.steps !== 0) checkSteps(1);
    this.threadStatus[STATUS_CALLBACK] = CALLBACK.none;
  }

  /** Returns whether it reached `untilMs` before the count of events reached `events`. */
  private fire(untilMs: number, inclusive: boolean, events: number): boolean {
    const { turns, soon, others, threadStatus } = this;
    for (;;) {
      let { timeMs, arrival } = turns.first;
      let source: object = turns;
      const timer = soon.first;
      if (timer !== null && precedes(timer.timeMs, timer.arrival, timeMs, arrival)) {
        ({ timeMs, arrival } = timer);
        source = soon;
      }
      if (
        others.firstTimeMs <= timeMs &&
        precedes(others.firstTimeMs, others.firstArrival, timeMs, arrival)
      ) {
        timeMs = others.firstTimeMs;
        source = others;
      }
      if (timeMs > untilMs || (timeMs === untilMs && !inclusive)) return true;
      if (this.events >= events) return false;
      this.nowMs = timeMs;
      this.events++;
      threadStatus[STATUS_EVENTS]++;
      this.clockReads = 0;
      if (source === turns) this.giveTurn(turns.shift());
      else if (source === soon) soon.shift().fire();
      else this.fireOther(others.pop());
      this.endEvent();
      if (this.halted) return false;
    }
  }

  private fireOther(event: SimulatedEvent): void {
    if (event instanceof SimulatedTimer) event.fire();
    else this.giveTurn(event);
  }

  private giveTurn(runnable: Runnable): void {
    const host = runnable.host as LoopHost;
    if (!host.isRunning) return host.postpone(runnable);
    if (runnable.step(host)) this.scheduleTurn(runnable);
    else runnable.queued = false;
  }
}
