import { isObject } from '../../../kernel/contents';
import { preview } from '../../../kernel/text';
import type { Value } from '../../api/tuple';
import type { RepeatedFailure } from '../../feed';

const MOST_WATCHED = 256;
const STALE_AFTER_MS = 15_000;
const REPEATED = 3;

/** One message id, since its first failure. */
interface Streak {
  messageId: unknown;
  values: Value[] | null;
  /** By a bolt. Timeouts are not counted. */
  failures: number;
  mendedAfter: number;
  byTask: number;
  timedOut: boolean;
  firstMs: number;
  lastMs: number;
}

/** Follows a bounded number of a spout's failed message ids until they are acked, to see which come back. */
export class ReplayWatch {
  /** Trees that timed out and were emitted again. */
  replayedTimeouts = 0;
  /** Empty in a healthy spout, and then its executor asks nothing more. */
  readonly streaks = new Map<unknown, Streak>();
  /**
   * Whether to take the very next emits after a failure for replays if their values match, whatever their ids.
   * That ends once the spout shows that it reuses ids, or that different messages have the same values.
   */
  followsValues = false;
  private readonly awaitedValues = new Map<string, Streak>();
  private readonly objectKeys = new WeakMap<object, string>();
  /** The one whose `fail` is running. What that call emits is a replay, under whatever id. */
  private inFail: Streak | null = null;

  /** Call before the spout's own `fail`. `byTask` is null for a timeout. */
  failing(messageId: unknown, values: Value[] | null, byTask: number | null, nowMs: number): void {
    const streak = (this.inFail = this.streaks.get(this.keyOf(messageId)) ?? this.begin(messageId, nowMs));
    if (streak) {
      streak.lastMs = nowMs;
      streak.timedOut = byTask === null;
      if (byTask !== null) Object.assign(streak, { byTask, failures: streak.failures + 1 });
      if (values && this.followsValues) this.awaitValues(preview(values), streak);
    }
  }

  failEnded(): void {
    this.inFail = null;
  }

  emitted(messageId: unknown, values: Value[]): void {
    const key = this.keyOf(messageId);
    const known = this.streaks.get(key) ?? this.inFail;
    if (known) this.followsValues = false;
    const streak = known ?? this.takeAwaited(values);
    this.inFail = null;
    if (!streak) return;
    if (streak.timedOut) this.replayedTimeouts++;
    this.streaks.delete(this.keyOf(streak.messageId));
    this.streaks.set(key, Object.assign(streak, { messageId, values, timedOut: false }));
  }

  acked(messageId: unknown): void {
    const key = this.keyOf(messageId);
    const failures = this.streaks.get(key)?.failures ?? 0;
    this.streaks.delete(key);
    if (failures < REPEATED) return;
    for (const other of this.streaks.values()) other.mendedAfter = Math.max(other.mendedAfter, failures);
  }

  /** Makes room, and lets a spout that has recovered return to its fast path. */
  forgetStale(nowMs: number): void {
    for (const [key, { firstMs, lastMs, values }] of this.streaks) {
      const patienceMs = (values ? 4 : 1) * STALE_AFTER_MS + (lastMs - firstMs);
      if (nowMs - lastMs > patienceMs) this.streaks.delete(key);
    }
  }

  /** For each task that keeps failing some message, the one that it has failed most among those of late. */
  report(nowMs: number): RepeatedFailure[] {
    const worst = new Map<number, { streak: Streak; messages: number }>();
    for (const streak of this.streaks.values()) {
      if (streak.failures < REPEATED || nowMs - streak.lastMs > STALE_AFTER_MS) continue;
      const known = worst.get(streak.byTask) ?? { streak, messages: 0 };
      if (streak.failures > known.streak.failures) known.streak = streak;
      known.messages++;
      worst.set(streak.byTask, known);
    }
    return [...worst.values()].map(({ streak, messages }) => {
      const { failures, mendedAfter, byTask, firstMs, lastMs } = streak;
      const values = streak.values && preview(streak.values);
      const messageId = preview(streak.messageId);
      return { messageId, values, failures, mendedAfter, byTask, firstMs, lastMs, messages };
    });
  }

  private awaitValues(values: string, streak: Streak): void {
    if (this.awaitedValues.has(values)) this.followsValues = false;
    else this.awaitedValues.set(values, streak);
  }

  private takeAwaited(values: Value[]): Streak | undefined {
    if (!this.followsValues || this.awaitedValues.size === 0) return undefined;
    const shown = preview(values);
    const streak = this.awaitedValues.get(shown);
    if (streak) this.awaitedValues.delete(shown);
    else this.awaitedValues.clear();
    return streak;
  }

  private begin(messageId: unknown, nowMs: number): Streak | null {
    if (this.streaks.size >= MOST_WATCHED) return null;
    const streak = {
      messageId,
      values: null,
      failures: 0,
      mendedAfter: 0,
      byTask: 0,
      timedOut: false,
      firstMs: nowMs,
      lastMs: nowMs,
    };
    if (isObject(messageId)) this.objectKeys.set(messageId, this.keyOf(messageId) as string);
    this.streaks.set(this.keyOf(messageId), streak);
    return streak;
  }

  /** An object is the same id as an equal one, and stays itself when its count of attempts goes up. */
  private keyOf(messageId: unknown): unknown {
    return isObject(messageId) ? (this.objectKeys.get(messageId) ?? preview(messageId)) : messageId;
  }
}
