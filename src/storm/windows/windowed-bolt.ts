import { checkName } from '../../kernel/arguments';
import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { OutputCollector } from '../api/collectors';
import { BaseComponent } from '../api/components';
import type { IRichBolt, MaybeAsync } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import type { Tuple } from '../api/tuple';
import { Count, Duration } from './sizes';
import { WindowedBoltExecutor } from './windowed-bolt-executor';
import type { WindowSettings } from './windowed-bolt-executor';

export interface TupleWindow {
  /** The tuples in the window. */
  get(): Tuple[];
  /** The same tuples, for a `for … of` loop. */
  getIter(): IterableIterator<Tuple>;
  /** Those that were not in the last one. */
  getNew(): Tuple[];
  /** Those that have left since the last one. */
  getExpired(): Tuple[];
  /** The window covers (start, end]. The start is null if its length is a count. */
  getStartTimestamp(): number | null;
  getEndTimestamp(): number;
}

export type TimestampExtractor = (tuple: Tuple) => number;

function msOf(method: string, duration: unknown): number {
  if (duration instanceof Duration) return duration.value;
  throw new ProgramError(
    msg('{method} takes Duration.of(ms) or Duration.seconds(n), not {given}.', {
      method,
      given: preview(duration),
    }),
  );
}

/**
 * A bolt that is given windows of tuples. Its emits are anchored to the whole window, and each input is acked
 * when it leaves the window, so the message timeout must be longer than the window and its slide together.
 */
export abstract class BaseWindowedBolt extends BaseComponent {
  static readonly Count = Count;
  static readonly Duration = Duration;

  /** It is set before `prepare`. */
  protected collector!: OutputCollector;
  // A subclass may well have fields of these names.
  readonly #windowConfig = new Config();
  #timestampOf: TimestampExtractor | null = null;

  /** @internal */
  toRichBolt(): IRichBolt {
    return new WindowedBoltExecutor(this, this.windowSettings());
  }

  /** @internal */
  protected windowSettings(): WindowSettings {
    return { config: this.#windowConfig, timestampOf: this.#timestampOf };
  }

  /** Called once, when the task starts in its worker. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- they document what an override receives
  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    return;
  }

  /** Called each time the window slides, unless it is empty. */
  abstract execute(window: TupleWindow): MaybeAsync;

  /** Called on a kill or a rebalance, but not on a crash. */
  cleanup(): MaybeAsync {
    return;
  }

  /** A window of this length, evaluated after each `slide`. Default: after each tuple. */
  withWindow(length: Count | Duration, slide: Count | Duration = Count.of(1)): this {
    checkArguments('withWindow', arguments, 2);
    this.#putSize(
      length,
      Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT,
      Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_DURATION_MS,
    );
    this.#putSize(
      slide,
      Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT,
      Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_DURATION_MS,
    );
    return this;
  }

  /** Windows that do not overlap: each tuple is in one. */
  withTumblingWindow(length: Count | Duration): this {
    checkArguments('withTumblingWindow', arguments, 1);
    return this.withWindow(length, length);
  }

  /** Goes by the time in this field, in ms, rather than by when a tuple arrives. */
  withTimestampField(field: string): this {
    checkArguments('withTimestampField', arguments, 1);
    checkName('withTimestampField(field)', field);
    return this.withTimestampExtractor((tuple) => tuple.getLongByField(field));
  }

  withTimestampExtractor(extractor: TimestampExtractor | { extractTimestamp: TimestampExtractor }): this {
    const extract =
      typeof extractor === 'function' ? extractor : extractor?.extractTimestamp?.bind(extractor);
    if (!extract) {
      const given = preview(extractor);
      throw new ProgramError(
        msg('withTimestampExtractor takes a function of a tuple, not {given}.', { given }),
      );
    }
    this.#timestampOf = extract;
    return this;
  }

  /** How far the watermark stays behind the latest timestamp, to wait for tuples that are out of order. */
  withLag(lag: Duration): this {
    checkArguments('withLag', arguments, 1);
    this.#windowConfig.put(Config.TOPOLOGY_BOLTS_TUPLE_TIMESTAMP_MAX_LAG_MS, msOf('withLag', lag));
    return this;
  }

  /** Tuples older than the watermark go to this stream, in the field `late_tuple`, instead of being dropped. */
  withLateTupleStream(stream: string): this {
    this.#windowConfig.put(Config.TOPOLOGY_BOLTS_LATE_TUPLE_STREAM, stream);
    return this;
  }

  /** As in Storm, this has no effect: set `topology.bolts.watermark.event.interval.ms` in the topology's config. */
  withWatermarkInterval(interval: Duration): this {
    const intervalMs = msOf('withWatermarkInterval', interval);
    this.#windowConfig.put(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, intervalMs);
    return this;
  }

  #putSize(size: unknown, countKey: string, durationKey: string): void {
    if (size instanceof Count) this.#windowConfig.put(countKey, size.value);
    else if (size instanceof Duration) this.#windowConfig.put(durationKey, size.value);
    else
      throw new ProgramError(
        msg("A window's size is Count.of(n) or Duration.seconds(n), not {given}.", { given: preview(size) }),
      );
  }
}
