/** Finds the limit that binds a job, lifts it, and goes on until the job would keep up. */
import { LIMITS } from '../../kernel/limits';
import type { SourceLocation } from '../../kernel/source';
import { greatest, ratio, sum, sumOf } from '../../kernel/totals';
import { coreSettingsOf, withCores } from '../../spark/changes';
import type { CoreSettings } from '../../spark/changes';
import { COSTS } from '../../spark/costs';
import type { Operation } from '../../spark/data/work';
import type { SparkJob } from '../../spark/job';
import { AIM, roundUp } from '../headroom';
import { isSkewed, isSlowByKey, readsBlocks } from './forecast';
import type { Forecast, Setup } from './forecast';
import type { StageCost } from './workload';

export const SHORTEST_ADVISED_BLOCK_MS = 50;
/** With more than this in work that no core can share, cores alone would have to be very many. */
const MOST_UNSHARED = 0.5;
const STORE_AIM = 0.6;
const LONGEST_INTERVAL_MS = 120_000;

/** An operation of the program, as plain data. */
export interface Place {
  name: string;
  location: SourceLocation | null;
}

export type Remedy =
  /** `value` is for each receiver, or each partition of a direct stream. */
  | { kind: 'cap'; key: string; value: number }
  /** In all, the receivers' included. `settings` are what gives that many. */
  | { kind: 'cores'; value: number; settings: Record<string, string> }
  | { kind: 'interval'; value: number }
  | { kind: 'block-interval'; value: number }
  | { kind: 'connections'; store: string; value: number }
  | { kind: 'cache'; after: Place }
  | { kind: 'no-backpressure' }
  /** A `repartition` before the operation, or else the operation's own number of partitions. */
  | { kind: 'repartition' | 'partitions'; operation: Place; value: number };

/** What binds first. */
export type Limit =
  | { kind: 'driver' }
  | { kind: 'store'; store: string; stage: StageCost | undefined }
  | { kind: 'repeats' | 'task-starts' | 'long-task' | 'hot-key' | 'partitions' | 'cores'; stage: StageCost };

export interface Plan {
  limit: Limit;
  remedies: Remedy[];
  /** The load that the remedies should lead to. Above 1, no change of this kind is enough. */
  load: number;
}

export function placeOf({ name, location }: Operation): Place {
  return { name, location };
}

export function coresRemedy(present: CoreSettings, wanted: number): Remedy {
  return { kind: 'cores', ...withCores(present, wanted) };
}

function totalMs(forecast: Forecast, name: string, setup: Setup): number {
  return sumOf(forecast.workload.stages, (stage) =>
    stage.name === name ? forecast.stageMs(stage, setup) : 0,
  );
}

export function slowestStage(forecast: Forecast, setup: Setup): StageCost | undefined {
  const { stages } = forecast.workload;
  const name = greatest([...new Set(stages.map((stage) => stage.name))], (one) =>
    totalMs(forecast, one, setup),
  );
  return greatest(
    stages.filter((stage) => stage.name === name),
    ({ workMs }) => workMs,
  );
}

/** Null unless receivers hold every core. */
export function coreForTasks(job: SparkJob): Remedy | null {
  const receivers = job.inputs.filter(({ kind }) => kind === 'receiver').length;
  return receivers < sum(job.settings.executors)
    ? null
    : coresRemedy(coreSettingsOf(job.settings), receivers + 1);
}

class Planner {
  private setup: Setup;
  private readonly limits: Limit[] = [];
  private readonly remedies: Remedy[] = [];
  private readonly stages: StageCost[];

  constructor(
    private readonly job: SparkJob,
    private readonly forecast: Forecast,
    rate: number,
  ) {
    this.setup = { ...forecast.present, rate };
    this.stages = forecast.workload.stages;
  }

  plan(): Plan {
    const slowest = slowestStage(this.forecast, this.setup);
    for (const lift of [
      this.cache,
      this.addConnections,
      this.cutFewerBlocks,
      this.lengthenInterval,
      this.addCores,
    ])
      if (!this.fits(this.setup)) lift.call(this);
    const limit = this.limits[0] ?? (slowest ? { kind: 'cores', stage: slowest } : { kind: 'driver' });
    return { limit, remedies: this.remedies, load: this.forecast.load(this.setup) };
  }

  private cache(): void {
    const stage = greatest(this.stages, ({ repeatedMs }) => repeatedMs);
    const share = ratio(
      sumOf(this.stages, ({ repeatedMs }) => repeatedMs),
      sumOf(this.stages, ({ workMs }) => workMs),
    );
    if (!stage?.repeated || share < 0.2) return;
    this.lift(
      { kind: 'repeats', stage },
      { cached: true },
      { kind: 'cache', after: placeOf(stage.repeated) },
    );
  }

  private addConnections(): void {
    for (const { name: store, connections } of this.forecast.workload.stores) {
      const load = this.forecast.storeLoad(store, this.setup);
      if (load <= AIM) continue;
      const value = roundUp((connections * load) / STORE_AIM);
      this.lift(
        { kind: 'store', store, stage: slowestStage(this.forecast, this.setup) },
        { connections: new Map(this.setup.connections).set(store, value) },
        { kind: 'connections', store, value },
      );
    }
  }

