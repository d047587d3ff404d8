import type { TaskRange } from '../graph';
import type { ComponentPlan } from '../plan/plan';
import { AckerExecutor } from './acker-executor';
import { BoltExecutor } from './bolt-executor';
import { AckerObserver } from './observers/acker-observer';
import { BoltObserver } from './observers/bolt-observer';
import type { Follower } from './observers/follower';
import { SpoutObserver } from './observers/spout-observer';
import { SpoutExecutor } from './spout-executor';
import type { WorkerState } from './worker-state';

export type ObservedExecutor = SpoutExecutor | BoltExecutor | AckerExecutor;

/** Makes an executor of the component's kind, and gives it its observer. */
export function observedExecutor(
  worker: WorkerState,
  component: ComponentPlan,
  range: TaskRange,
  follower?: Follower,
): ObservedExecutor {
  if (component.kind === 'spout') {
    const spout = new SpoutExecutor(worker, component, range);
    spout.observer = follower?.observeSpout(spout) ?? new SpoutObserver(spout);
    return spout;
  }
  if (component.kind === 'bolt') {
    const bolt = new BoltExecutor(worker, component, range);
    bolt.observer = follower?.observeBolt(bolt) ?? new BoltObserver(bolt);
    return bolt;
  }
  const acker = new AckerExecutor(worker, component, range);
  acker.observer = follower?.observeAcker(acker) ?? new AckerObserver(acker);
  return acker;
}
