/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */
import type { Config } from './config';
import type { Tuple, Value } from './tuple';
import type { WorkerTopologyContext } from './worker-context';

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
export function hasHookMethod(hook: unknown, base: { prototype: object }): boolean {
  if (typeof hook !== 'object' || hook === null) return false;
  return Object.getOwnPropertyNames(base.prototype).some((name) => name !== 'constructor' && name in hook);
}
