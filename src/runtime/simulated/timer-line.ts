/** A timer that would have to go behind more than this many, and yet not last, is cheaper to keep in a heap. */
const MOST_PASSED = 8;

interface Lined {
  readonly timeMs: number;
  next: this | null;
}

/** Timers that are due soon, earliest first. Most go last or nearly first, so a list is quicker than a heap. */
export class TimerLine<Timer extends Lined> {
  first: Timer | null = null;
  private last: Timer | null = null;

  /** Goes behind all that are due no later. Returns false, and does nothing, if that is far from both ends. */
  join(timer: Timer): boolean {
    const { first, last } = this;
    timer.next = null;
    if (first === null || last === null) {
      this.first = this.last = timer;
    } else if (timer.timeMs >= last.timeMs) {
      this.last = last.next = timer;
    } else if (timer.timeMs < first.timeMs) {
      timer.next = first;
      this.first = timer;
    } else {
      let ahead = first;
      for (let passed = 0; ahead.next!.timeMs <= timer.timeMs; ahead = ahead.next!)
        if (++passed > MOST_PASSED) return false;
      timer.next = ahead.next;
      ahead.next = timer;
    }
    return true;
  }

  /** It must not be empty. */
  shift(): Timer {
    const timer = this.first!;
    if ((this.first = timer.next) === null) this.last = null;
    // Or else one that is kept, so as to cancel it, would keep all that came after.
    timer.next = null;
    return timer;
  }
}
