import { sumOf } from '../../kernel/totals';
import type { BatchRecord } from '../../spark/feed';
import { firstPassing } from '../../world/arrivals';
import type { StoreUse } from '../../world/database';
import { stagesOf } from './batch-views';

/** Spark's Streaming tab keeps this many completed batches. Here they keep their stages too, within a budget of tasks. */
export const RETAINED_BATCHES = 1000;
const RETAINED_TASKS = 50_000;
const REPORTED_BATCHES = 100_000;

function taskCount(batch: BatchRecord): number {
  return sumOf(stagesOf(batch), (stage) => stage.tasks.length);
}

/** Every batch, in order of batch time. Since jobs start in that order, those that wait are always the last. */
export class BatchHistory {
  readonly all: BatchRecord[] = [];
  private completedBatches = 0;
  private completedRecords = 0;
  /** All before `settled` have ended and are counted above; all before `detailed` have lost their stages. */
  private settled = 0;
  private detailed = 0;
  private started = 0;
  private retainedTasks = 0;
  /** The stores' totals as each batch ended. */
  readonly storeUse = new WeakMap<BatchRecord, StoreUse[]>();

  add(batch: BatchRecord): void {
    this.all.push(batch);
    this.catchUp();
  }

  /** Oldest first. */
  latestStarted(count: number): BatchRecord[] {
    this.catchUp();
    return this.all.slice(Math.max(0, this.started - count), this.started);
  }

  /** Oldest first. */
  latestCompleted(count: number): BatchRecord[] {
    const overlapping = this.unsettled().length;
    return this.latestStarted(count + overlapping)
      .filter((batch) => batch.endedMs !== null)
      .slice(-count);
  }

  running(): BatchRecord[] {
    return this.unsettled().filter((batch) => batch.endedMs === null);
  }

  /** The first of those that wait, and how many wait in all. */
  waiting(count: number): { first: BatchRecord[]; total: number } {
    this.catchUp();
    return {
      first: this.all.slice(this.started, this.started + count),
      total: this.all.length - this.started,
    };
  }

  totals(): { batches: number; records: number } {
    const early = this.unsettled().filter((batch) => batch.endedMs !== null);
    const records = early.reduce((sum, batch) => sum + batch.records, this.completedRecords);
    return { batches: this.completedBatches + early.length, records };
  }

  /** Null if there is no such batch, or its stages are no longer kept. */
  withStages(timeMs: number): BatchRecord | null {
    return this.indexOf(timeMs) >= this.detailed ? (this.at(timeMs) ?? null) : null;
  }

  at(timeMs: number): BatchRecord | undefined {
    const batch: BatchRecord | undefined = this.all[this.indexOf(timeMs)];
    return batch?.timeMs === timeMs ? batch : undefined;
  }

  before(batch: BatchRecord): BatchRecord | undefined {
    return this.all[this.indexOf(batch.timeMs) - 1];
  }

  /** Of the first batch that is not before this time. */
  private indexOf(timeMs: number): number {
    return firstPassing(this.all.length, (place) => this.all[place].timeMs >= timeMs);
  }

  /** The oldest batch that is running, and those that started after it. */
  private unsettled(): BatchRecord[] {
    this.catchUp();
    return this.all.slice(this.settled, this.started);
  }

  private catchUp(): void {
    const { all } = this;
    while (this.started < all.length && all[this.started].startedMs !== null) this.started++;
    for (; this.settled < all.length && all[this.settled].endedMs !== null; this.settled++) {
      this.completedBatches++;
      this.completedRecords += all[this.settled].records;
      this.retainedTasks += taskCount(all[this.settled]);
      this.forgetOldStages();
    }
    if (this.detailed < 2 * REPORTED_BATCHES) return;
    all.splice(0, REPORTED_BATCHES);
    this.detailed -= REPORTED_BATCHES;
    this.settled -= REPORTED_BATCHES;
    this.started -= REPORTED_BATCHES;
  }

  private forgetOldStages(): void {
    const tooMany = (): boolean =>
      this.retainedTasks > RETAINED_TASKS || this.settled - this.detailed >= RETAINED_BATCHES;
    while (this.detailed < this.settled && tooMany()) {
      const batch = this.all[this.detailed++];
      this.retainedTasks -= taskCount(batch);
      for (const call of [...batch.transforms, ...batch.outputs]) call.stages = [];
    }
  }
}
