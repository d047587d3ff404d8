import type { Runnable, Timer } from '../../kernel/host';
import type { IRichSpout } from '../api/components';
import type { Task } from './task';

const EMPTY_ROUNDS_BEFORE_BACKOFF = 100;
const MOST_DOUBLINGS = 4;
/** About a second's worth. Waking a real thread is dear, so from then on it sleeps for a share of the host's lateness. */
const EMPTY_ROUNDS_BEFORE_DOZE = 160;

/** Storm's idle spout sleeps 1 ms a round. One that stays idle sleeps longer here, so that idling costs nothing. */
export class IdleWait {
  sleeping = false;
  emptyRounds = 0;
  private alarm: { atMs: number; timer: Timer } | null = null;

  constructor(
    private readonly spout: Runnable,
    private readonly tasks: Task<IRichSpout>[],
  ) {}

  /** Call after a round in which nothing was emitted. */
  sleep(): void {
    const { host } = this.spout;
    const doublings = Math.min(Math.max(++this.emptyRounds - EMPTY_ROUNDS_BEFORE_BACKOFF, 0), MOST_DOUBLINGS);
    const dozeMs = this.emptyRounds > EMPTY_ROUNDS_BEFORE_DOZE ? host.latenessMs / 4 : 0;
    const pollAtMs = host.nowMs + Math.max(1 << doublings, dozeMs);
    let atMs = Infinity;
    for (const { instance } of this.tasks) atMs = Math.min(atMs, instance.idleUntilMs?.() || pollAtMs);
    this.sleeping = true;
    if (this.alarm && this.alarm.atMs <= atMs) return;
    this.alarm?.timer.cancel();
    this.alarm = { atMs, timer: host.at(atMs, this.wake) };
  }

  private readonly wake = (): void => {
    this.alarm = null;
    this.sleeping = false;
    this.spout.host.wake(this.spout);
  };
}
