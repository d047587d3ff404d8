/**
 * Everything that the engine tells its observers. Counts are exact, and run from the launch of the worker
 * that made them. Times are ms on the run clock.
 */
import type { Text } from '../kernel/message';
import type { CallbackName, Stall } from '../kernel/thread-status';
import type { SourceLocation } from '../kernel/source';
import type { Symptom } from '../kernel/reporter';
import type { WaitTotal } from '../kernel/wait-totals';
import type { DrpcState } from '../world/drpc-requests';
import type { StoreLoad, TopicProgress } from '../world/views';
import type { TaskStatus } from './api/status';
import type { ClusterView } from './cluster/view';
import type { StormGraph, TaskRange } from './graph';

export interface OutputCounts {
  stream: string;
  emitted: number;
  transferred: number;
  /** Spouts only. `failed` includes `timedOut`; `completeMs` is the sum over the acked trees. */
  acked: number;
  failed: number;
  timedOut: number;
  completeMs: number;
  /** Emits with no message id or, from a bolt where there are ackers, with no anchor; and the line of the first. */
  untracked: number;
  untrackedAt: SourceLocation | null;
}

export interface InputCounts {
  component: string;
  stream: string;
  executed: number;
  acked: number;
  failed: number;
  /** Those of `failed` that were in no tree, so that no spout heard of it. */
  failedUntracked: number;
  /** Sums, over the executed and the acked tuples. */
  executeMs: number;
  processMs: number;
}

/** Copies sent along one subscription. */
export interface EdgeCounts {
  stream: string;
  to: string;
  sent: number;
}

/** Why `nextTuple` is or is not being called. `idle`: it is, and it emits nothing. */
export type SpoutState = 'emitting' | 'idle' | 'in-call' | 'max-pending' | 'backpressure' | 'deactivated';

/** A message that a bolt has failed several times running. */
export interface RepeatedFailure {
  messageId: string;
  /** As last replayed. */
  values: string | null;
  failures: number;
  byTask: number;
  firstMs: number;
  lastMs: number;
  /** How many messages that task keeps failing, this one included. */
  messages: number;
  /** The most failures after which another message has gone through meanwhile. */
  mendedAfter: number;
}

export interface SpoutReport {
  state: SpoutState;
  pending: number;
  /** The executor's limit: the setting times its tasks. */
  maxPending: number | null;
  oldest: { messageId: string; emittedMs: number; timesOutMs: number | null } | null;
  /** Complete latencies, in the buckets of `kernel/histogram.ts`. */
  latencies: number[];
  /** Whether it defines `ack` or `fail`. */
  expectsCallbacks: boolean;
  /** Its open trees have been far past max spout pending. */
  overshoot: {
    lastMs: number;
    mostPending: number;
    callback: CallbackName;
    location: SourceLocation | null;
  } | null;
  /** The latest `nextTuple`, `ack` or `fail` to pass a second. `endedMs` is null if it has not returned. */
  slowCall: { callback: CallbackName; tookMs: number; endedMs: number | null } | null;
  /** Trees that timed out and were emitted again. It follows a bounded number at once, so this may be too few. */
  replayedTimeouts: number;
  repeatedFailures: RepeatedFailure[];
}

/** Tracked tuples that `execute` returned from without an ack or a fail. */
export interface HeldReport {
  /** Those whose trees may still be open, and those that it has held for so long that they cannot be. */
  count: number;
  abandoned: number;
  /** The fewest that it held at any moment of the last second. */
  least: number;
  oldestSinceMs: number | null;
  /** The values of one of the oldest, and whether the bolt still has it or has lost all means of acking it. */
  example: string | null;
  /** `unseen`: it is still being looked for. `unknown`: the bolt has places that cannot be looked into. */
  fate: 'kept' | 'dropped' | 'unseen' | 'unknown';
  /** How many it has acked or failed later, and when the newest of those had come. */
  answered: number;
  newestAnsweredSinceMs: number | null;
  lastResetMs: number | null;
}

