/** Notices an answer that begins slow work for a tuple and acks without waiting for it, however it hides the promise. */
import type { Actor, WaitState, WaitWatcher } from '../../kernel/actor';
import { callerLocation } from '../../kernel/source';
import { TaskActor } from '../../spark/variables/task-variables';
import type { Tuple } from '../../storm/api/tuple';
import { Task } from '../../storm/worker/task';
import type { LeftBehind } from './record';

/** Work that a timer begins this soon after a call belongs to that call. */
const SOON_MS = 1.5;
/** Finding a line is slow, and a habit shows early. */
const MOST_WAITS_FOLLOWED = 200;
/** Fewer may be meant, as when a cache is refreshed now and then. */
const HABIT = { waits: 3, share: 0.5 };

interface Tally {
  tuples: number;
  begun: number;
  ended: number;
  left: (LeftBehind & { byTimer: boolean })[];
}

interface Followed {
  byTimer: boolean;
  /** Whether the call that it belongs to has since been declared done. */
  isAbandoned(): boolean;
}

/** A timer that flushes now and then may happen to follow a call, so timers count only if they follow most of them. */
function isHabit({ tuples, ended, left }: Tally): boolean {
  const counted = left.length >= HABIT.share * tuples ? left : left.filter(({ byTimer }) => !byTimer);
  return counted.length >= Math.max(HABIT.waits, HABIT.share * ended);
}

export class LeftBehindWatch implements WaitWatcher {
  /** Storm's `work` queues for a core. Spark's does not, since a task has one to itself. */
  doubledUpAtMs: number | null = null;
  private readonly working = new Set<Actor>();
  private readonly latestCalls = new Map<Actor, { tuple: Tuple; timeMs: number }>();
  private readonly followed = new Map<WaitState, Followed>();
  private readonly tallies = new Map<string | null, Tally>();

  constructor(private readonly readOnly: string[]) {}

  get found(): LeftBehind | null {
    return [...this.tallies.values()].find(isHabit)?.left[0] ?? null;
  }

  /** Call as each `execute` of a data tuple begins, and as it ends. */
  executing(task: Actor, tuple: Tuple): void {
    const tally = this.tallyOf(task);
    if (tally.begun < MOST_WAITS_FOLLOWED && this.latestCalls.get(task)?.tuple !== tuple) tally.tuples++;
    this.latestCalls.set(task, { tuple, timeMs: task.process.host.nowMs });
  }

  began(wait: WaitState): void {
    if (wait.call === 'work' && !(wait.actor instanceof Task)) {
      if (this.working.has(wait.actor)) this.doubledUpAtMs ??= wait.beganMs;
      this.working.add(wait.actor);
    }
    if (this.tallyOf(wait.actor).begun++ >= MOST_WAITS_FOLLOWED) return;
    // A sleep of the answer's own does no work. It may be a timeout that lost its race.
    if (wait.call === 'sleep' && !this.readOnly.includes(callerLocation()?.file ?? '')) return;
    this.followed.set(wait, this.follow(wait.actor) ?? { byTimer: false, isAbandoned: () => false });
  }

  ended(wait: WaitState): void {
    if (wait.call === 'work') this.working.delete(wait.actor);
    const followed = this.followed.get(wait);
    if (!followed) return;
    this.followed.delete(wait);
    const { actor, call, beganMs } = wait;
    const tally = this.tallyOf(actor);
    tally.ended++;
    if (followed.isAbandoned())
      tally.left.push({ component: actor.component ?? '', call, atMs: beganMs, byTimer: followed.byTimer });
  }

  private tallyOf({ component }: Actor): Tally {
    const tally = this.tallies.get(component) ?? { tuples: 0, begun: 0, ended: 0, left: [] };
    this.tallies.set(component, tally);
    return tally;
  }

  /** Null if a wait that begins now belongs to no tuple and no Spark task. */
  private follow(actor: Actor): Followed | null {
    if (actor instanceof TaskActor) return { byTimer: false, isAbandoned: () => actor.succeeded };
    const call = this.latestCalls.get(actor);
    if (!call || !(actor instanceof Task)) return null;
    const byTimer = actor.input.value === null && actor.process.host.nowMs - call.timeMs <= SOON_MS;
    if (!byTimer && actor.input.value !== call.tuple) return null;
    return { byTimer, isAbandoned: () => call.tuple.answer === 'ack' && actor.input.value !== call.tuple };
  }
}
