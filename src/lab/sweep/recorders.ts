/** Measures one run of a sweep. This runs beside the learner's code. */
import type { Text } from '../../kernel/message';
import { ratio, sum, sumOf } from '../../kernel/totals';
import { SparkRun } from '../../runtime/coordinator/spark-run';
import type { StormRun } from '../../runtime/coordinator/storm-run';
import type { Recorder } from '../../runtime/runner/job-server';
import { hasFailed, processingMs, schedulingDelayMs, totalDelayMs } from '../../spark/feed';
import type { BatchRecord } from '../../spark/feed';
import { isSystemId } from '../../storm/graph';
import { refusalText } from '../../world/action-text';
import { firstPassing } from '../../world/arrivals';
import type { TopicLog } from '../../world/topic-log';
import type { Backlog, Figures, Measured, Settable } from './record';

const LONG_BATCH_SECS = 2;

interface EnginesPart {
  figures: Omit<Figures, 'inputRate' | 'lag'>;
  backlogs: Omit<Backlog, 'inputSeconds'>[];
  counts: Pick<Measured, 'emitted' | 'batches'>;
}

function meanOf(values: number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

function measureStorm(run: StormRun): EnginesPart {
  const page = run.report(false).topology;
  const { timesMs, throughput, components } = run.series(true);
  const stepSecs = (timesMs[0] ?? 0) / 1000;
  const spouts = page?.spouts.filter(({ spoutId }) => !isSystemId(spoutId)) ?? [];
  const bolts = page?.bolts.filter(({ boltId }) => !isSystemId(boltId)) ?? [];
  const acked = sumOf(spouts, (spout) => spout.acked);
  const finished = sumOf(
    throughput.entries(),
    ([point, rate]) => rate * (timesMs[point] - (timesMs[point - 1] ?? 0)),
  );
  return {
    figures: {
      throughput: ratio(finished, timesMs.at(-1) ?? 0),
      completeLatency:
        acked > 0 ? sumOf(spouts, (spout) => spout.acked * spout.completeLatency) / acked : null,
      completeLatencyP99: run.observer.statistics.summary().p99Ms,
      capacity: Math.max(0, ...bolts.map((bolt) => bolt.capacity)),
      size: sumOf(run.plan.components, ({ executors }) => executors),
    },
    backlogs: components.map((component) => ({
      of: component.id,
      stepSecs,
      flow: (meanOf(component.throughput) ?? 0) * stepSecs,
      ...('pending' in component
        ? { kind: 'trees' as const, sizes: component.pending }
        : { kind: 'queue' as const, sizes: component.queued }),
    })),
    counts: { emitted: sumOf(spouts, (spout) => spout.emitted), batches: null },
  };
}

/** If every output is a window, there is a batch only at each slide. */
function periodMsOf({ batches, graph }: SparkRun): number {
  return batches.length > 1 ? batches[1].timeMs - batches[0].timeMs : graph.batchIntervalMs;
}

/** How long each batch waited to start. The one that is next in line will wait until a usual batch would end. */
function waitsMsOf(batches: readonly BatchRecord[], usualMs: number | null): number[] {
  const waitsMs = batches.flatMap((batch) => schedulingDelayMs(batch) ?? []);
  const [last, next] = [batches[waitsMs.length - 1], batches[waitsMs.length]];
  if (!last || !next || last.endedMs !== null || usualMs === null) return waitsMs;
  return [...waitsMs, Math.max(last.timeMs + waitsMs[waitsMs.length - 1] + usualMs - next.timeMs, 0)];
}

function measureSpark(run: SparkRun): EnginesPart {
  const batches = run.batches;
  const { executors } = run.graph;
  const ended = batches.filter(({ endedMs }) => endedMs !== null);
  const delays = ended.flatMap((batch) => totalDelayMs(batch) ?? []).sort((one, other) => one - other);
  const periodMs = periodMsOf(run);
  const stepSecs = periodMs / 1000;
  const meanMs = meanOf(ended.flatMap((batch) => processingMs(batch) ?? []));
  // A job that is behind has worked from its first batch on. One that is not has covered the time up to its last.
  const spanMs = ended.reduce(
    (ms, { timeMs, endedMs }) => Math.max(ms, timeMs, (endedMs ?? 0) - periodMs),
    0,
  );
  const endsMs = ended.map(({ endedMs }) => endedMs ?? 0).sort((one, other) => one - other);
  const unfinished = batches.map(({ timeMs }, formed) =>
    Math.max(formed - firstPassing(endsMs.length, (place) => endsMs[place] > timeMs), 0),
  );
  return {
    figures: {
      throughput: ratio(1000 * sumOf(ended, (batch) => (hasFailed(batch) ? 0 : batch.records)), spanMs),
      completeLatency: meanOf(delays),
      completeLatencyP99: delays[Math.ceil(0.99 * delays.length) - 1] ?? null,
      capacity: meanMs === null ? null : meanMs / periodMs,
      size: sum(executors),
    },
    // The wait shows a job that is only just too slow, and the count one whose batches hardly ever start.
    backlogs: [
      { kind: 'batches', of: '', sizes: waitsMsOf(batches, meanMs), stepSecs, flow: periodMs },
      { kind: 'batches', of: '', sizes: unfinished, stepSecs, flow: 1 },
    ],
    counts: { emitted: 0, batches: batches.length },
  };
}

/** Spark commits nothing before a batch has ended, so until then all that it is to read is its lag. */
function lagOf(log: TopicLog, engine: unknown): number | null {
  const isSparks =
    engine instanceof SparkRun && engine.graph.inputs.some(({ topic }) => topic === log.topic.name);
  return log.progress().lag ?? (isSparks ? log.produced() : null);
}

/** Lag rises and falls with each long batch, so it is compared at the moments when batches are formed. */
function lagSteps(
  log: TopicLog,
  eachSecond: number[],
  engine: unknown,
): { sizes: number[]; stepSecs: number } {
  const stepSecs = engine instanceof SparkRun ? periodMsOf(engine) / 1000 : 1;
  if (!(engine instanceof SparkRun) || stepSecs < LONG_BATCH_SECS) return { sizes: eachSecond, stepSecs: 1 };
  const sizes = engine.batches.map(({ timeMs }) => {
    const second = Math.min(Math.floor(timeMs / 1000), eachSecond.length);
    return (eachSecond[second - 1] ?? 0) + log.produced(timeMs) - log.produced(1000 * second);
  });
  return { sizes, stepSecs };
}

function inputSecondsOf(log: TopicLog, nowMs: number): number | null {
  const hasEnded = (timeMs: number): boolean => log.produced(Math.min(timeMs, nowMs)) >= log.arrivals.limit;
  if (!hasEnded(nowMs)) return null;
  return firstPassing(Math.ceil(nowMs / 1000), (second) => hasEnded(1000 * (second + 1)));
}

export function measure(): Recorder<Measured> {
  const sizes = new Map<object, number[]>();
  const note = (holder: object, size: number): unknown =>
    sizes.get(holder)?.push(size) ?? sizes.set(holder, [size]);
  let skipped: Text | null = null;
  return {
    firstLookMs: 1000,
    // A run that was spared its fault must not pass for one that bore it.
    refused(refusal, action) {
      if (refusal.reason === 'invalid') skipped ??= refusalText(action, refusal.text);
    },
    look({ coordinator: { engine, world } }) {
      for (const topic of world.topics.values()) note(topic, lagOf(topic, engine) ?? 0);
      for (const store of world.stores.values()) note(store, store.queuedCalls);
      return false;
    },
    finish({ coordinator: { engine, world, problem }, moment }) {
      const { figures, backlogs, counts } =
        engine instanceof SparkRun ? measureSpark(engine) : measureStorm(engine as StormRun);
      const perSecond = (count: number): number => ratio(1000 * count, moment.timeMs);
      const topics = [...world.topics.values()].map((log) => ({
        ...log.progress(),
        ...lagSteps(log, sizes.get(log) ?? [], engine),
        lag: lagOf(log, engine),
        inputSeconds: inputSecondsOf(log, moment.timeMs),
      }));
      const lags = topics.flatMap(({ lag }) => lag ?? []);
      const ends = topics.flatMap(({ inputSeconds }) => inputSeconds ?? []);
      const inputSeconds = ends.length > 0 && ends.length === topics.length ? Math.max(...ends) : null;
      const calls = [...world.stores.values()].map((store) => ({
        kind: 'calls' as const,
        of: store.name,
        sizes: sizes.get(store) ?? [],
        stepSecs: 1,
        flow: perSecond(store.use.calls),
      }));
      return {
        figures: {
          ...figures,
          inputRate: topics.length > 0 ? perSecond(sumOf(topics, ({ arrived }) => arrived)) : null,
          lag: lags.length > 0 ? sum(lags) : null,
        },
        backlogs: [
          ...topics.map(({ name, arrived, sizes, stepSecs, inputSeconds }): Backlog => ({
            kind: 'lag',
            of: name,
            sizes,
            stepSecs,
            flow: perSecond(arrived) * stepSecs,
            inputSeconds,
          })),
          ...[...calls, ...backlogs].map((backlog) => ({ ...backlog, inputSeconds })),
        ],
        ...counts,
        error: problem?.message ?? skipped,
      };
    },
  };
}

export function settable(): Recorder<Settable> {
  return {
    finish: ({ coordinator }) => ({ params: coordinator.params.all, unused: coordinator.unusedParams }),
  };
}
