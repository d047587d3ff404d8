/** What a component may tell Teacup about itself, through `context.publishStatus`, so that findings can be exact. */
import type { Text } from '../../kernel/message';
import type { Problem } from '../../kernel/source';
import type { CheckpointAction } from '../state/checkpoint';

/** A spout that reads a log. */
export interface SourceStatus {
  kind: 'source';
  topic: string;
  /** The whole topic's. */
  partitions: number;
  /** Records that this task has emitted for the first time, and those that have arrived for it and still wait. */
  read: number;
  unread: number;
  maxRetries: number;
  /** Set while this limit on uncommitted records is what stops it from reading. */
  cappedAt: number | null;
}

export interface InputProgress {
  component: string;
  stream: string;
  /** The latest timestamp that it has brought, if any. */
  latestMs: number | null;
  /** When that last rose, on the run clock, and the longest that it has paused before. */
  roseMs: number;
  longestPauseMs: number;
}

/** A bolt that keeps its inputs on purpose, and acks them itself when they are done with. */
export interface WindowStatus {
  kind: 'window';
  waiting: number;
  /** False if it saves them, and so does not wait to ack them. */
  holdsInputs: boolean;
  /** The most tuples that must come after one before that can leave. Any wait for time to pass is on top. */
  staysFor?: number;
  /** Empty unless it goes by event time. */
  inputs: InputProgress[];
  lagMs: number;
  /** Tuples that were behind the watermark and had no stream to go to; one of them; and the most that one was behind. */
  dropped: number;
  droppedExample: string;
  mostLateMs: number;
}

/** A stateful task, whose acks wait for the next commit. */
export interface StateStatus {
  kind: 'state';
  task: number;
  isInitialized: boolean;
  /** The inputs that wait for a commit, or for the state to be ready. */
  waiting: number;
  committed: { txid: number; atMs: number } | null;
  /** The latest exception in a step of a checkpoint, and how many there have been since the last commit. */
  failure: (Problem & { action: CheckpointAction; txid: number; times: number }) | null;
  /** Null unless the state is in the worker's memory. */
  inMemory: { committedKeys: number; missedRollbacks: number; refusedCommits: number } | null;
}

/** The spout that leads checkpoints. */
export interface CheckpointStatus {
  kind: 'checkpoint';
  txid: number;
  intervalMs: number;
  /** The step that it is waiting to hear of. */
  sent: { action: CheckpointAction; atMs: number } | null;
}

/** A bolt that holds some tuples on purpose until a batch is whole, and fails the batch through them. */
export interface BatchStatus {
  kind: 'batch';
  /** The other inputs that it holds: those that the program's own code has neither acked nor failed. */
  unanswered: number;
  /** Only where results are joined to requests: those that it holds, with no request left to answer. */
  spareResults?: number;
}

export interface MetricReading {
  name: string;
  type: 'counter' | 'gauge' | 'meter' | 'histogram' | 'timer';
  /** Under Storm's names, such as `p99` and `m1_rate`, with times in ms. A counter and a gauge have only `value`. */
  points: Record<string, number>;
  /** What a gauge gave, if that was not a number. */
  text?: Text;
}

export interface MetricsStatus {
  kind: 'metrics';
  task: number;
  metrics: MetricReading[];
}

/** A bolt that runs operations of the topology's outline: how many tuples each has passed on, by its id. */
export interface OperationsStatus {
  kind: 'operations';
  passed: [operation: number, tuples: number][];
}

export type TaskStatus =
  | BatchStatus
  | SourceStatus
  | WindowStatus
  | StateStatus
  | CheckpointStatus
  | MetricsStatus
  | OperationsStatus;
