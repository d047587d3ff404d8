/** What the feed says of stateful tasks, and of the spout that leads their checkpoints. */
import type { CheckpointStatus, StateStatus } from '../../../storm/api/status';
import { CHECKPOINT_SPOUT } from '../../../storm/state/checkpoint';
import { statusesOf } from '../../statuses';
import type { Component, Evidence } from '../evidence';

export function statesOf({ executors }: Component): StateStatus[] {
  return executors.flatMap(({ now }) => statusesOf(now, 'state'));
}

export function isStateful(bolt: Component): boolean {
  return statesOf(bolt).length > 0;
}

/** Undefined if there is no stateful bolt, or while that spout's worker is down. */
export function checkpointStatus(evidence: Evidence): CheckpointStatus | undefined {
  const spout = evidence.component(CHECKPOINT_SPOUT) as Component | undefined;
  return spout?.executors[0]?.now.statuses.find((status) => status.kind === 'checkpoint');
}
