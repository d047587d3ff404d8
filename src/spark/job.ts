/** A streaming job as the program described it, and how that becomes datasets, batch by batch. */
import { Submitted } from '../kernel/evaluation';
import { msg } from '../kernel/message';
import { callerLocation, ProgramError } from '../kernel/source';
import type { Topic } from '../world/topic';
import { cached, source, union, withoutRepeats } from './data/dataset';
import type { Dataset, OffsetRange } from './data/dataset';
import { missingShuffles } from './data/shuffle';
import type { Operation, Work } from './data/work';
import type { SparkGraph } from './graph';
import type { Settings } from './settings';

/** A call of the program's own function in `transform`, which the driver must make before a batch can form. */
export interface TransformCall {
  operation: Operation;
  parents: Dataset[];
  body: Work<Dataset>;
}

/** Called for each batch in which the stream's parents have data. Null between the slides of a window. */
export type Transform = (parents: Dataset[], timeMs: number) => Dataset | TransformCall | null;

/** What a DStream is underneath. */
export interface Stream {
  slideMs: number;
  parents: Stream[];
  /** The operation for whose sake each of its batches is cached. */
  cachedFor: Operation | null;
  /** A fresh transform, which remembers no earlier batch. Null for an input. */
  open: (() => Transform) | null;
}

export type InputSource =
  | { kind: 'receiver' | 'direct'; topic: Topic }
  | { kind: 'queue'; next: () => { dataset: Dataset; records: number } };

export type InputSpec = InputSource & {
  id: string;
  stream: Stream;
  operation: Operation;
  /** What `commitAsync` has queued. Once the program has called that, nothing is committed for it. */
  commits?: OffsetRange[];
};

export interface Output {
  stream: Stream;
  operation: Operation;
  /** Runs on the driver, once for each batch of the stream. */
  body(dataset: Dataset, timeMs: number): Work<unknown>;
}

/** What `ssc.start()` declares. */
export class SparkJob extends Submitted {
  /** Each comes after its parents. */
  readonly streams: Stream[] = [];
  readonly inputs: InputSpec[] = [];
  readonly outputs: Output[] = [];
  /** The first operation that carries state from batch to batch. */
  needsCheckpoint: Operation | null = null;
  /** Their lengths and slides tie the batch interval down. */
  hasWindows = false;
  /** The line that made its `StreamingContext`. */
  readonly location = callerLocation();
  started = false;
  isStopped = false;
  /** Ends the promise of `awaitTermination`, if the program has called that. */
  onTermination: ((failure: { error: unknown } | null) => void) | null = null;
  /** What `ssc.stop()` does, once an engine runs this. */
  stop: (() => void) | null = null;

  constructor(
    readonly settings: Settings,
    readonly batchIntervalMs: number,
  ) {
    super();
  }

  checkNotStarted(call: string): void {
    if (!this.started) return;
    throw new ProgramError(msg('{call} cannot come after ssc.start(). Move start() to the end.', { call }));
  }

  add(stream: Stream, call: string): Stream {
    this.checkNotStarted(call);
    this.streams.push(stream);
    return stream;
  }
}

/** Carries one run's batches through the streams that lead to an output. It computes nothing: tasks do. */
export class Lineage {
  private readonly transforms: [Stream, Transform | null][];

  constructor(private readonly job: SparkJob) {
    const needed = new Set(job.outputs.map((output) => output.stream));
    for (const stream of needed) for (const parent of stream.parents) needed.add(parent);
    this.transforms = job.streams
      .filter((stream) => needed.has(stream))
      .map((stream) => [stream, stream.open?.() ?? null]);
  }

  /** Given each input's dataset, each output that fires at this time, with its own. */
  *next(inputs: Dataset[], timeMs: number): Generator<TransformCall, [Output, Dataset][], Dataset> {
    const datasets = new Map(this.job.inputs.map(({ stream }, index) => [stream, inputs[index]]));
    for (const [stream, transform] of this.transforms) {
      const parents = stream.parents.flatMap((parent) => datasets.get(parent) ?? []);
      if (parents.length < stream.parents.length) continue;
      const made = transform ? transform(parents, timeMs) : datasets.get(stream);
      const dataset = made && 'body' in made ? yield made : made;
      if (dataset) datasets.set(stream, stream.cachedFor ? cached(dataset, stream.cachedFor) : dataset);
    }
    return this.job.outputs.flatMap((output) => {
      const dataset = datasets.get(output.stream);
      return dataset ? [[output, dataset] as [Output, Dataset]] : [];
    });
  }
}

/** The stages that compute a dataset, each after those that it waits for. */
function stagesOf(dataset: Dataset, found = new Set<Dataset>()): Set<Dataset> {
  if (found.has(dataset)) return found;
  for (const { input } of missingShuffles(dataset)) if (input) stagesOf(input, found);
  return found.add(dataset);
}

export function graphOf(job: SparkJob): SparkGraph {
  // Every window fires at time 0, so a dry run then shows every stage.
  const inputs = job.inputs.map(({ operation }) => source(operation.name, 1, () => []));
  const plan = new Lineage(job).next(inputs, 0);
  let step = plan.next();
  // What a transform does is not known until it runs, so it stands as one operation.
  while (!step.done) step = plan.next(union(step.value.parents, step.value.operation));
  const outputs = step.value.map(([{ operation }, dataset]) =>
    [...stagesOf(dataset)].map((stage) =>
      withoutRepeats(stage === dataset ? [...stage.operations, operation.name] : stage.operations),
    ),
  );
  return {
    engine: 'spark',
    name: job.settings.name,
    batchIntervalMs: job.batchIntervalMs,
    blockIntervalMs: job.settings.blockIntervalMs,
    executors: job.settings.executors,
    inputs: job.inputs.map((input) => ({
      id: input.id,
      kind: input.kind,
      topic: input.kind === 'queue' ? null : input.topic.name,
      location: input.operation.location,
    })),
    outputs,
  };
}
