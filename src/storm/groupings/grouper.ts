import type { Value } from '../api/tuple';

/** The task that one emit goes to, or a list of them. */
export type Targets = number | readonly number[];

export const NOBODY: Targets = [];

/** A list that the caller may keep and change. The first two cases cost nothing where it ignores the result. */
export function listOf(targets: Targets): number[] {
  if (typeof targets === 'number') return [targets];
  return targets.length === 0 ? [] : targets.slice();
}

export function countOf(targets: Targets): number {
  return typeof targets === 'number' ? 1 : targets.length;
}

/** Chooses among one subscriber's tasks. Each sending executor has its own, for each stream and subscriber. */
export interface Grouper {
  choose(values: Value[], sourceTask: number): Targets;
  /** Called about once a second. */
  refreshLoad?(): void;
}

export const SAME_WORKER = 0;
export const SAME_HOST = 1;
export const ANYWHERE = 2;

/** What a sender knows of other tasks. */
export interface Neighbourhood {
  /** `SAME_WORKER`, `SAME_HOST` or `ANYWHERE`. */
  distanceTo(task: number): number;
  /** How full its inbox is, 0 to 1. */
  loadOf(task: number): number;
}
