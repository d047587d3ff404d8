import type { ExecutorReport } from '../../../storm/feed';
import { statusesOf } from '../../statuses';
import type { Component, Evidence } from '../evidence';

/** Whether it counts a batch's tuples, so that they need no anchors. */
export function countsBatches({ executors }: Component): boolean {
  return executors.some(({ now }) => statusesOf(now, 'batch').length > 0);
}

/** Whether all that it holds is waiting for the rest of a batch. If a tree is late, the cause is then elsewhere. */
export function onlyAwaitsBatches(report: ExecutorReport): boolean {
  const statuses = statusesOf(report, 'batch');
  return statuses.length > 0 && statuses.every(({ unanswered }) => unanswered <= 0);
}

export function taskAwaitsBatches(evidence: Evidence, task: number): boolean {
  const executor = evidence.executorOfTask(task);
  return executor !== undefined && onlyAwaitsBatches(executor.now);
}
