import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { callerLocation, ProgramError } from '../../kernel/source';
import type { Problem } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { ConfEntry } from '../settings';
import { checkFlag, makeStrict } from './strict';

/** Settings under Spark's own keys. The `StreamingContext` reads them once, when it is made. */
export class SparkConf {
  /** @internal */
  readonly entries = new Map<string, ConfEntry>();
  /** @internal Set once a context has read this. */
  lateWarnings: Problem[] | null = null;

  /** `loadDefaults` changes nothing, since there are no system properties to load. */
  constructor(loadDefaults?: boolean) {
    checkArguments('SparkConf', arguments, 1);
    if (loadDefaults !== undefined) checkFlag('SparkConf', loadDefaults);
  }

  /**
   * Sets a key, such as:
   * - `spark.executor.instances`, `spark.executor.cores`, `spark.cores.max`
   * - `spark.streaming.receiver.maxRate`, `spark.streaming.blockInterval`
   * - `spark.streaming.backpressure.enabled`, `spark.streaming.concurrentJobs`
   * - `spark.streaming.kafka.maxRatePerPartition`
   */
  set(key: string, value: string | number | boolean): this {
    if (typeof key !== 'string' || !['string', 'number', 'boolean'].includes(typeof value)) {
      throw new ProgramError(
        msg('set takes a key and a value, both as text, not {key} and {value}.', {
          key: preview(key),
          value: preview(value),
        }),
      );
    }
    const location = callerLocation();
    this.entries.set(key, { text: String(value), location });
    this.lateWarnings?.push({
      message: msg(
        '{key} is set too late to have any effect. Spark reads its settings once, when the context is made.',
        { key },
      ),
      location,
    });
    return this;
  }

  /** Sets several keys at once. */
  setAll(pairs: Iterable<[key: string, value: string | number | boolean]>): this {
    const all = typeof pairs?.[Symbol.iterator] === 'function' ? [...pairs] : [null];
    if (!all.every((pair) => Array.isArray(pair) && pair.length === 2))
      throw new ProgramError(
        msg('setAll takes an array of [key, value] pairs, not {given}.', { given: preview(pairs) }),
      );
    for (const [key, value] of all as [string, string][]) this.set(key, value);
    return this;
  }

  setAppName(name: string): this {
    return this.set('spark.app.name', name);
  }

  /**
   * `local[N]` is one executor with N cores, where a task gets one attempt; `local[N,F]` gives it F.
   * Without a master, the job runs on a cluster that the `spark.executor.*` keys describe.
   */
  setMaster(master: string): this {
    return this.set('spark.master', master);
  }

  /** The value that was set, or else `fallback`. */
  get(key: string, fallback?: string): string {
    const text = this.entries.get(key)?.text ?? fallback;
    if (text === undefined) throw new ProgramError(msg('{key} is not set.', { key: preview(key) }));
    return text;
  }

  contains(key: string): boolean {
    return this.entries.has(key);
  }
}

makeStrict(SparkConf.prototype, 'SparkConf');
