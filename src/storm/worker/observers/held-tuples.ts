import type { search } from '../../../kernel/contents';
import { preview } from '../../../kernel/text';
import type { Tuple } from '../../api/tuple';
import type { HeldReport } from '../../feed';
import type { Held } from './held';

/** A forgotten tuple's values would otherwise be freed, so only this many records keep theirs. */
const MOST_WITH_TUPLE = 200;
/** By then its tree has timed out, and has been looked for. */
const TIMEOUTS_FOLLOWED = 2.5;

/** The tracked tuples that a bolt has yet to answer, oldest first. */
export class HeldTuples {
  /** Tracked or not, and the latest of them. */
  unanswered = 0;
  latest: Tuple | null = null;
  lastResetMs: number | null = null;
  private oldest: Held<Tuple> | null = null;
  private newest: Held<Tuple> | null = null;
  private listed = 0;
  private withTuple = 0;
  private tracked = 0;
  private answered = 0;
  private newestAnsweredSinceMs = -Infinity;
  private least = { soFar: 0, lastSecond: 0 };
  /** The one that was last looked for, and what came of that. */
  private sought: { held: Held<Tuple>; fate: HeldReport['fate']; wasMissed: boolean } | null = null;

  constructor(private readonly timeoutMs: number) {}

  add(tuple: Tuple, sinceMs: number): void {
    const held: Held<Tuple> = {
      anchors: tuple.anchors,
      task: tuple.targetTask,
      sinceMs,
      older: null,
      newer: null,
      tuple: null,
    };
    tuple.held = held;
    this.unanswered++;
    this.latest = tuple;
    if (held.anchors === null) return;
    this.tracked++;
    this.listed++;
    held.older = this.newest;
    if (this.newest === null) this.oldest = held;
    else this.newest.newer = held;
    this.newest = held;
    if (this.withTuple === MOST_WITH_TUPLE) return;
    this.withTuple++;
    held.tuple = tuple;
  }

  remove(held: Held<Tuple>): void {
    this.unanswered--;
    if (held.anchors === null) return;
    this.answered++;
    if (--this.tracked < this.least.soFar) this.least.soFar = this.tracked;
    this.newestAnsweredSinceMs = Math.max(this.newestAnsweredSinceMs, held.sinceMs);
    if (held === this.oldest || held.older !== null) this.unlist(held);
  }

  forEach(visit: (held: Held<Tuple>) => void): void {
    for (let held = this.oldest; held !== null; held = held.newer) visit(held);
  }

  /** Finds out whether the bolt still has the oldest of them. */
  eachSecond(nowMs: number, find: (tuple: Tuple) => ReturnType<typeof search>): void {
    this.least = { soFar: this.tracked, lastSecond: this.least.soFar };
    while (this.oldest && nowMs - this.oldest.sinceMs > TIMEOUTS_FOLLOWED * this.timeoutMs)
      this.unlist(this.oldest);
    const held = this.oldestWithTuple();
    const before = this.sought?.held === held ? this.sought : null;
    if (!held || before?.fate === 'dropped') return;
    // A call may have had it in hand just then, so it must be missed twice running.
    const result = find(held.tuple as Tuple);
    const fates = {
      found: 'kept',
      unknown: 'unknown',
      absent: before?.wasMissed ? 'dropped' : 'unseen',
    } as const;
    this.sought = { held, fate: fates[result], wasMissed: result === 'absent' };
  }

  report(): HeldReport {
    const held = this.oldestWithTuple();
    const fate = this.sought?.held === held ? this.sought.fate : 'unseen';
    return {
      count: this.listed,
      abandoned: this.tracked - this.listed,
      least: this.least.lastSecond,
      oldestSinceMs: this.oldest?.sinceMs ?? null,
      example: held?.tuple ? preview(held.tuple.values) : null,
      fate: held ? fate : 'unknown',
      answered: this.answered,
      newestAnsweredSinceMs: this.answered > 0 ? this.newestAnsweredSinceMs : null,
      lastResetMs: this.lastResetMs,
    };
  }

  private oldestWithTuple(): Held<Tuple> | null {
    let held = this.withTuple === 0 ? null : this.oldest;
    while (held !== null && held.tuple === null) held = held.newer;
    return held;
  }

  private unlist(held: Held<Tuple>): void {
    const { older, newer } = held;
    if (older === null) this.oldest = newer;
    else older.newer = newer;
    if (newer === null) this.newest = older;
    else newer.older = older;
    if (held.tuple !== null) this.withTuple--;
    held.older = held.newer = held.tuple = null;
    this.listed--;
  }
}
