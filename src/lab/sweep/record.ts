/** What a sweep's runs hand back. It holds figures only: whether a run keeps up is judged outside its thread. */
import * as v from 'valibot';
import { Amount, SentText } from '../../runtime/runner/job';
import type { Recording } from '../../runtime/runner/job';
import { ParamValue } from '../../workspace/formats/params';

/** Where work can pile up: in a topic, an inbox, a spout's open trees, a store's queue, or Spark's line of batches. */
export const BACKLOG_KINDS = ['lag', 'queue', 'trees', 'calls', 'batches'] as const;

const Backlog = v.object({
  kind: v.picklist(BACKLOG_KINDS),
  of: v.string(),
  /** At even steps through the run. */
  sizes: v.array(Amount),
  stepSecs: Amount,
  /** What passes through it in a step, in the same unit. */
  flow: Amount,
  /** For how many whole seconds records arrived, if the last of them has. */
  inputSeconds: v.nullable(Amount),
});

export type Backlog = v.InferOutput<typeof Backlog>;

/** Over the whole run. Null where the program has no such thing, or nothing was measured. */
export const FIGURES = {
  /** Records a second that arrived in topics, and that were finished. */
  inputRate: v.nullable(Amount),
  throughput: v.nullable(Amount),
  /** At the end. */
  lag: v.nullable(Amount),
  /** In ms. For Spark, these are of the batches' total delay. */
  completeLatency: v.nullable(Amount),
  completeLatencyP99: v.nullable(Amount),
  /** Of the busiest bolt. For Spark, the share of the interval that a batch takes. */
  capacity: v.nullable(Amount),
  /** Executors in all or, for Spark, cores. */
  size: v.nullable(Amount),
};

const Measured = v.object({
  figures: v.object(FIGURES),
  backlogs: v.array(Backlog),
  /** By a topology's spouts. */
  emitted: Amount,
  /** Those that a Spark job has formed. Null for Storm. */
  batches: v.nullable(Amount),
  /** The latest exception that escaped the program, or else an action that named something which is not there. */
  error: v.nullable(SentText),
});

export type Measured = v.InferOutput<typeof Measured>;
export type Figures = Measured['figures'];

const Settable = v.object({
  params: v.array(v.object({ name: v.string(), fallback: ParamValue })),
  /** Why each given value that has no effect has none. */
  unused: v.array(SentText),
});

export type Settable = v.InferOutput<typeof Settable>;

export const MEASURING: Recording<Measured> = { recorder: 'measure', options: null, schema: Measured };
export const LISTING: Recording<Settable> = { recorder: 'settable', options: null, schema: Settable };
