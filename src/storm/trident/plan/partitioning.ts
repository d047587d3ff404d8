/** The ways in which a stream can be dealt out afresh among tasks. Each is one of Storm's groupings. */
import { copyInstance } from '../../../world/copy-instance';
import type { WorkerTopologyContext } from '../../api/worker-context';
import type { CustomStreamGrouping } from '../../api/custom-grouping';
import type { GlobalStreamId } from '../../api/stream';
import type { BoltDeclarer } from '../../api/topology-builder';
import type { Value } from '../../api/tuple';
import { partitionOfBatch } from '../batches/batch-id';

export type Partitioning =
  | { kind: 'shuffle' | 'localOrShuffle' | 'all' }
  | { kind: 'fields'; fields: string[] }
  | { kind: 'custom'; grouping: CustomStreamGrouping };

class GlobalGrouping implements CustomStreamGrouping {
  protected tasks: number[][] = [];
  protected firstSender = 0;

  prepare(context: WorkerTopologyContext, { componentId }: GlobalStreamId, tasks: number[]): void {
    this.tasks = tasks.map((task) => [task]);
    [this.firstSender] = context.getComponentTasks(componentId);
  }

  chooseTasks(_sender: number, _values: Value[]): number[] {
    return this.tasks[0];
  }
}

class IndexHashGrouping extends GlobalGrouping {
  override chooseTasks(_sender: number, [id]: Value[]): number[] {
    return this.tasks[partitionOfBatch(id, this.tasks.length)];
  }
}

/** Joins two components that have no repartition between them, task to task. */
class IdentityGrouping extends GlobalGrouping {
  override chooseTasks(sender: number): number[] {
    return this.tasks[(sender - this.firstSender) % this.tasks.length];
  }
}

export const GLOBAL: Partitioning = { kind: 'custom', grouping: new GlobalGrouping() };
export const BATCH_GLOBAL: Partitioning = { kind: 'custom', grouping: new IndexHashGrouping() };
export const IDENTITY: Partitioning = { kind: 'custom', grouping: new IdentityGrouping() };

export function subscribe(bolt: BoltDeclarer, from: string, stream: string, by: Partitioning): void {
  if (by.kind === 'fields') bolt.fieldsGrouping(from, stream, by.fields);
  else if (by.kind === 'custom') bolt.customGrouping(from, stream, () => copyInstance(by.grouping));
  else bolt[`${by.kind}Grouping`](from, stream);
}
