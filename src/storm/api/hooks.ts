/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */
import type { Config } from './config';
import type { TopologyContext, WorkerTopologyContext } from './context';
import type { Tuple, Value } from './tuple';

export interface EmitInfo {
  values: Value[];
  stream: string;
  taskId: number;
  outTasks: number[];
}

export interface SpoutAckInfo {
  messageId: Value;
  spoutTaskId: number;
  completeLatencyMs: number;
}

export interface SpoutFailInfo {
  messageId: Value;
  spoutTaskId: number;
  failLatencyMs: number;
}

export interface BoltExecuteInfo {
  tuple: Tuple;
  executingTaskId: number;
  executeLatencyMs: number;
}

export interface BoltAckInfo {
  tuple: Tuple;
  ackingTaskId: number;
  processLatencyMs: number;
}

export interface BoltFailInfo {
  tuple: Tuple;
  failingTaskId: number;
  failLatencyMs: number;
}

/** Hears all that one task does. Add it with `context.addTaskHook`, or to every task by `topology.auto.task.hooks`. */
export class BaseTaskHook {
  prepare(conf: Config, context: TopologyContext): void {}
  /** For every emit, those on the acker's streams too. */
  emit(info: EmitInfo): void {}
  spoutAck(info: SpoutAckInfo): void {}
  spoutFail(info: SpoutFailInfo): void {}
  boltExecute(info: BoltExecuteInfo): void {}
  boltAck(info: BoltAckInfo): void {}
  boltFail(info: BoltFailInfo): void {}
  cleanup(): void {}
}

export type ITaskHook = Partial<BaseTaskHook>;

/** Runs in each worker before its executors start, and after they stop. Either method may be async. */
export class BaseWorkerHook {
  start(conf: Config, context: WorkerTopologyContext): unknown {
    return;
  }

  shutdown(): unknown {
    return;
  }
}

export type IWorkerHook = Partial<BaseWorkerHook>;

/** @internal Something with none of a hook's methods would never be called. */
export function hasHookMethod(hook: unknown, base: typeof BaseTaskHook | typeof BaseWorkerHook): boolean {
  if (typeof hook !== 'object' || hook === null) return false;
  return Object.getOwnPropertyNames(base.prototype).some((name) => name !== 'constructor' && name in hook);
}
