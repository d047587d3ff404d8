/** One account of a job at one moment. The findings, the gauge and the Tuning tab all speak from it. */
import { sumOf } from '../../kernel/totals';
import type { SparkState } from '../../spark/feed';
import type { SparkJob } from '../../spark/job';
import { roundUp } from '../headroom';
import { lineOf, sourcesOf } from './backlogs';
import type { Line, Source } from './backlogs';
import type { BatchHistory } from './batch-history';
import { Forecast } from './forecast';
import { planFor } from './plan';
import type { Remedy, Plan } from './plan';
import { TARGET_LOAD } from './timelines';
import { workloadOf } from './workload';

/** A cap is advised this far above what arrives, so that a backlog drains. */
const CATCH_UP = 1.2;
/** Up to this load, a job that keeps up is left as it is. */
const MOST_LOAD = 0.9;

type Cap = Remedy & { kind: 'cap' };

export interface Assessment {
  line: Line;
  sources: Source[];
  /** Null until a batch has started. */
  forecast: Forecast | null;
  /** Records a second, from all the topics. */
  arrivalRate: number;
  tookBacklog: boolean;
  /** Backpressure gives a batch one interval, even where a window leaves it a whole slide. */
  misledBackpressure: boolean;
  /** For each source whose cap is wrong, a better one. */
  caps: Map<Source, Cap>;
  /** What the job needs in order to keep up under those caps. Null if it needs nothing. */
  plan: Plan | null;
}

function catchingUp({ cap, arrivalRate, readers }: Source): Cap {
  return { kind: 'cap', key: cap.key, value: Math.max(1, roundUp((CATCH_UP * arrivalRate) / readers)) };
}

/** Caps that share out `rate` among the sources, by what arrives in each. */
function capsFor(sources: Source[], rate: number): Map<Source, Cap> {
  const total = sumOf(sources, ({ arrivalRate }) => arrivalRate);
  return new Map(
    sources.map((source) => {
      const share = total > 0 ? source.arrivalRate / total : 1 / sources.length;
      const value = Math.max(1, Math.floor((rate * share) / source.readers));
      return [source, { kind: 'cap', key: source.cap.key, value }];
    }),
  );
}

export function remediesOf({ plan, caps, misledBackpressure }: Assessment): Remedy[] {
  // Inputs of one kind share one setting, which must then suit the busiest.
  const byKey = new Map(
    [...caps.values()].sort((one, other) => one.value - other.value).map((cap) => [cap.key, cap]),
  );
  return [
    ...(plan?.remedies ?? []),
    ...byKey.values(),
    ...(misledBackpressure ? [{ kind: 'no-backpressure' } as const] : []),
  ];
}

export function assess(job: SparkJob, history: BatchHistory, state: SparkState): Assessment {
  const line = lineOf(job, history, state);
  const sources = sourcesOf(job, history);
  const arrivalRate = sumOf(sources, (source) => source.arrivalRate);
  const workload = workloadOf(job, history, state);
  const forecast = workload && new Forecast(job, workload);
  const account = {
    line,
    sources,
    forecast,
    arrivalRate,
    tookBacklog: false,
    misledBackpressure: false,
    caps: new Map<Source, Cap>(),
    plan: null,
  };
  if (!forecast) return account;

  const loadAt = (rate: number): number => forecast.load({ ...forecast.present, rate });
  const isBehind = line.trend !== 'steady';
  const hasQueue = job.inputs.some(({ kind }) => kind === 'queue');
  const steadyRate = hasQueue ? Math.max(arrivalRate, forecast.present.rate) : arrivalRate;
  // Batches may be behind only because they took in a backlog at once. How long one takes is not known until it ends.
  const tookBacklog = forecast.workload.complete
    ? forecast.present.rate > 1.1 * steadyRate && loadAt(steadyRate) <= TARGET_LOAD.median
    : forecast.present.rate > 2 * steadyRate;
  if (isBehind && tookBacklog) {
    const isKnown = forecast.workload.complete || arrivalRate === 0;
    const caps = isKnown
      ? capsFor(sources, forecast.rateAt(TARGET_LOAD.median))
      : new Map(sources.map((source) => [source, catchingUp(source)]));
    return { ...account, tookBacklog, caps };
  }

  let rate = steadyRate;
  for (const source of sources.filter(({ heldBy }) => heldBy !== null)) {
    if (source.cap.each * source.readers >= CATCH_UP * source.arrivalRate) continue;
    const remedy = catchingUp(source);
    account.caps.set(source, remedy);
    rate += remedy.value * source.readers - source.arrivalRate;
  }
  const isHeld = sources.some(({ heldBy }) => heldBy !== null);
  const intervalsABatch = forecast.workload.spanMs / forecast.workload.batches / job.batchIntervalMs;
  if (job.settings.backpressure && isHeld && intervalsABatch > 1.5)
    account.misledBackpressure = loadAt(rate) * intervalsABatch > MOST_LOAD;
  const isThrottled = !account.misledBackpressure && sources.some(({ heldBy }) => heldBy === 'backpressure');
  const needsPlan = line.trend === 'growing' || isThrottled || loadAt(rate) > MOST_LOAD;
  const plan = needsPlan ? planFor(job, forecast, rate) : null;
  if (!plan || plan.load <= 1) return { ...account, plan };
  // No setting lets the job keep up, but a cap can keep the wait out of Spark's memory.
  const most = forecast.rateAt(TARGET_LOAD.median);
  const caps = capsFor(isBehind && most >= 1 ? sources : [], most);
  return { ...account, caps, plan: { ...plan, remedies: [] } };
}