  private cutFewerBlocks(): void {
    const stage = greatest(this.stages.filter(readsBlocks), ({ partitions }) => partitions);
    const value = this.blockIntervalFor(2 * this.setup.cores);
    if (
      !stage ||
      stage.partitions * COSTS.taskMs < stage.workMs / 3 ||
      value < 2 * this.setup.blockIntervalMs
    )
      return;
    this.lift({ kind: 'task-starts', stage }, { blockIntervalMs: value }, { kind: 'block-interval', value });
  }

  /** What does not grow with a batch takes a smaller share of a longer interval. */
  private lengthenInterval(): void {
    const { setup, forecast } = this;
    if (this.unsharedLoad(setup) <= MOST_UNSHARED) return;
    const widest = this.spread({ ...setup, cores: LIMITS.partitions }, 1);
    const stage = slowestStage(this.forecast, widest);
    const inStageMs = stage ? totalMs(this.forecast, stage.name, widest) : 0;
    const limit: Limit =
      stage && inStageMs > forecast.driverMs(widest)
        ? { kind: isSkewed(stage) ? 'hot-key' : 'long-task', stage }
        : { kind: 'driver' };
    const longer: Setup[] = [];
    for (let ms = setup.intervalMs; !this.job.hasWindows && ms < LONGEST_INTERVAL_MS;) {
      const unitMs = ms < 1000 ? 100 : 1000;
      ms = (Math.floor(ms / unitMs) + 1) * unitMs;
      longer.push({ ...setup, intervalMs: ms });
    }
    const least = longer.find((one) => this.unsharedLoad(one) <= MOST_UNSHARED);
    if (!least) return void this.limits.push(limit);
    const { intervalMs } =
      longer.find((one) => one.intervalMs <= 3 * least.intervalMs && this.fits(one)) ?? least;
    this.lift(limit, { intervalMs }, { kind: 'interval', value: intervalMs });
  }

  /** The fewest cores that would do, with more partitions where there are too few to fill them. */
  private addCores(): void {
    const { setup, forecast, job } = this;
    const most = (job.settings.isLocal ? LIMITS.coresPerNode : LIMITS.partitions) - forecast.receivers;
    for (let cores = setup.cores; cores <= most; cores = Math.ceil(cores * 1.05)) {
      const more = { ...setup, cores };
      const found = [more, this.spread(more, 2), this.spread(more, 1)].find((one) => this.fits(one));
      if (!found) continue;
      const stage = slowestStage(this.forecast, setup);
      const leavesCoresIdle = stage && stage.busyPartitions < (cores > setup.cores ? 0.6 : 1) * setup.cores;
      if (stage) this.limits.push({ kind: leavesCoresIdle ? 'partitions' : 'cores', stage });
      if (cores > setup.cores)
        this.remedies.push(coresRemedy(coreSettingsOf(job.settings), cores + forecast.receivers));
      for (const [name, partitions] of found.partitions) this.remedies.push(this.spreading(name, partitions));
      this.setup = found;
      return;
    }
  }

  private spreading(name: string, value: number): Remedy {
    const stage = this.stages.find((one) => one.name === name && one.slow) as StageCost;
    const blockIntervalMs = this.blockIntervalFor(value);
    const blocksServe =
      readsBlocks(stage) &&
      !this.job.hasWindows &&
      blockIntervalMs >= SHORTEST_ADVISED_BLOCK_MS &&
      // Otherwise some blocks would be far larger than others, or a batch would have one too many for its waves.
      stage.records >= 10 * value &&
      blockIntervalMs * value === this.setup.intervalMs * this.forecast.receivers;
    if (blocksServe && !this.remedies.some(({ kind }) => kind === 'block-interval'))
      return { kind: 'block-interval', value: blockIntervalMs };
    return {
      kind: isSlowByKey(stage) ? 'partitions' : 'repartition',
      operation: placeOf(stage.slow as Operation),
      value,
    };
  }

  /** `setup`, with this many partitions a core for each stage that gains much by it. */
  private spread(setup: Setup, perCore: number): Setup {
    const partitions = new Map<string, number>();
    const count = Math.min(perCore * setup.cores, LIMITS.partitions);
    for (const name of new Set(this.stages.flatMap((stage) => (stage.slow ? stage.name : [])))) {
      const dealt = { ...setup, partitions: new Map([[name, count]]) };
      const [beforeMs, afterMs] = [setup, dealt].map((one) => totalMs(this.forecast, name, one));
      if (afterMs < 0.8 * beforeMs && beforeMs - afterMs > 0.05 * this.forecast.spanMs(setup))
        partitions.set(name, count);
    }
    return { ...setup, partitions };
  }

  /** The load that would be left with all the cores and partitions that there can be. */
  private unsharedLoad(setup: Setup): number {
    const connections = new Map<string, number>();
    return this.forecast.load(this.spread({ ...setup, cores: LIMITS.partitions, connections }, 1));
  }

  private blockIntervalFor(partitions: number): number {
    return Math.min(
      Math.floor((this.setup.intervalMs * this.forecast.receivers) / partitions),
      this.setup.intervalMs,
    );
  }

  private fits(setup: Setup): boolean {
    return this.forecast.load(setup) <= AIM;
  }

  private lift(limit: Limit, lifted: Partial<Setup>, remedy: Remedy): void {
    this.limits.push(limit);
    this.remedies.push(remedy);
    this.setup = { ...this.setup, ...lifted };
  }
}

/** What the job needs in order to process `rate` records a second. */
export function planFor(job: SparkJob, forecast: Forecast, rate: number): Plan {
  return new Planner(job, forecast, rate).plan();
}