export interface ExecutorReport {
  component: string;
  kind: 'spout' | 'bolt' | 'acker';
  tasks: TaskRange;
  /** As in Storm, only the streams that have carried something. */
  outputs: OutputCounts[];
  /** Whether it declares others too. */
  hasUnusedStreams: boolean;
  inputs: InputCounts[];
  edges: EdgeCounts[];
  /** Per task, in order: data tuples executed by a bolt, or emitted by a spout. */
  tuplesByTask: number[];
  inboxDepth: number;
  /** Null if queues are unbounded. */
  inboxCapacity: number | null;
  /** Messages that it emitted and could not yet deliver, and the task that the first of them waits for. */
  pendingEmits: number;
  blockedOnTask: number | null;
  /** Time in callbacks, and time held up by a full queue. The rest of its worker's uptime was idle. */
  busyMs: number;
  blockedMs: number;
  /** The sum of the squares of its async calls' times, which says how uneven they are. */
  callSquares: number;
  /** The async callback that it is waiting in. */
  call: { task: number; callback: CallbackName; sinceMs: number; location: SourceLocation | null } | null;
  /** Its sleeps, timers and store calls that have not ended, and the totals of those that have. */
  openWaits: number;
  waits: WaitTotal[];
  /** What its tasks have published, as of the last whole second. */
  statuses: TaskStatus[];
  spout: SpoutReport | null;
  held: HeldReport | null;
  /** Ackers only: the trees in its ledger. */
  ledgerSize: number | null;
}

export interface LinkReport {
  /** The `launch` of the worker at the other end, or null while there is none. */
  toLaunch: number | null;
  messages: number;
  bytes: number;
  /** How full its queue is, 0 to 1. */
  fill: number;
  streams: { component: string; stream: string }[];
}

export type AckerMessageKind = 'init' | 'ack' | 'fail' | 'reset';

/**
 * Events of sampled trees. A `span` is one tuple on its way to one task; a `root` is a tracked tree's id
 * in hex. Events of one worker come in order, but those of different workers may not.
 */
export type TraceEvent = { timeMs: number } & (
  | {
      /** A spout emit was sampled. Its `sent` events name `span` as their parent. */
      kind: 'rooted';
      span: number;
      task: number;
      /** Null if the tree is not tracked. */
      root: string | null;
      messageId: string | null;
    }
  | {
      kind: 'sent';
      span: number;
      /** The traced tuples that it is anchored to or, if unanchored, was emitted during. None for a tick. */
      parents: number[];
      anchored: boolean;
      fromTask: number;
      toTask: number;
      stream: string;
      values: string;
      /** The grouping's key where it has one, or else the first value. */
      key: string;
      /** Its edge id in hex, if it is tracked. */
      edge: string | null;
      remote: boolean;
    }
  | {
      /** A busy bolt that had seen no traced tuple for a while began a trace at this one, midway. */
      kind: 'adopted';
      span: number;
      fromTask: number;
      toTask: number;
      stream: string;
      values: string;
    }
  | { kind: 'started' | 'finished' | 'acked' | 'failed' | 'threw'; span: number }
  /** Some children of this span were not traced, to keep tracing bounded. */
  | { kind: 'truncated'; span: number }
  | {
      /** An acker took in a message about a traced root. `span` is the tuple that it speaks of, or 0. */
      kind: 'ledger';
      root: string;
      span: number;
      message: AckerMessageKind;
      fromTask: number;
      ackerTask: number;
      value: string;
      /** The tree's XOR after this message, in hex. */
      ledger: string;
    }
  /** The spout heard how the tree that began with `span` ended. */
  | { kind: 'ended'; span: number; outcome: 'acked' | 'failed' | 'timed-out' }
);

