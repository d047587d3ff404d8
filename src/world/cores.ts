const NANOS_PER_MS = 1_000_000;

function nanos(ms: number): number {
  return Math.round(ms * NANOS_PER_MS);
}

// `Atomics` can swap only integers, so it is given the bits of two numbers.
const swapped = new Float64Array(2);
const swappedBits = new BigInt64Array(swapped.buffer);

/**
 * A node's modelled cores. Each is only the time until which it is busy. Workers on several threads advance
 * those times by compare-and-swap, so one that is killed midway holds no lock.
 */
export class Cores {
  /** In whole ns: each core's busy-until time less the delay, then all the time ever reserved, then the delay by `steal`. */
  private readonly times: Float64Array;
  /** The same memory, if other threads can reach it. */
  private readonly sharedBits: BigInt64Array | null;
  readonly count: number;

  static bytesFor(count: number): number {
    return (count + 2) * Float64Array.BYTES_PER_ELEMENT;
  }

  constructor(readonly memory: ArrayBufferLike) {
    this.times = new Float64Array(memory);
    this.sharedBits = memory instanceof ArrayBuffer ? null : new BigInt64Array(memory);
    this.count = this.times.length - 2;
  }

  /** Queues for the core that is free soonest, and returns when `ms` of computing on it will end. */
  reserve(nowMs: number, ms: number): number {
    const { times } = this;
    const delay = times[this.count + 1];
    const now = nanos(nowMs) - delay;
    const length = nanos(ms);
    for (;;) {
      let soonest = 0;
      for (let core = 1; core < this.count; core++) if (times[core] < times[soonest]) soonest = core;
      const busyUntil = times[soonest];
      const end = Math.max(busyUntil, now) + length;
      if (!this.swap(soonest, busyUntil, end)) continue;
      this.add(this.count, length);
      return (end + delay) / NANOS_PER_MS;
    }
  }

  /** Spreads `ms` of small jobs over all the cores, which delays whatever queues for them next. */
  steal(ms: number): void {
    this.add(this.count + 1, nanos(ms / this.count));
    this.add(this.count, nanos(ms));
  }

  /** Core time used up to now: all that was reserved, less what still lies ahead. */
  usedMs(nowMs: number): number {
    let usedMs = this.times[this.count] / NANOS_PER_MS;
    for (let core = 0; core < this.count; core++) {
      usedMs -= Math.max((this.times[core] + this.times[this.count + 1]) / NANOS_PER_MS - nowMs, 0);
    }
    return usedMs;
  }

  private add(place: number, amount: number): void {
    let before: number;
    do before = this.times[place];
    while (!this.swap(place, before, before + amount));
  }

  /** Returns false, and does nothing, if another thread has changed that time meanwhile. */
  private swap(place: number, before: number, after: number): boolean {
    if (this.sharedBits === null) {
      this.times[place] = after;
      return true;
    }
    swapped[0] = before;
    swapped[1] = after;
    return Atomics.compareExchange(this.sharedBits, place, swappedBits[0], swappedBits[1]) === swappedBits[0];
  }
}
