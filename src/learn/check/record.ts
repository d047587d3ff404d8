/** All that leaves the thread in which an answer ran. It is plain data, and the goals are judged from it alone. */
import type { Finding } from '../../insight/finding';
import type { BatchRow } from '../../insight/spark/batch-views';
import type { SparkFrame } from '../../insight/spark/spark-observer';
import type { TopologyPage } from '../../insight/statistics/topology-page';
import type { Text } from '../../kernel/message';
import type { LogLine } from '../../kernel/reporter';
import type { Problem } from '../../kernel/source';
import type { CallbackName } from '../../kernel/thread-status';
import type { ProgramGraph } from '../../runtime/protocol';
import type { Value } from '../../storm/api/tuple';
import type { StormState } from '../../storm/feed';
import type { TimedAction } from '../../world/action';
import type { DrpcRequest } from '../../world/drpc-requests';
import type { Params } from '../../world/param-values';
import type { StoreKey } from '../../world/port';
import type { TopicView } from '../../world/views';

/** A run at one whole second. */
export interface MomentRecord {
  timeMs: number;
  findings: Finding[];
  topics: TopicView[];
  batches: BatchRow[];
  storm: { state: StormState; page: TopologyPage } | null;
}

/** Lists cross between threads faster than objects do, and there are many of these. */
export type EmitRecord = [timeMs: number, task: number, stream: string, values: Value[], toTasks: number[]];
export type ReceiptRecord = [timeMs: number, task: number, stream: string, values: Value[], fromTask: number];
export type OutcomeRecord = [
  timeMs: number,
  task: number,
  messageId: Value,
  acked: boolean,
  latencyMs: number,
];

export interface Write {
  timeMs: number;
  store: string;
  key: StoreKey;
  value: unknown;
}

export interface PrintedLine extends LogLine {
  /** The call that printed it. A timer's is `callback`. */
  callback: CallbackName;
}

/** What a spout, a bolt or an operation really was. */
export interface ClassInUse {
  className: string;
  /** Null unless the program wrote its class. */
  file: string | null;
  /** False if its methods are no longer those in its class's text. */
  asWritten: boolean;
}

/** One task's. */
export interface Instance extends ClassInUse {
  component: string;
}

/** What one call in a Trident chain was given. */
export interface OperationRecord extends ClassInUse {
  /** The call's place in the graph's outline. */
  id: number;
  isLessons: boolean;
}

/** An export of a read-only file, or a store that no such file exports. */
export interface Belonging {
  kind: 'export' | 'topic' | 'store';
  name: string;
  file: string;
  /** Whether the answer's own files used the export, or asked for the store by its name. */
  isTaken: boolean;
}

export interface Peek {
  topic: string;
  /** Null at the top level. */
  component: string | null;
  atMs: number;
}

/** Work that went on after its tuple was acked, or after its Spark task had ended. */
export interface LeftBehind {
  component: string;
  /** As in "sleep" or "ledger.put". */
  call: string;
  atMs: number;
}

export interface RunRecord {
  /** The files that the program imports. */
  files: string[];
  graph: ProgramGraph;
  /** The fields of each stream, by component. */
  fields: Map<string, Map<string, string[]>>;
  instances: Instance[];
  operations: OperationRecord[];
  belongings: Belonging[];
  peek: Peek | null;
  /** The settings that the program gave to `cluster`, but for those that are code. */
  clusterSettings: Params;
  leftBehind: LeftBehind | null;
  /** When a Spark task or the driver first began a `work` beside another. */
  doubledUpAtMs: number | null;
  moments: MomentRecord[];
  emits: EmitRecord[];
  receipts: ReceiptRecord[];
  outcomes: OutcomeRecord[];
  stores: string[];
  writes: Write[];
  /** The components that made each kind of call, as in "ledger.put". */
  callers: Map<string, Set<string>>;
  /** What each topic has produced. */
  records: Map<string, unknown[]>;
  requests: DrpcRequest[];
  log: PrintedLine[];
  refusals: { timed: TimedAction; text: Text }[];
  problem: Problem | null;
  spark: SparkFrame | null;
}
