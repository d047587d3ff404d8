/** A traced tuple tree as plain data. Times are ms on the run clock. */
import type { AckerMessageKind } from '../../storm/feed';

/** `untracked` trees have no root id, so no acker follows them and they never end. */
export const OUTCOMES = ['acked', 'failed', 'timed-out', 'open', 'untracked'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** One tuple on its way to one task. */
export interface TracedTuple {
  span: number;
  parents: number[];
  anchored: boolean;
  /** Whether it was anchored to a tuple that had been acked already. */
  afterAck: boolean;
  fromTask: number;
  toTask: number;
  stream: string;
  values: string;
  key: string;
  edge: string | null;
  remote: boolean;
  sentMs: number;
  startedMs: number | null;
  finishedMs: number | null;
  /** When it was first acked and first failed, and how many times it was acked. */
  ackedMs: number | null;
  failedMs: number | null;
  acks: number;
  /** When its `execute` threw, and when the worker that had it, or should have got it, stopped. */
  threwMs: number | null;
  lostMs: number | null;
  /** Whether its bolt keeps tuples in a window, and acks them when they leave. */
  isWindowed: boolean;
}

export interface LedgerStep {
  timeMs: number;
  message: AckerMessageKind;
  span: number;
  fromTask: number;
  ackerTask: number;
  value: string;
  ledger: string;
}

export interface TreeSummary {
  id: number;
  /** What began the trace: a spout's emit, a tick, a busy bolt taking up a tuple midway, or a bolt's emit with no input. */
  origin: 'spout' | 'tick' | 'midway' | 'bolt';
  outcome: Outcome;
  task: number;
  component: string;
  root: string | null;
  messageId: string | null;
  values: string;
  /** That of its first tuple. */
  stream: string;
  startedMs: number;
  endedMs: number | null;
  /** When the acker found it complete or failed. The spout hears of that only between its calls. */
  decidedMs: number | null;
}

export interface Tree extends Omit<TreeSummary, 'decidedMs' | 'stream'> {
  /** Each after the parent that brought it into the tree. */
  tuples: TracedTuple[];
  /** In the order in which the acker took them in. */
  ledger: LedgerStep[];
  /** Whether some of its tuples were left out to keep tracing bounded. */
  truncated: boolean;
  /** Whether it was looked for only once it had failed. Its tuples are then those that were found, and it has no ledger. */
  untraced: boolean;
  /** For an untraced tree, the task that failed it. */
  failedBy: number | null;
  /** When any worker stopped, if one was down during its life. */
  outageMs: number | null;
}
