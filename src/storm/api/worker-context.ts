import { msg, quotedNames } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { DEFAULT_STREAM, hasTask, SYSTEM } from '../graph';
import { tasksOf } from '../plan/plan';
import type { Plan } from '../plan/plan';
import type { GlobalStreamId } from './stream';

/** @internal */
export interface WorkerSurroundings {
  plan: Plan;
  host: string;
  port: number;
  tasks: number[];
}

/** The topology, as one of its workers sees it. */
export class WorkerTopologyContext {
  /** @internal */
  constructor(private readonly worker: WorkerSurroundings) {}

  getStormId(): string {
    return this.worker.plan.id;
  }

  getComponentIds(): string[] {
    return this.worker.plan.components.map(({ id }) => id);
  }

  /** A component's task ids, in order. None if there is no such component. */
  getComponentTasks(componentId: string): number[] {
    if (typeof componentId !== 'string')
      throw new ProgramError(
        msg("getComponentTasks takes a component's id, not {given}.", { given: preview(componentId) }),
      );
    const component = this.worker.plan.components.find(({ id }) => id === componentId);
    return component ? tasksOf(component.tasks) : [];
  }

  /** The component that a task belongs to. */
  getComponentId(taskId: number): string | null {
    if (taskId === -1) return SYSTEM;
    return this.worker.plan.components.find(({ tasks }) => hasTask(tasks, taskId))?.id ?? null;
  }

  getComponentOutputFields(stream: GlobalStreamId): string[];
  getComponentOutputFields(componentId: string, streamId?: string): string[];
  getComponentOutputFields(source: GlobalStreamId | string, name: string = DEFAULT_STREAM): string[] {
    const { componentId, streamId } =
      typeof source === 'string' ? { componentId: source, streamId: name } : source;
    const streams = this.worker.plan.components.find(({ id }) => id === componentId)?.streams ?? [];
    const stream = streams.find(({ id }) => id === streamId);
    if (stream) return [...stream.fields];
    const known = quotedNames(streams.map(({ id }) => id));
    throw new ProgramError(
      msg('{component} has no stream {stream}. Its streams are {known}.', {
        component: preview(componentId),
        stream: preview(streamId),
        known,
      }),
    );
  }

  getThisWorkerHost(): string {
    return this.worker.host;
  }

  getThisWorkerPort(): number {
    return this.worker.port;
  }

  /** The tasks that run in this worker. */
  getThisWorkerTasks(): number[] {
    return [...this.worker.tasks];
  }
}
