import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { SourceLocation } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { WorkerTopologyContext } from './worker-context';
import type { GlobalStreamId } from './stream';
import type { Value } from './tuple';

/** A grouping of your own. Each sending executor has one to itself. */
export interface CustomStreamGrouping {
  prepare?(context: WorkerTopologyContext, stream: GlobalStreamId, targetTasks: number[]): void;
  /** The tasks that these values go to: any number of those given to `prepare`. */
  chooseTasks(taskId: number, values: Value[]): number[];
}

/** @internal */
export function checkCustomGrouping(
  given: CustomStreamGrouping,
  location: SourceLocation | null = null,
): CustomStreamGrouping {
  if (typeof given?.chooseTasks === 'function') return given;
  throw new ProgramError(
    msg('A custom grouping needs a chooseTasks method, which {given} lacks.', { given: preview(given) }),
    location,
  );
}
