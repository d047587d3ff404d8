import { CALL_MS } from '../../kernel/host';
import type { Runnable, Timer } from '../../kernel/host';
import { noteClockSpin } from '../thread/long-calls';
import { SimulatedTimer } from './event-loop';
import type { EventLoop, LoopHost, SimulatedEvent } from './event-loop';
import type { Machine } from './machine';

/** Virtual time stands still within a call, but one that reads the clock this often is waiting for it to move. */
const READS_BEFORE_SPIN = 10_000;
const MS_PER_SPIN = 0.001;

/** One process on the simulated clock. All of them share an event loop. */
export class SimulatedHost implements LoopHost {
  readonly epochMs = 0;
  /** Only the cost of calls can delay one. */
  readonly latenessMs = 1;
  readonly threadStatus: Int32Array;
  /** Neither frozen nor ended. */
  isRunning = true;
  hasEnded = false;
  /** Its events that fell due while it was frozen. */
  private postponed: SimulatedEvent[] = [];

  /** `machine` is null for the coordinator, which runs on none of the nodes. */
  constructor(
    private readonly loop: EventLoop,
    readonly machine: Machine | null,
  ) {
    this.threadStatus = loop.threadStatus;
  }

  get nowMs(): number {
    return this.loop.nowMs;
  }

  get spunMs(): number {
    return Math.max(this.loop.clockReads - READS_BEFORE_SPIN, 0) * MS_PER_SPIN;
  }

  readClockMs(counts = true): number {
    if (counts && ++this.loop.clockReads === READS_BEFORE_SPIN + 1 / MS_PER_SPIN / 2) noteClockSpin();
    return this.nowMs + this.spunMs;
  }

  endOfCall(): number {
    const { loop, machine } = this;
    let endMs = loop.nowMs + CALL_MS;
    if (machine !== null) endMs = machine.smallJob(loop.nowMs, CALL_MS);
    if (loop.clockReads > 0) endMs += this.spunMs;
    return endMs;
  }

  at(timeMs: number, callback: (given?: unknown) => void, given?: unknown): Timer {
    const timer = new SimulatedTimer(timeMs, this, callback, given);
    this.loop.scheduleTimer(timer);
    return timer;
  }

  wake(runnable: Runnable): void {
    if (runnable.queued || runnable.suspended) return;
    runnable.queued = true;
    this.loop.scheduleTurn(runnable);
  }

  postpone(event: SimulatedEvent): void {
    if (!this.hasEnded) this.postponed.push(event);
  }

  end(): void {
    this.isRunning = false;
    this.hasEnded = true;
    this.postponed = [];
    this.loop.cancelTimersOf(this);
  }

  setFrozen(frozen: boolean): void {
    this.isRunning = !frozen;
    if (frozen) return;
    for (const event of this.postponed.splice(0)) {
      if (event instanceof SimulatedTimer) this.loop.scheduleTimer(event);
      else this.loop.scheduleTurn(event);
    }
  }
}
