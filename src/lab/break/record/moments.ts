/** Finds, in a run without faults, the moments at which one would hurt most. */
import { running } from '../../../kernel/actor';
import type { ITaskHook } from '../../../storm/api/context';
import type { TellingMoment } from '../outcome';

const KEPT_IN_A_SERIES = 32;

/** An even sample of a series of any length: when it is full, every other one goes. */
class Sample {
  kept: TellingMoment[] = [];
  private seen = 0;
  private stride = 1;

  add(moment: TellingMoment): void {
    if (this.seen++ % this.stride !== 0 || this.kept.push(moment) < KEPT_IN_A_SERIES) return;
    this.kept = this.kept.filter((_, place) => place % 2 === 0);
    this.stride *= 2;
  }
}

/** An action is timed to a whole ms, and comes before the events that share its time. */
export class Moments {
  private readonly series = new Map<string, Sample>();
  /** By task: when it last acked, if it has not begun on another tuple since. */
  private readonly ackedMs = new Map<number, number>();

  /** For each task. */
  hook(): ITaskHook {
    const { ackedMs } = this;
    return {
      boltAck: ({ ackingTaskId }) => void ackedMs.set(ackingTaskId, running.actor.process.host.nowMs),
      boltExecute: ({ executingTaskId }) => void ackedMs.delete(executingTaskId),
    };
  }

  writing(store: string, nowMs: number): void {
    const isOwed = this.ackedMs.has(running.actor.task ?? 0);
    this.add(isOwed ? 'owed-write' : 'before-write', Math.floor(nowMs), store);
    this.add('after-write', Math.floor(nowMs) + 1, store);
  }

  committing(nowMs: number): void {
    this.add('before-commit', Math.floor(nowMs), null);
    this.add('after-commit', Math.floor(nowMs) + 1, null);
  }

  all(): TellingMoment[] {
    return [...this.series.values()].flatMap(({ kept }) => kept);
  }

  private add(kind: TellingMoment['kind'], atMs: number, store: string | null): void {
    const { component, task } = running.actor;
    const series = `${kind}:${component}:${store}`;
    let sample = this.series.get(series);
    if (!sample) this.series.set(series, (sample = new Sample()));
    // A Spark task has a number too, but no worker.
    sample.add({ kind, series, atMs, task: Math.min(task ?? 0, 10_000), store });
  }
}