/** A spout's question about one of its trees, which has failed or is overdue. */
export interface Inquiry {
  root: string;
  /** The tree's id in the inspector. */
  span: number;
  isTraced: boolean;
  task: number;
  messageId: string;
  values: string | null;
  emittedMs: number;
  askedMs: number;
  outcome: 'timed-out' | 'failed' | 'open';
  /** How many trees this one was picked from. */
  standsFor: number;
  failedBy: number | null;
}

/** One worker's answer: it had a tuple of that tree. A tree that no worker answers for has none left. */
export interface Sighting {
  root: string;
  /** That of the inquiry. It is null for a failure, which is told unasked. */
  askedMs: number | null;
  /** `unsent`: behind a full queue, at its sender. `ack-waiting`: a message to or from an acker is in a queue. */
  place: 'queued' | 'unsent' | 'executing' | 'held' | 'ack-waiting' | 'failed';
  task: number;
  sinceMs: number | null;
  tuple: { fromTask: number; toTask: number; stream: string; values: string } | null;
}

/** What took the most room in a full heap: queued tuples and open trees, or what the program itself keeps. */
export type HeapFiller = 'queues' | 'state';

export interface ErrorReport {
  timeMs: number;
  /** Null if it was thrown outside any task. */
  component: string | null;
  task: number | null;
  callback: CallbackName;
  message: Text;
  location: SourceLocation | null;
  /** The values of the tuple being executed. */
  tuple: string | null;
  /** Whether it ended the worker, rather than being passed to `reportError`. */
  fatal: boolean;
  /** Null unless the worker ran out of memory. */
  heapFilledBy: HeapFiller | null;
}

/** A field or a module variable, in short. `size` counts its entries, if it has any. */
export interface FieldSummary {
  name: string;
  line: string;
  size: number | null;
}

/** Some of a task's fields or, with no task, of a worker's module variables. */
export interface Holdings {
  component: string | null;
  task: number | null;
  fields: FieldSummary[];
}

/** A task's own fields, whole. */
export interface TaskState {
  component: string;
  task: number;
  fields: Record<string, unknown>;
}

export interface WorkerReport {
  launch: number;
  startedMs: number;
  timeMs: number;
  executors: ExecutorReport[];
  links: LinkReport[];
  /** The modelled size of all that it queues and keeps. */
  heapBytes: number;
  /** Data tuples that its tasks sent, and how many of those were traced. */
  sentTuples: number;
  tracedTuples: number;
  // What is new since its last report.
  traces: TraceEvent[];
  inquiries: Inquiry[];
  sightings: Sighting[];
  /** What each task held once it had been opened or prepared. */
  beginnings: Holdings[];
  errors: ErrorReport[];
  symptoms: Symptom[];
}

/** Which run of which slot something comes from. A relaunch has a new `launch`, and counts from zero. */
export interface Placement {
  launch: number;
  node: number;
  host: string;
  port: number;
  startedMs: number;
}

export interface WorkerState extends Placement {
  /** False once it has ended. Its last report stands until other workers take over its tasks. */
  alive: boolean;
  report: WorkerReport;
}

export interface ComponentError extends ErrorReport {
  host: string;
  port: number;
}

/** The whole run at one moment. */
export interface StormState {
  timeMs: number;
  graph: StormGraph;
  /** The topology's configuration over Storm's defaults, and what each component sets for itself. */
  config: Record<string, unknown>;
  componentConfig: Map<string, Record<string, unknown>>;
  cluster: ClusterView;
  workers: WorkerState[];
  topics: TopicProgress[];
  stores: StoreLoad[];
  drpc: DrpcState;
  /** Only the simulated clock limits a node's network. */
  networkIsModelled: boolean;
  /** The last ten of each component, oldest first. */
  errors: ComponentError[];
  /** Each component's executors as last asked for, which a rebalance may have set above its tasks. */
  wantedExecutors: ReadonlyMap<string, number>;
  /** Live only: calls that hold their worker's thread, so that it cannot report. */
  stalls: Stall[];
}
