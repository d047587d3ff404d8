/** One task's metrics. Nothing resets them: they last as long as the task's worker. */
import { isThenable, running } from '../../kernel/actor';
import { checkName } from '../../kernel/arguments';
import { msg } from '../../kernel/message';
import { problemOf, ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { MetricReading } from '../api/status';
import { NANOS_PER_MS } from '../api/time-unit';
import { Counter } from './counter';
import { Histogram } from './histogram';
import type { Snapshot } from './histogram';
import { Meter } from './meter';
import { Timer } from './timer';

const MOST_METRICS = 1000;

/** A value that is read each time the metrics are reported. */
export interface Gauge<T = unknown> {
  getValue(): T;
}

type Reading = Pick<MetricReading, 'points' | 'text'>;

function ratesOf(meter: Meter): Reading['points'] {
  return {
    count: meter.getCount(),
    m1_rate: meter.getOneMinuteRate(),
    m5_rate: meter.getFiveMinuteRate(),
    m15_rate: meter.getFifteenMinuteRate(),
    mean_rate: meter.getMeanRate(),
  };
}

function spreadOf(snapshot: Snapshot, unit: number): Reading['points'] {
  return {
    min: snapshot.getMin() / unit,
    max: snapshot.getMax() / unit,
    mean: snapshot.getMean() / unit,
    stddev: snapshot.getStdDev() / unit,
    p50: snapshot.getMedian() / unit,
    p75: snapshot.get75thPercentile() / unit,
    p95: snapshot.get95thPercentile() / unit,
    p98: snapshot.get98thPercentile() / unit,
    p99: snapshot.get99thPercentile() / unit,
    p999: snapshot.get999thPercentile() / unit,
  };
}

function readGauge(gauge: Gauge): Reading {
  try {
    const value = gauge.getValue();
    if (typeof value === 'number' || typeof value === 'bigint') return { points: { value: Number(value) } };
    if (isThenable(value)) return { points: {}, text: msg('A gauge cannot be async.') };
    return { points: {}, text: preview(value) };
  } catch (error) {
    return { points: {}, text: msg('It threw “{error}”.', { error: problemOf(error).message }) };
  }
}

export class MetricRegistry {
  private readonly readers = new Map<string, () => MetricReading>();

  /** `fullName` gives the name by which Storm would know a metric of this task. */
  constructor(
    private readonly nowMs: () => number,
    private readonly fullName: (name: string) => string,
  ) {}

  read(): MetricReading[] {
    return [...this.readers.values()].map((read) => read());
  }

  counter(name: string): Counter {
    return this.add(name, 'counter', new Counter(), (counter) => ({ points: { value: counter.getCount() } }));
  }

  gauge<T>(name: string, given: (() => T) | Gauge<T>): Gauge<T> {
    const gauge = typeof given === 'function' ? { getValue: given } : given;
    if (typeof gauge?.getValue === 'function') return this.add(name, 'gauge', gauge, readGauge);
    throw new ProgramError(
      msg('registerGauge takes a function that gives the value, as in () => this.size, not {given}.', {
        given: preview(given),
      }),
    );
  }

  meter(name: string): Meter {
    return this.add(name, 'meter', new Meter(this.nowMs), (meter) => ({ points: ratesOf(meter) }));
  }

  histogram(name: string): Histogram {
    return this.add(name, 'histogram', new Histogram(this.nowMs), (histogram) => ({
      points: { count: histogram.getCount(), ...spreadOf(histogram.getSnapshot(), 1) },
    }));
  }

  timer(name: string): Timer {
    const timer = new Timer(this.nowMs, () => running.actor.process.host.readClockMs());
    return this.add(name, 'timer', timer, () => ({
      points: { ...ratesOf(timer), ...spreadOf(timer.getSnapshot(), NANOS_PER_MS) },
    }));
  }

  private add<Metric>(
    name: string,
    type: MetricReading['type'],
    metric: Metric,
    read: (metric: Metric) => Reading,
  ): Metric {
    if (this.readers.has(checkName('name', name))) {
      throw new ProgramError(
        msg(
          'A metric named {name} already exists. Register it once, in open or prepare, and keep it in a field.',
          {
            name: this.fullName(name),
          },
        ),
      );
    }
    if (this.readers.size === MOST_METRICS)
      throw new ProgramError(
        msg('A task may register at most {limit, number} metrics.', { limit: MOST_METRICS }),
      );
    this.readers.set(name, () => ({ name, type, ...read(metric) }));
    return metric;
  }
}
