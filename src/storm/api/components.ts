/* eslint-disable @typescript-eslint/no-explicit-any -- a spout names the type of its own message ids */
import type { Problem } from '../../kernel/source';
import type { OutputCollector, SpoutOutputCollector } from './collectors';
import type { Config } from './config';
import type { TopologyContext } from './context';
import type { Tuple } from './tuple';

/** Any callback may be `async`. Its executor then waits for it, and no other does. */
export type MaybeAsync = unknown | Promise<unknown>;

export interface OutputFieldsDeclarer {
  /** Names the fields of the `default` stream. */
  declare(fields: string[]): void;
  declare(direct: boolean, fields: string[]): void;
  /** Names another stream, and its fields. */
  declareStream(stream: string, fields: string[]): void;
  declareStream(stream: string, direct: boolean, fields: string[]): void;
}

/** Teacup's own: one input of a bolt. */
export interface Subscription {
  from: string;
  stream: string;
  /** Its name, as in `'shuffle'`, and the key if it is a fields grouping. */
  grouping: string;
  fields: string[];
  /** All the fields of the stream. */
  streamFields: string[];
}

export interface IComponent {
  /** Says what this component emits. */
  declareOutputFields?(declarer: OutputFieldsDeclarer): void;
  /** Settings for this component alone, such as its tick frequency. */
  getComponentConfiguration?(): Record<string, unknown> | Config | null;
  /** Teacup's own: doubts that are worth a warning when the topology is submitted. */
  warningsAtSubmit?(): Problem[];
  /** Teacup's own: the same for a bolt's subscriptions, given how many tasks it has. */
  warningsAboutInputs?(inputs: Subscription[], tasks: number): Problem[];
}

/** A bolt of another kind, such as a basic or a windowed one. It runs inside the rich bolt that it gives. */
export interface WrappedBolt {
  toRichBolt(): IRichBolt;
}

export interface IRichSpout extends IComponent {
  /** Called once, when the task starts in its worker. */
  open?(conf: Config, context: TopologyContext, collector: SpoutOutputCollector): MaybeAsync;
  /** Called again and again: emit a tuple, or nothing. `ack` and `fail` wait while it runs. */
  nextTuple(): MaybeAsync;
  /** The tree emitted with this id is complete. */
  ack?(messageId: any): MaybeAsync;
  /** The tree emitted with this id failed or timed out. Storm replays nothing: that is up to the spout. */
  fail?(messageId: any): MaybeAsync;
  /** Teacup's own: after a `nextTuple` that emitted nothing, the run time before which it need not be called again. */
  idleUntilMs?(): number | null;
  activate?(): MaybeAsync;
  deactivate?(): MaybeAsync;
  /** Called when its worker shuts down, even after an exception, but not if the worker is killed. */
  close?(): MaybeAsync;
}

export interface IRichBolt extends IComponent {
  /** Called once, when the task starts in its worker. */
  prepare?(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync;
  /** Called for each input, which it must ack or fail, now or later. */
  execute(tuple: Tuple): MaybeAsync;
  /** Called when its worker shuts down, even after an exception, but not if the worker is killed. */
  cleanup?(): MaybeAsync;
}

/**
 * Not a static field, which the runner would take for something that a program had left on the class.
 * @internal
 */
export let instancesMade = 0;

/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */

export abstract class BaseComponent implements IComponent {
  /** This task's place in the topology. It is set before `open` or `prepare`. */
  protected context!: TopologyContext;

  constructor() {
    instancesMade++;
  }

  declareOutputFields(declarer: OutputFieldsDeclarer): void {}

  getComponentConfiguration(): Record<string, unknown> | Config | null {
    return null;
  }
}

/** A source of tuples. Only `nextTuple` is required. */
export abstract class BaseRichSpout extends BaseComponent implements IRichSpout {
  /** It is set before `open`. */
  protected collector!: SpoutOutputCollector;

  open(conf: Config, context: TopologyContext, collector: SpoutOutputCollector): MaybeAsync {
    return;
  }

  abstract nextTuple(): MaybeAsync;

  ack(messageId: any): MaybeAsync {
    return;
  }

  fail(messageId: any): MaybeAsync {
    return;
  }

  activate(): MaybeAsync {
    return;
  }

  deactivate(): MaybeAsync {
    return;
  }

  close(): MaybeAsync {
    return;
  }
}

/** A bolt that anchors and acks for itself. Only `execute` is required. */
export abstract class BaseRichBolt extends BaseComponent implements IRichBolt {
  /** It is set before `prepare`. */
  protected collector!: OutputCollector;

  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    return;
  }

  abstract execute(tuple: Tuple): MaybeAsync;

  cleanup(): MaybeAsync {
    return;
  }
}
