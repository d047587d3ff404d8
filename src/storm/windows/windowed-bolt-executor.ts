import { isThenable } from '../../kernel/actor';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { Anchors, OutputCollector } from '../api/collectors';
import type { BaseComponent, IRichBolt, MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import type { WindowStatus } from '../api/status';
import type { Tuple } from '../api/tuple';
import { andThen } from '../api/waiting';
import { CHECKPOINT_STREAM } from '../state/checkpoint';
import { TupleWindow } from './tuple-window';
import type { Refuse } from './tuple-window';
import type { Entry, Window } from './window-contents';
import { WindowManager } from './window-manager';
import { windowShape } from './window-shape';
import type { WindowShape } from './window-shape';

const LATE_TUPLE_FIELD = 'late_tuple';

export interface WindowedBolt extends BaseComponent {
  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync;
  execute(window: TupleWindow): MaybeAsync;
  cleanup(): MaybeAsync;
}

/** What a bolt's `with…` methods have set. */
export interface WindowSettings {
  config: Config;
  timestampOf: ((tuple: Tuple) => number) | null;
}

/** An ordinary rich bolt around a windowed one: it queues inputs, acks them as they expire, and anchors emits to the window. */
export class WindowedBoltExecutor<Bolt extends WindowedBolt = WindowedBolt> implements IRichBolt {
  protected readonly holdsInputs: boolean = true;
  protected context!: TopologyContext;
  protected collector!: OutputCollector;
  protected manager!: WindowManager;
  private shape!: WindowShape;
  private window: Window | null = null;
  private isStarted = false;
  private readonly late = { dropped: 0, droppedExample: '', mostLateMs: 0 };

  constructor(
    protected readonly bolt: Bolt,
    private readonly settings: WindowSettings,
  ) {}

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    const lateStream = this.settings.config.get(Config.TOPOLOGY_BOLTS_LATE_TUPLE_STREAM);
    if (lateStream) declarer.declareStream(lateStream, [LATE_TUPLE_FIELD]);
    this.bolt.declareOutputFields(declarer);
  }

  getComponentConfiguration(): Config {
    const own = this.bolt.getComponentConfiguration() ?? {};
    return new Config([...this.settings.config, ...new Config(own)]);
  }

  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    this.context = context;
    this.collector = collector;
    const anchoring = collector.anchoredTo(() => this.anchors());
    const result = Object.assign(this.bolt, { context, collector: anchoring }).prepare(
      conf,
      context,
      anchoring,
    );
    return andThen(result, () => this.setUp(conf));
  }

  execute(input: Tuple): MaybeAsync {
    const { timestampOf } = this.settings;
    if (timestampOf) return this.addByEventTime(input, timestampOf(input));
    const nowMs = this.context.currentTimeMillis();
    this.add(input, nowMs);
    if (this.isStarted) return this.activate(this.manager.count(nowMs));
  }

  cleanup(): MaybeAsync {
    return this.bolt.cleanup();
  }

  protected prepared(): void {
    this.start();
  }

  /** Until this is called, it gathers tuples and does not slide. */
  protected start(): void {
    const { context, shape } = this;
    this.isStarted = true;
    if (shape.byEventTime) {
      context.every(shape.watermarkIntervalMs, () => this.activateAll(this.manager.closed()));
    } else if (shape.slideMs !== null) {
      // The present millisecond is left to the next window, since more may yet arrive in it.
      context.every(shape.slideMs, () =>
        this.activate(this.manager.evaluate(context.currentTimeMillis() - 1)),
      );
    }
  }

  protected newManager(): WindowManager {
    const streams = [...this.context.getThisSources().keys()].filter(
      ({ streamId }) => streamId !== CHECKPOINT_STREAM,
    );
    return new WindowManager(this.shape, streams, this.context.runTimeMs(), (entry) => this.expired(entry));
  }

  protected anchors(): Anchors {
    return this.window?.all() ?? [];
  }

  protected add(input: Tuple, timeMs: number): void {
    this.manager.add(input, timeMs);
  }

  protected expired({ tuple }: Entry): void {
    this.collector.ack(tuple);
  }

  protected activate(window: Window | null): MaybeAsync {
    if (window) return this.bolt.execute(this.viewOf((this.window = window)));
  }

  protected viewOf(window: Window, refuse: Refuse | null = null): TupleWindow {
    return new TupleWindow(window, this.shape.lengthMs, refuse);
  }

  private setUp(conf: Config): void {
    this.shape = windowShape(conf, this.settings.timestampOf !== null, this.holdsInputs);
    this.manager = this.newManager();
    this.context.publishStatus(() => this.status());
    this.prepared();
  }

  private status(): WindowStatus {
    const { manager, holdsInputs, shape } = this;
    const inputs = [...manager.watermark.inputs.values()].map((input) => ({ ...input }));
    return {
      kind: 'window',
      waiting: manager.waiting,
      holdsInputs,
      staysFor: (shape.lengthCount ?? 0) + (shape.slideCount ?? 0),
      ...this.late,
      inputs,
      lagMs: shape.lagMs,
    };
  }

  private addByEventTime(input: Tuple, timestamp: unknown): void {
    const { watermark } = this.manager;
    const timeMs = typeof timestamp === 'bigint' ? Number(timestamp) : timestamp;
    if (typeof timeMs !== 'number' || !Number.isFinite(timeMs))
      throw new ProgramError(
        msg('A timestamp must be a number of ms, not {given}.', { given: preview(timestamp) }),
      );
    if (watermark.track(input.getSourceGlobalStreamId(), timeMs, this.context.runTimeMs()))
      return this.add(input, timeMs);
    const { late, shape } = this;
    if (shape.lateStream !== null) {
      this.collector.emit(shape.lateStream, input, [input]);
    } else {
      if (late.dropped++ === 0) late.droppedExample = preview(input.getValues());
      late.mostLateMs = Math.max(late.mostLateMs, watermark.ms - timeMs);
    }
    this.collector.ack(input);
  }

  private activateAll(windows: Iterator<Window>): MaybeAsync {
    for (let next = windows.next(); !next.done; next = windows.next()) {
      const result = this.activate(next.value);
      if (isThenable(result)) return result.then(() => this.activateAll(windows));
    }
  }
}
